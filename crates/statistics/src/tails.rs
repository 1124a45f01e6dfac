//! Tail probabilities.

use special::Beta;

/// The chance of an F at least this large.
pub(crate) fn beyond_f(f: f64, degrees: usize, residual_degrees: usize) -> f64 {
    let (above, below) = (degrees as f64 / 2.0, residual_degrees as f64 / 2.0);
    (below / (below + above * f)).inc_beta(below, above, below.ln_beta(above)).clamp(0.0, 1.0)
}

/// The chance of a t at least this far from 0.
pub(crate) fn beyond_t(t: f64, degrees: usize) -> f64 {
    beyond_f(t * t, 1, degrees)
}

/// The chance of a standard normal value at least this far from 0.
pub(crate) fn beyond_z(z: f64) -> f64 {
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
    fn tails_equal_scipys_up_to_the_largest_tables() {
        for line in include_str!("../tests/fixtures/tails.jsonl").lines() {
            let case: Case = serde_json::from_str(line).unwrap();
            let p = super::beyond_f(case.f, case.degrees.0, case.degrees.1);
            assert!((p / case.p - 1.0).abs() < 1e-7, "{p} for {line}");
        }
    }
}
