//! Positions in a text. Rust counts bytes and JavaScript UTF-16 units; only this file converts.

use std::ops::Range;

use serde::{Deserialize, Serialize};

/// A half-open range of bytes in the untouched input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(crate) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of a later one.
    pub(crate) fn through(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }
}

/// A half-open range of UTF-16 units, `[start, end]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Place(pub u32, pub u32);

/// Converts positions in one text between bytes and UTF-16 units.
#[derive(Debug, Default)]
pub struct Utf16Map {
    /// The (byte, unit) position after each non-ASCII character. Between them the two advance alike.
    anchors: Vec<(u32, u32)>,
}

impl Utf16Map {
    pub fn new(text: &str) -> Self {
        let mut anchors = Vec::new();
        let mut surplus_bytes = 0;
        for (at, character) in text.char_indices().filter(|(_, c)| !c.is_ascii()) {
            let end = at + character.len_utf8();
            surplus_bytes += character.len_utf8() - character.len_utf16();
            anchors.push((end as u32, (end - surplus_bytes) as u32));
        }
        Self { anchors }
    }

    pub fn place(&self, span: Span) -> Place {
        Place(self.byte_to_unit(span.start), self.byte_to_unit(span.end))
    }

    pub fn span(&self, place: Place) -> Span {
        Span { start: self.unit_to_byte(place.0), end: self.unit_to_byte(place.1) }
    }

    fn byte_to_unit(&self, byte: u32) -> u32 {
        let (anchor_byte, anchor_unit) = self.last_anchor(|anchor| anchor.0 <= byte);
        anchor_unit + (byte - anchor_byte)
    }

    fn unit_to_byte(&self, unit: u32) -> u32 {
        let (anchor_byte, anchor_unit) = self.last_anchor(|anchor| anchor.1 <= unit);
        anchor_byte + (unit - anchor_unit)
    }

    fn last_anchor(&self, reached: impl Fn(&(u32, u32)) -> bool) -> (u32, u32) {
        self.anchors[..self.anchors.partition_point(reached)].last().copied().unwrap_or_default()
    }
}
