//! Cuts a text into tokens. On ASCII text all three tokenizers agree.

use caseless::Caseless;
use icu_normalizer::ComposingNormalizerBorrowed;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::lexicon::PACKED_BYTES;
use super::{Lexicon, Span, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tokenizer {
    /// UAX #29 words, normalised and split at inner punctuation.
    Unicode,
    /// Runs of ASCII letters and digits, after lower-casing by Unicode's rules. Lines are sentences.
    RougeScore,
    /// Runs of ASCII letters and digits. Lines are sentences.
    Ascii,
}

impl Tokenizer {
    pub(super) fn tokenize(self, raw: &str, lexicon: &mut Lexicon) -> (Vec<Term>, Vec<Span>) {
        assert!(u32::try_from(raw.len()).is_ok(), "a text must be shorter than 4 GiB");
        let expected = raw.len() / 4 + 1;
        let mut reader =
            Reader { raw, lexicon, terms: Vec::with_capacity(expected), spans: Vec::with_capacity(expected) };
        for_each_run(raw.as_bytes(), |start, end| {
            if !reader.read_short_ascii(start, end) {
                match self {
                    Self::Unicode => reader.read_unicode(start, end),
                    Self::RougeScore | Self::Ascii => reader.read_ascii_only(start, end, self),
                }
            }
        });
        (reader.terms, reader.spans)
    }

    /// Whether this tokenizer throws the letter or digit away.
    pub fn drops(self, character: char) -> bool {
        self != Self::Unicode && character.is_alphanumeric() && self.to_ascii(character).is_none()
    }

    fn to_ascii(self, character: char) -> Option<char> {
        let lower = match self {
            Self::RougeScore => character.to_lowercase().next()?,
            _ => character.to_ascii_lowercase(),
        };
        lower.is_ascii_alphanumeric().then_some(lower)
    }
}

/// The form in which the Unicode tokenizer compares a word: NFKC and case folding.
pub(super) fn fold(word: &str) -> String {
    let nfkc = ComposingNormalizerBorrowed::new_nfkc();
    let folded: String = nfkc.normalize(word).chars().default_case_fold().collect();
    nfkc.normalize(&folded).into_owned()
}

/// Visits each maximal run of bytes that are ASCII letters, digits or not ASCII at all.
///
/// Works on a bit mask of 64 bytes at a time, which spares a mispredicted branch for every word.
fn for_each_run(bytes: &[u8], mut visit: impl FnMut(usize, usize)) {
    let mut open_run = None;
    for (block_number, block) in bytes.chunks(64).enumerate() {
        let inside = run_mask(block);
        let mut edges = inside ^ (inside << 1 | u64::from(open_run.is_some()));
        let mut next_edge = || {
            let bit = (edges != 0).then(|| edges.trailing_zeros() as usize)?;
            edges &= edges - 1;
            Some(block_number * 64 + bit)
        };
        while let Some(start) = open_run.take().or_else(&mut next_edge) {
            let Some(end) = next_edge() else {
                open_run = Some(start);
                break;
            };
            visit(start, end);
        }
    }
    if let Some(start) = open_run {
        visit(start, bytes.len());
    }
}

/// Bit i says whether byte i belongs to a run.
fn run_mask(block: &[u8]) -> u64 {
    let mut flags = [0; 64];
    for (flag, &byte) in flags.iter_mut().zip(block) {
        let (letter, digit) = ((byte | 0x20).wrapping_sub(b'a') < 26, byte.wrapping_sub(b'0') < 10);
        *flag = u8::from(letter | digit | (byte >= 0x80));
    }
    flags.as_chunks().0.iter().rev().fold(0, |mask, &eight| {
        // The multiplication gathers the low bits of eight bytes in the top byte.
        mask << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

struct Reader<'a> {
    raw: &'a str,
    lexicon: &'a mut Lexicon,
    terms: Vec<Term>,
    spans: Vec<Span>,
}

impl Reader<'_> {
    /// Reads a run of up to 16 ASCII bytes as one integer. Returns false for any other run.
    #[inline]
    fn read_short_ascii(&mut self, start: usize, end: usize) -> bool {
        const EACH_BYTE: u128 = u128::MAX / 0xff;
        /// Masks by length: WebAssembly has no 128-bit shift.
        static FIRST_BYTES: [u128; PACKED_BYTES + 1] = {
            let (mut masks, mut length) = ([0; PACKED_BYTES + 1], 1);
            while length <= PACKED_BYTES {
                masks[length] = masks[length - 1] << 8 | 0xff;
                length += 1;
            }
            masks
        };
        let length = end - start;
        if length > PACKED_BYTES {
            return false;
        }
        let rest = &self.raw.as_bytes()[start..];
        let window = rest.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; PACKED_BYTES];
            padded[..rest.len()].copy_from_slice(rest);
            padded
        });
        // Bit 0x20 lower-cases a letter, and digits have it already.
        let lower = (u128::from_le_bytes(window) | (EACH_BYTE * 0x20)) & FIRST_BYTES[length];
        if lower & (EACH_BYTE * 0x80) != 0 {
            return false;
        }
        self.terms.push(self.lexicon.intern_packed(lower));
        self.spans.push(Span::new(start, end));
        true
    }

    #[cold]
    fn read_unicode(&mut self, start: usize, end: usize) {
        // Punctuation becomes a space; `origins` maps each byte of `visible` to its character's span.
        let mut visible = String::new();
        let mut origins = Vec::new();
        for (at, character) in self.raw[start..end].char_indices().filter(|&(_, c)| !is_invisible(c)) {
            visible.push(if is_word_part(character) { character } else { ' ' });
            origins.resize(visible.len(), Span::new(start + at, start + at + character.len_utf8()));
        }
        for (at, word) in visible.unicode_word_indices() {
            let at = at + word.len() - word.trim_start().len();
            let word = word.trim_start();
            let span = origins[at].through(origins[at + word.len() - 1]);
            // Normalising can bring punctuation back: "½" becomes "1⁄2".
            for part in fold(word).split(|c| !is_word_part(c)) {
                if part.contains(char::is_alphanumeric) {
                    self.push(part, span);
                }
            }
        }
    }

    #[cold]
    fn read_ascii_only(&mut self, start: usize, end: usize, tokenizer: Tokenizer) {
        let mut token = String::new();
        let (mut token_start, mut token_end) = (start, start);
        for (at, character) in self.raw[start..end].char_indices().chain([(end - start, ' ')]) {
            let kept = tokenizer.to_ascii(character);
            if let Some(letter) = kept {
                if token.is_empty() {
                    token_start = start + at;
                }
                token.push(letter);
                token_end = start + at + character.len_utf8();
            }
            // "İ" lower-cases to "i" and a combining dot, which ends the token.
            if (kept.is_none() || character == 'İ') && !token.is_empty() {
                self.push(&token, Span::new(token_start, token_end));
                token.clear();
            }
        }
    }

    fn push(&mut self, spelling: &str, span: Span) {
        self.terms.push(self.lexicon.intern(spelling));
        self.spans.push(span);
    }
}

fn is_word_part(character: char) -> bool {
    character.is_alphanumeric() || is_combining_mark(character)
}

/// Soft hyphens, zero-width and direction marks, variation selectors and the keycap.
fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0100}'..='\u{e01ef}')
}
