//! A list of strings in a cell, as JSON, Python and NumPy write it.

use std::str::Chars;
use std::sync::Arc;

/// Its strings, without those that are missing. NumPy puts no commas between them.
pub(crate) fn strings(text: &str) -> Option<Vec<Arc<str>>> {
    let inside = text.trim_end().strip_prefix('[')?.strip_suffix(']')?;
    if let Ok(texts) = serde_json::from_str::<Vec<Option<Arc<str>>>>(text) {
        return Some(texts.into_iter().flatten().collect());
    }
    let (mut rest, mut texts) = (inside.chars(), Vec::new());
    loop {
        let next = rest.as_str().trim_start_matches(|it: char| it.is_whitespace() || it == ',');
        let missing = next.strip_prefix("None").or_else(|| next.strip_prefix("nan"));
        rest = missing.unwrap_or(next).chars();
        if missing.is_none() {
            match rest.next() {
                Some(quote @ ('\'' | '"')) => texts.push(string(&mut rest, quote)?.into()),
                other => return other.is_none().then_some(texts),
            }
        }
    }
}

fn string(rest: &mut Chars, quote: char) -> Option<String> {
    let mut text = String::new();
    loop {
        text.push(match rest.next()? {
            end if end == quote => return Some(text),
            '\\' => match rest.next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'x' => code(rest, 2)?,
                'u' => code(rest, 4)?,
                'U' => code(rest, 8)?,
                other => other,
            },
            other => other,
        });
    }
}

fn code(rest: &mut Chars, digits: usize) -> Option<char> {
    char::from_u32(u32::from_str_radix(&rest.take(digits).collect::<String>(), 16).ok()?)
}
