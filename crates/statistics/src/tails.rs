//! Tail probabilities.

use special::Beta;

/// The chance of an F at least this large.
pub(crate) fn f_tail(f: f64, degrees: usize, residual_degrees: usize) -> f64 {
    let (above, below) = (degrees as f64 / 2.0, residual_degrees as f64 / 2.0);
    (below / (below + above * f)).inc_beta(below, above, below.ln_beta(above)).clamp(0.0, 1.0)
}

/// The chance of a t at least this far from 0.
pub(crate) fn t_tail(t: f64, degrees: usize) -> f64 {
    f_tail(t * t, 1, degrees)
}

/// The t that is exceeded, either way, with chance `p`; by bisection. `p` is at least 0.001.
pub(crate) fn critical_t(p: f64, degrees: usize) -> f64 {
    let (mut t, mut reach) = (512.0, 256.0);
    for _ in 0..50 {
        t += if t_tail(t, degrees) > p { reach } else { -reach };
        reach /= 2.0;
    }
    t
}

/// The chance of a standard normal value at least this far from 0.
pub(crate) fn normal_tail(z: f64) -> f64 {
    libm::erfc(z.abs() / std::f64::consts::SQRT_2)
}

#[cfg(test)]
mod tests {
    #[derive(serde::Deserialize)]
    struct Case {
        f: f64,
        degrees: (usize, usize),
        p: f64,
    }

    #[test]
    fn critical_values_equal_the_printed_tables() {
        for (degrees, t) in [(1, 12.706), (7, 2.365), (120, 1.980)] {
            assert!((super::critical_t(0.05, degrees) - t).abs() < 5e-4);
        }
    }

    #[test]
    fn tails_equal_scipys_up_to_the_largest_tables() {
        for line in include_str!("../tests/fixtures/tails.jsonl").lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let p = super::f_tail(case.f, case.degrees.0, case.degrees.1);
            assert!((p / case.p - 1.0).abs() < 1e-7, "{p} for {line}");
        }
    }
}
