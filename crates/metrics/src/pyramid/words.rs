use crate::text::{Language, Lexicon, Text};

/// What an English apostrophe can join to a word.
pub(super) const CLITICS: [&str; 7] = ["s", "t", "d", "ll", "m", "re", "ve"];

/// A text's tokens in their case-folded spelling. Past either end there are empty strings, so that a
/// rule can look at a token's neighbours without checking.
pub(super) struct Words<'a> {
    pub text: &'a Text,
    pub lexicon: &'a Lexicon,
    pub language: Language,
}

impl Words<'_> {
    pub fn len(&self) -> usize {
        self.text.terms().len()
    }

    pub fn get(&self, token: usize) -> &str {
        self.text.terms().get(token).map_or("", |&term| self.lexicon.spelling(term))
    }

    pub fn before(&self, token: usize) -> &str {
        self.get(token.wrapping_sub(1))
    }

    pub fn gap_before(&self, token: usize) -> &str {
        if token < self.len() { self.text.gap_before(token) } else { "" }
    }

    /// The "won" of "won't", and the "ca" and "n" of a pre-tokenised "ca n't".
    pub fn opens_contraction(&self, token: usize) -> bool {
        let ends_one = |at| self.get(at) == "t" && self.is_clitic(at);
        self.language == Language::English
            && (ends_one(token + 1) || (self.get(token + 1) == "n" && ends_one(token + 2)))
    }

    /// Whether an apostrophe joins a token to the one before, as in "it's" and "don't".
    pub fn is_clitic(&self, token: usize) -> bool {
        matches!(self.gap_before(token).trim_start(), "'" | "’") && CLITICS.contains(&self.get(token))
    }
}
