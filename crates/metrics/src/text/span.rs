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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Place(pub u32, pub u32);

/// Converts positions in one text between bytes and UTF-16 units.
#[derive(Debug, Default)]
pub struct Utf16Map {
    /// The (byte, unit) position after each non-ASCII character. Between them the two advance alike.
    landmarks: Vec<(u32, u32)>,
}

impl Utf16Map {
    pub fn new(text: &str) -> Self {
        let mut landmarks = Vec::new();
        let mut surplus_bytes = 0;
        for (at, character) in text.char_indices().filter(|(_, c)| !c.is_ascii()) {
            let end = at + character.len_utf8();
            surplus_bytes += character.len_utf8() - character.len_utf16();
            landmarks.push((end as u32, (end - surplus_bytes) as u32));
        }
        Self { landmarks }
    }

    pub fn place(&self, span: Span) -> Place {
        Place(self.unit(span.range().start), self.unit(span.range().end))
    }

    pub fn span(&self, place: Place) -> Span {
        Span { start: self.unit_to_byte(place.0), end: self.unit_to_byte(place.1) }
    }

    /// The UTF-16 position of a byte that starts a character.
    pub fn unit(&self, byte: usize) -> u32 {
        let byte = byte as u32;
        let (landmark_byte, landmark_unit) = self.last_landmark(|landmark| landmark.0 <= byte);
        landmark_unit + (byte - landmark_byte)
    }

    fn unit_to_byte(&self, unit: u32) -> u32 {
        let (landmark_byte, landmark_unit) = self.last_landmark(|landmark| landmark.1 <= unit);
        landmark_byte.saturating_add(unit - landmark_unit)
    }

    fn last_landmark(&self, reached: impl Fn(&(u32, u32)) -> bool) -> (u32, u32) {
        self.landmarks[..self.landmarks.partition_point(reached)].last().copied().unwrap_or_default()
    }
}
