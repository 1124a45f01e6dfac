//! How large a request may be.

use sumlens_metrics::text::Text;

use crate::{Error, Input};

include!("../../../deprecated/items/engine_limits.rs");

pub const MAX_REFERENCES: usize = 50;
/// In one document of the page; a request has one candidate.
pub const MAX_CANDIDATES: usize = 50;
/// Who rate sentences for relative utility.
pub const MAX_JUDGES: usize = 50;
/// Key ideas in one document of the page.
pub const MAX_IDEAS: usize = 200;
/// Bytes in a megabyte.
pub const MB: usize = 1_000_000;
/// Of a saved document or a DUCView file.
pub const MAX_FILE_BYTES: usize = 100 * MB;
/// Past this a lexicon, and everything read with it, is thrown away.
pub const MAX_LEXICON_BYTES: usize = 32 * MB;

impl Input {
    /// Whether it is a whole text rather than a summary.
    pub fn is_whole(self) -> bool {
        matches!(self, Self::Source | Self::Recognised)
    }

    pub fn max_bytes(self) -> usize {
        if self.is_whole() { 5 * MB } else { MB }
    }

    pub fn max_words(self) -> usize {
        if self.is_whole() { 200_000 } else { 20_000 }
    }

    /// Refuses a text of too many UTF-8 bytes.
    pub fn check_bytes(self, bytes: usize) -> Result<(), Error> {
        if bytes <= self.max_bytes() {
            return Ok(());
        }
        let size = format!("{} bytes", grouped(bytes));
        Err(Error::TooLarge { input: self, size, limit: format!("{} MB", self.max_bytes() / MB) })
    }

    /// Refuses a text of too many words, which `read` supplies only if its bytes leave room for doubt.
    pub fn check_words<'a>(self, bytes: usize, read: impl FnOnce() -> &'a Text) -> Result<(), Error> {
        let words = if bytes > self.max_words() { read().word_count() } else { 0 };
        if words <= self.max_words() {
            return Ok(());
        }
        let counted = |words| format!("{} words", grouped(words));
        Err(Error::TooLarge { input: self, size: counted(words), limit: counted(self.max_words()) })
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
