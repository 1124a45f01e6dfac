//! Keeps a spreadsheet from running a text in a CSV file as a formula.

use std::borrow::Cow;

/// Leading apostrophes are skipped, so that `unescape` always reverses `escape`.
fn looks_like_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim_start_matches([' ', '\n']);
    let is_number = |rest: &str| {
        rest.ends_with(|it: char| it.is_ascii_digit())
            && rest.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte))
    };
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !text.strip_prefix('-').is_some_and(is_number)
}

pub(crate) fn escape(text: &str) -> Cow<'_, str> {
    let is_percentage = || ['.', ','].into_iter().any(|mark| crate::percent::fraction(text, mark).is_some());
    if looks_like_formula(text) && !is_percentage() { format!("'{text}").into() } else { text.into() }
}

pub(crate) fn unescape(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(text)
}
