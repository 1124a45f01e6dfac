//! Takes words out of a text, to show them elsewhere.

use sumlens_engine::metrics::text::{Place, Utf16Map};

/// The words at a place that the evidence names.
pub struct Quoter<'a>(&'a str, Utf16Map);

impl<'a> Quoter<'a> {
    pub fn new(text: &'a str) -> Self {
        Self(text, Utf16Map::new(text))
    }

    pub fn quote(&self, place: Place) -> &'a str {
        &self.0[self.1.span(place).range()]
    }
}

/// A long passage with its middle left out.
pub fn shortened(text: &str) -> String {
    const EACH_END_BYTES: usize = 110;
    if text.len() <= 3 * EACH_END_BYTES {
        return text.into();
    }
    format!(
        "{} … {}",
        &text[..text.floor_char_boundary(EACH_END_BYTES)],
        &text[text.ceil_char_boundary(text.len() - EACH_END_BYTES)..]
    )
}
