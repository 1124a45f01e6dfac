//! Numbers as people read them.

use sumlens_engine::limits::grouped;

/// "1 word", "1,200 words".
pub fn counted(count: usize, noun: &str) -> String {
    match (count, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "summary") => format!("{} summaries", grouped(count)),
        _ => format!("{} {noun}s", grouped(count)),
    }
}

/// A number rounded as people do by hand, with halves going up: 0.625 is 0.63.
pub fn decimals(value: f64, digits: usize) -> String {
    /// Lifts a half that binary fractions leave just short, as they do 23/40.
    const NUDGE: f64 = 1e-9;
    let scale = 10f64.powi(digits as i32);
    format!("{:.digits$}", (value * scale + NUDGE.copysign(value)).round() / scale + 0.0)
}

pub fn percent(share: f64) -> String {
    format!("{}%", decimals(100.0 * share, 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_go_up_even_where_binary_falls_short() {
        // 0.625, 0.575, 0.145 and -0.575.
        let halves = [5.0 / 8.0, 23.0 / 40.0, 29.0 / 200.0, -23.0 / 40.0];
        assert_eq!(halves.map(|it| decimals(it, 2)), ["0.63", "0.58", "0.15", "-0.58"]);
        assert_eq!([0.574_999_9, 0.0, -0.001].map(|it| decimals(it, 2)), ["0.57", "0.00", "0.00"]);
        assert_eq!(percent(23.0 / 40.0), "58%");
    }
}
