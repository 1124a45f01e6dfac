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
    let scale = 10f64.powi(digits as i32);
    format!("{:.digits$}", (value * scale).round() / scale + 0.0)
}

pub fn percent(share: f64) -> String {
    format!("{}%", decimals(100.0 * share, 0))
}
