//! Numbers as they are spelled in cells.

use crate::Cell;

/// A spreadsheet rounds a longer whole number, which is more likely an id than a quantity.
pub(crate) const MAX_DIGITS: usize = 15;

/// The shortest spelling that reads back as the same value. Nothing, if it is not finite.
pub(crate) fn spelled(value: f64) -> String {
    match value.abs() {
        size if !size.is_finite() => String::new(),
        0.0 | 1e-9..1e21 => value.to_string(),
        size if size < 1.0 => format!("{value:e}"),
        _ => format!("{value:e}").replace('e', "e+"),
    }
}

pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The cell for a number in JSON's notation.
pub(crate) fn literal(text: &str) -> Cell {
    let is_long = text.len() > MAX_DIGITS && is_digits(text);
    match text.parse() {
        Ok(value) if !is_long && spelled(value) == text => Cell::Number(value),
        _ => Cell::Numeral(text.into()),
    }
}

/// The cell for a text that is plainly a number: not `007`, `+1`, ` 1`, or an id such as `12e345`.
pub(crate) fn plain(text: &str, mark: char) -> Option<Cell> {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    if text.len() > 40 || !unsigned.starts_with(|it: char| it.is_ascii_digit()) {
        return None;
    }
    let (digits, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "+0"));
    let (whole, fraction) = digits.split_once(mark).unwrap_or((digits, "0"));
    let is_plain = is_digits(whole)
        && (whole == "0" || !whole.starts_with('0'))
        && is_digits(fraction)
        && exponent.strip_prefix(['+', '-']).is_some_and(is_digits);
    is_plain.then(|| if mark == '.' { literal(text) } else { literal(&text.replace(mark, ".")) })
}

/// The value of a number as typed. `1,234` or `1.234` has one only if its mark is the table's.
pub(crate) fn parse(text: &str, mark: char) -> Option<f64> {
    let text = text.trim();
    if text.len() > 40 || !text.ends_with(|it: char| it.is_numeric() || it == '%') {
        return None;
    }
    let text: String = text.strip_suffix('%').unwrap_or(text).trim_end().chars().map(in_ascii).collect();
    let other = if mark == '.' { ',' } else { '.' };
    let (whole, fraction) = match text.rfind(['.', ',']) {
        Some(at) if text.matches(&text[at..=at]).count() == 1 => (&text[..at], &text[at + 1..]),
        _ => (&*text, ""),
    };
    if is_ambiguous(&text, other) {
        return None;
    }
    let ungrouped: String = match whole.chars().find(|it| ".,' ’\u{a0}\u{202f}".contains(*it)) {
        Some(separator) if is_grouped(whole, separator) => whole.replace(separator, ""),
        Some(_) => return None,
        None => whole.into(),
    };
    let number = if fraction.is_empty() { ungrouped } else { format!("{ungrouped}.{fraction}") };
    number.parse().ok().filter(|value: &f64| value.is_finite())
}

/// A true minus sign, and the full-width forms that East Asian keyboards type.
fn in_ascii(character: char) -> char {
    match character {
        '−' => '-',
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// Whether its one `mark` could as well set off thousands as decimals.
pub(crate) fn is_ambiguous(text: &str, mark: char) -> bool {
    is_grouped(text, mark) && text.matches(mark).count() == 1
}

fn is_grouped(text: &str, separator: char) -> bool {
    let mut groups = text.trim_start_matches(['-', '+']).split(separator);
    groups.next().is_some_and(|first| is_digits(first) && first.len() <= 3 && !first.starts_with('0'))
        && groups.all(|group| group.len() == 3 && is_digits(group))
}
