//! Keeps a spreadsheet from running a text in a CSV file as a formula.

use std::borrow::Cow;

/// Apostrophes already there are looked past, so that taking one off always gives the text back.
fn looks_like_formula(text: &str) -> bool {
    let text = text.trim_start_matches('\'').trim_start_matches([' ', '\n']);
    let is_number = |rest: &str| {
        rest.ends_with(|it: char| it.is_ascii_digit())
            && rest.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte))
    };
    text.starts_with(['=', '+', '-', '@', '\t', '\r']) && !text.strip_prefix('-').is_some_and(is_number)
}

pub(crate) fn put_on(text: &str) -> Cow<'_, str> {
    if looks_like_formula(text) { format!("'{text}").into() } else { text.into() }
}

pub(crate) fn take_off(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(text)
}
