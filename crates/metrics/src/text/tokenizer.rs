//! Cuts a text into tokens. On ASCII text all three tokenizers agree.

use std::ops::Range;

use caseless::Caseless;
use icu_normalizer::ComposingNormalizerBorrowed;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use super::runs::{runs, short_ascii};
use super::{Conventions, Lexicon, Span, Term};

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
        let mut spans = runs(raw.as_bytes());
        // In most texts each run is a token, and the list of runs can stay as it is.
        let mut terms = Vec::with_capacity(spans.len());
        let has_dotless_i = self == Self::Unicode && lexicon.conventions().has_dotless_i;
        for &run in spans.iter().take(if has_dotless_i { 0 } else { usize::MAX }) {
            let Some(packed) = short_ascii(raw.as_bytes(), run) else { break };
            terms.push(lexicon.intern_packed(packed));
        }
        let rest = spans.split_off(terms.len());
        let mut reader = Reader { raw, lexicon, terms, spans };
        for run in rest {
            let Range { start, end } = run.range();
            match (short_ascii(raw.as_bytes(), run).filter(|_| !has_dotless_i), self) {
                (Some(packed), _) => {
                    reader.terms.push(reader.lexicon.intern_packed(packed));
                    reader.spans.push(run);
                }
                (None, Self::Unicode) => reader.read_unicode(start, end),
                (None, _) => reader.read_ascii_only(start, end, self),
            }
        }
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

/// The form in which the Unicode tokenizer compares a word: NFKC and case folding, without optional marks.
pub(super) fn fold(word: &str) -> String {
    let nfkc = ComposingNormalizerBorrowed::new_nfkc();
    let folded: String = nfkc.normalize(word).chars().default_case_fold().collect();
    // Folding leaves the dot of "İ" on a letter that has one.
    nfkc.normalize(&folded).replace("i\u{307}", "i").replace(is_optional_mark, "")
}

/// The vowel marks of Arabic and Hebrew, which most texts leave out, and the tatweel that only lengthens a word.
fn is_optional_mark(character: char) -> bool {
    matches!(character,
        '\u{591}'..='\u{5bd}' | '\u{5bf}' | '\u{5c1}' | '\u{5c2}' | '\u{5c7}'
        | '\u{640}' | '\u{64b}'..='\u{652}' | '\u{670}' | '\u{6d6}'..='\u{6dc}' | '\u{6df}'..='\u{6e4}')
}

struct Reader<'a> {
    raw: &'a str,
    lexicon: &'a mut Lexicon,
    terms: Vec<Term>,
    spans: Vec<Span>,
}

impl Reader<'_> {
    #[cold]
    fn read_unicode(&mut self, start: usize, end: usize) {
        // Punctuation becomes a space; `origins` maps each byte of `visible` to its character's span.
        let mut visible = String::new();
        let mut origins = Vec::new();
        for (at, character) in self.raw[start..end].char_indices().filter(|&(_, c)| !is_invisible(c)) {
            visible.push(if is_word_part(character) { character } else { ' ' });
            origins.resize(visible.len(), Span::new(start + at, start + at + character.len_utf8()));
        }
        let Conventions { segmented, has_dotless_i, .. } = self.lexicon.conventions();
        let words: &mut dyn Iterator<Item = &str> = match segmented {
            true => &mut visible.split_whitespace(),
            false => &mut visible.unicode_words(),
        };
        for word in words.map(str::trim_start) {
            let at = word.as_ptr() as usize - visible.as_ptr() as usize;
            let span = origins[at].through(origins[at + word.len() - 1]);
            let folded = match has_dotless_i {
                true => fold(&word.replace("I\u{307}", "i").replace('I', "ı")),
                false => fold(word),
            };
            // Normalising can bring punctuation back: "½" becomes "1⁄2".
            for part in folded.split(|c| !is_word_part(c)) {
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
