//! Numbers as they stand in sentences.

use crate::SIGNIFICANCE;

/// "p = 0.032" or "p < 0.001", with more digits where rounding would hide the side of 0.05.
pub fn p_value_text(p: f64) -> String {
    if !(0.0..=1.0).contains(&p) {
        return "p is undefined".into();
    }
    if p < 0.001 {
        return "p < 0.001".into();
    }
    let shows_side = |&decimals: &usize| SIGNIFICANCE - p > 0.5 * libm::pow(10.0, -(decimals as f64));
    match (3..=6).find(|decimals| p >= SIGNIFICANCE || shows_side(decimals)) {
        Some(decimals) => format!("p = {p:.decimals$}"),
        None => format!("p < {SIGNIFICANCE}"),
    }
}

/// Three significant digits, and every digit before the point.
pub fn figure(value: f64) -> String {
    if value.abs() < 1e-12 {
        return "0".into();
    }
    let decimals = (2.0 - libm::log10(value.abs()).floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

/// "1 document" or "2 documents".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
