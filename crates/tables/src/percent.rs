//! Percentages. A workbook stores 60% as 0.6 with a format; a table holds the text `60%`, as a CSV file would.

use crate::number::{self, MAX_DIGITS, is_digits};

/// How a workbook's number reads, if its format shows a percentage. It is not rounded to the format's places.
pub(crate) fn spelled(fraction: f64, format: &str) -> Option<String> {
    let places = places_shown(format)?;
    // To a spreadsheet's precision, so that 0.57 is not 56.99999999999999%.
    let value: f64 = format!("{:.*e}", MAX_DIGITS - 1, fraction * 100.0).parse().ok()?;
    let padded = format!("{value:.places$}");
    let digits = if padded.parse() == Ok(value) { padded } else { value.to_string() };
    value.is_finite().then(|| digits + "%")
}

/// The number that a workbook stores for a text such as `62.5%`, and the text's decimal places.
pub(crate) fn fraction(text: &str, mark: char) -> Option<(f64, usize)> {
    let cell = number::plain(text.strip_suffix('%')?, mark)?;
    let digits = cell.text();
    let places = digits.split_once('.').map_or(0, |(_, places)| places.len());
    let significant = digits.replace(['-', '.'], "");
    let is_exact = is_digits(&significant) && significant.trim_matches('0').len() <= MAX_DIGITS;
    Some((format!("{digits}e-2").parse().ok().filter(|_| is_exact)?, places))
}

/// A percent sign that is quoted or escaped is only a label, and multiplies nothing (ECMA-376, part 1, 18.8.31).
fn places_shown(format: &str) -> Option<usize> {
    let (mut characters, mut places) = (format.chars(), None);
    while let Some(character) = characters.next() {
        match character {
            '"' => _ = characters.find(|&it| it == '"'),
            '[' => _ = characters.find(|&it| it == ']'),
            '\\' | '_' | '*' => _ = characters.next(),
            '.' => places = Some(0),
            '0' => places = places.map(|it| it + 1),
            '%' => return Some(places.unwrap_or(0).min(MAX_DIGITS)),
            ';' => break,
            _ => {}
        }
    }
    None
}
