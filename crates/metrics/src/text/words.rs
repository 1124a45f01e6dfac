//! Words as people count them, each made of one token or more.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::{Place, Span, Term, Text};

#[derive(Debug)]
pub(super) struct Words {
    /// Each word's first token, then the number of tokens.
    starts: Vec<u32>,
    of_token: Vec<u32>,
}

impl Text {
    pub fn word_count(&self) -> usize {
        self.words().starts.len() - 1
    }

    pub fn word_spans(&self) -> impl Iterator<Item = Span> {
        (0..self.word_count()).map(|word| self.word_span(word..word + 1))
    }

    /// The text up to the end of its first `words` words.
    pub fn opening(&self, words: usize) -> &str {
        match words {
            0 => "",
            _ if words >= self.word_count() => &self.raw,
            _ => &self.raw[..self.word_span(words - 1..words).range().end],
        }
    }

    /// The words that start in each of [`Self::sentences`].
    pub(crate) fn sentence_words(&self) -> Vec<Range<usize>> {
        let starting_before = |token: usize| token.checked_sub(1).map_or(0, |last| self.word_of(last) + 1);
        self.sentences()
            .into_iter()
            .map(|tokens| starting_before(tokens.start)..starting_before(tokens.end))
            .collect()
    }

    /// The stretch that a non-empty range of words covers.
    pub(crate) fn word_span(&self, words: Range<usize>) -> Span {
        let starts = &self.words().starts;
        self.token_span(starts[words.start] as usize..starts[words.end] as usize)
    }

    pub(crate) fn word_place(&self, words: Range<usize>) -> Place {
        self.place(self.word_span(words))
    }

    pub(crate) fn word_terms(&self, word: usize) -> &[Term] {
        &self.terms[self.word_tokens(word)]
    }

    pub(crate) fn word_tokens(&self, word: usize) -> Range<usize> {
        let starts = &self.words().starts;
        starts[word] as usize..starts[word + 1] as usize
    }

    pub(crate) fn word_of(&self, token: usize) -> usize {
        self.words().of_token[token] as usize
    }

    fn words(&self) -> &Words {
        self.words.get_or_init(|| {
            let mut starts = Vec::new();
            let mut of_token = Vec::with_capacity(self.spans.len());
            for token in 0..self.spans.len() {
                if token == 0 || !self.continues_word(token) {
                    starts.push(token as u32);
                }
                of_token.push(starts.len() as u32 - 1);
            }
            starts.push(self.spans.len() as u32);
            Words { starts, of_token }
        })
    }

    fn continues_word(&self, token: usize) -> bool {
        let both = self.slice(self.token_span(token - 1..token + 1));
        !self.gap_before(token).contains(char::is_whitespace) && both.split_word_bounds().nth(1).is_none()
    }
}
