//! Words and sentences, with spans into the untouched input.

mod anchor;
mod edit;
mod index;
mod language;
mod lexicon;
mod marks;
mod porter;
mod reduction;
mod rewording;
mod runs;
mod sentences;
mod span;
mod tokenizer;
mod tokens;
pub mod transcript;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use unicode_segmentation::UnicodeSegmentation;

pub use anchor::Anchor;
pub use edit::Edit;
pub use index::SourceIndex;
pub use language::Language;
pub use lexicon::{Lexicon, Term};
pub use reduction::{HAS_WORD_LISTS, Reduction, Stemmer, StopList};
pub use rewording::Replacement;
pub use sentences::listed;
pub use span::{Place, Span, Utf16Map};
pub use tokenizer::Tokenizer;
pub use tokens::Tokens;
pub use transcript::Transcript;

/// A text cut into tokens. Texts can be compared only if one [`Lexicon`] read them all.
///
/// A *token* is a run of letters and digits, which is what metrics compare. A *word* is what people
/// count: "don't" is one word of two tokens.
#[derive(Debug)]
pub struct Text {
    raw: Arc<str>,
    /// A transcript with its times and names, where `raw` has blanks.
    written: Option<Arc<str>>,
    lines_are_sentences: bool,
    terms: Vec<Term>,
    spans: Vec<Span>,
    sentence_starts: OnceLock<Vec<usize>>,
    words: OnceLock<Words>,
    utf16: OnceLock<Utf16Map>,
}

#[derive(Debug)]
struct Words {
    /// Each word's first token, then the number of tokens.
    starts: Vec<u32>,
    of_token: Vec<u32>,
}

impl Text {
    /// # Panics
    /// If `raw` is longer than 4 GiB.
    pub fn new(raw: impl Into<Arc<str>>, tokenizer: Tokenizer, lexicon: &mut Lexicon) -> Arc<Self> {
        Self::with_sentence_rule(raw.into(), tokenizer, tokenizer != Tokenizer::Unicode, lexicon)
    }

    pub(crate) fn with_sentence_rule(
        raw: Arc<str>,
        tokenizer: Tokenizer,
        lines_are_sentences: bool,
        lexicon: &mut Lexicon,
    ) -> Arc<Self> {
        let (terms, spans) = tokenizer.tokenize(&raw, lexicon);
        Arc::new(Self {
            raw,
            written: None,
            lines_are_sentences,
            terms,
            spans,
            sentence_starts: OnceLock::new(),
            words: OnceLock::new(),
            utf16: OnceLock::new(),
        })
    }

    /// What was spoken in a transcript, whose utterances count as its sentences. Any other text is read
    /// as by [`Tokenizer::Unicode`].
    pub fn spoken(raw: Arc<str>, transcript: Option<&Transcript>, lexicon: &mut Lexicon) -> Arc<Self> {
        let Some(transcript) = transcript else { return Self::new(raw, Tokenizer::Unicode, lexicon) };
        let speech = transcript.speech(&raw);
        let mut starts = transcript.starts.clone();
        if transcript.is_quotation {
            starts.extend(sentences::starts(&speech));
            tiny_sort::stable::sort(&mut starts);
        }
        Self::with_starts(speech.into(), Some(raw), starts, lexicon)
    }

    /// The same sentences with a transcript's times and names as words.
    pub fn as_written(&self, lexicon: &mut Lexicon) -> Arc<Self> {
        let raw = self.written.as_ref().unwrap_or(&self.raw).clone();
        Self::with_starts(raw, None, self.sentence_starts().to_vec(), lexicon)
    }

    fn with_starts(
        raw: Arc<str>,
        written: Option<Arc<str>>,
        starts: Vec<usize>,
        lexicon: &mut Lexicon,
    ) -> Arc<Self> {
        let text =
            Arc::into_inner(Self::new(raw, Tokenizer::Unicode, lexicon)).expect("it is not shared yet");
        Arc::new(Self { written, sentence_starts: starts.into(), ..text })
    }

    /// The input; for a transcript, with blanks in place of what was not spoken.
    pub fn raw(&self) -> &str {
        &self.raw
    }

    /// Whether it has times or names that are not scored.
    pub fn is_framed(&self) -> bool {
        self.written.is_some()
    }

    fn written(&self) -> &str {
        self.written.as_ref().unwrap_or(&self.raw)
    }

    pub fn terms(&self) -> &[Term] {
        &self.terms
    }

    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub fn has_words(&self) -> bool {
        !self.terms.is_empty()
    }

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

    /// The sentences that have tokens, as ranges of tokens.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        self.sentences_over(&self.spans)
    }

    /// Where each of [`Self::sentences`] lies, with its punctuation.
    pub fn sentence_spans(&self) -> Vec<Span> {
        let starts = self.sentence_starts();
        let span = |tokens: Range<usize>| {
            let next = starts.partition_point(|&start| start <= self.spans[tokens.start].range().start);
            let (start, end) = (starts[..next].last().unwrap_or(&0), starts.get(next).copied());
            let stretch = self.raw[*start..end.unwrap_or(self.raw.len())].trim_end();
            Span::new(start + stretch.len() - stretch.trim_start().len(), start + stretch.len())
        };
        self.sentences().into_iter().map(span).collect()
    }

    pub fn sentence_places(&self) -> impl Iterator<Item = Place> {
        self.sentence_spans().into_iter().map(|span| self.place(span))
    }

    /// The words that start in each of [`Self::sentences`].
    pub(crate) fn sentence_words(&self) -> Vec<Range<usize>> {
        let starting_before = |token: usize| token.checked_sub(1).map_or(0, |last| self.word_of(last) + 1);
        self.sentences()
            .into_iter()
            .map(|tokens| starting_before(tokens.start)..starting_before(tokens.end))
            .collect()
    }

    /// Where a span lies in UTF-16 units.
    pub fn place(&self, span: Span) -> Place {
        self.utf16().place(span)
    }

    /// Where an anchor lies, unless it is lost.
    pub fn locate(&self, anchor: &Anchor) -> Option<Span> {
        anchor.locate(self.written(), self.utf16())
    }

    /// The tokens that a place touches.
    pub fn tokens_at(&self, place: Place) -> Range<usize> {
        self.tokens_in(self.utf16().span(place))
    }

    /// Where a non-empty range of tokens lies.
    pub fn token_place(&self, tokens: Range<usize>) -> Place {
        self.place(self.token_span(tokens))
    }

    /// The tokens that a span touches.
    pub(crate) fn tokens_in(&self, span: Span) -> Range<usize> {
        let first = self.spans.partition_point(|token| token.range().end <= span.range().start);
        first..self.spans.partition_point(|token| token.range().start < span.range().end).max(first)
    }

    pub fn slice(&self, span: Span) -> &str {
        &self.raw[span.range()]
    }

    /// The stretch that a non-empty range of tokens covers.
    pub(crate) fn token_span(&self, tokens: Range<usize>) -> Span {
        self.spans[tokens.start].through(self.spans[tokens.end - 1])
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

    /// What lies between a token and the one before it.
    pub fn gap_before(&self, token: usize) -> &str {
        let end = self.spans[token].range().start;
        let start = token.checked_sub(1).map_or(0, |previous| self.spans[previous].range().end);
        // One character can give several tokens ("½"), which then share its span.
        &self.raw[start.min(end)..end]
    }

    /// Groups `spans`, which are this text's or some of them, into sentences.
    fn sentences_over(&self, spans: &[Span]) -> Vec<Range<usize>> {
        let mut first = 0;
        let mut sentences = Vec::new();
        for &next_start in self.sentence_starts().iter().chain([&usize::MAX]) {
            let length = spans[first..].partition_point(|span| span.range().start < next_start);
            if length > 0 {
                sentences.push(first..first + length);
                first += length;
            }
        }
        sentences
    }

    /// In bytes, in order.
    fn sentence_starts(&self) -> &[usize] {
        self.sentence_starts.get_or_init(|| match self.lines_are_sentences {
            false => sentences::starts(&self.raw),
            true => self.raw.match_indices('\n').map(|(at, _)| at + 1).collect(),
        })
    }

    fn utf16(&self) -> &Utf16Map {
        self.utf16.get_or_init(|| Utf16Map::new(&self.raw))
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
