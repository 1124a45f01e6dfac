//! Words and sentences, with spans into the untouched input.

mod anchor;
mod conventions;
mod edit;
mod index;
mod language;
mod lexicon;
mod marks;
mod markup;
mod porter;
mod reduction;
mod revision;
mod rewording;
mod runs;
mod sentences;
mod span;
mod tokenizer;
mod tokens;
pub mod transcript;
mod words;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use tiny_sort::stable::sort;

pub use anchor::Anchor;
pub use conventions::{Conventions, seems_segmented};
pub use edit::Edit;
pub use index::SourceIndex;
pub use language::Language;
pub use lexicon::{Lexicon, Term};
pub use markup::Markup;
pub use reduction::{Reduction, Stemmer, StopList};
pub use rewording::Replacement;
pub use sentences::listed;
pub use span::{Place, Span, Utf16Map};
pub use tokenizer::Tokenizer;
pub use tokens::Tokens;
pub use transcript::Transcript;

include!("../../../../deprecated/items/metrics_text.rs");
use words::Words;

/// A text cut into tokens. Texts can be compared only if one [`Lexicon`] read them all.
///
/// A *token* is a run of letters and digits, which is what metrics compare. A *word* is what people
/// count: "don't" is one word of two tokens.
#[derive(Debug)]
pub struct Text {
    raw: Arc<str>,
    /// The input with its markup, or a transcript's times and names, where `raw` has blanks.
    written: Option<Arc<str>>,
    is_framed: bool,
    markup: Vec<Span>,
    lines_are_sentences: bool,
    terms: Vec<Term>,
    spans: Vec<Span>,
    sentence_starts: OnceLock<Vec<usize>>,
    words: OnceLock<Words>,
    utf16: OnceLock<Utf16Map>,
}

impl Text {
    /// # Panics
    /// If `raw` is longer than 4 GiB.
    pub fn new(raw: impl Into<Arc<str>>, tokenizer: Tokenizer, lexicon: &mut Lexicon) -> Arc<Self> {
        match tokenizer {
            Tokenizer::Unicode => Self::spoken(raw.into(), None, lexicon),
            _ => Self::with_sentence_rule(raw.into(), tokenizer, true, lexicon).into(),
        }
    }

    /// Reads any markup as words.
    pub(crate) fn with_sentence_rule(
        raw: Arc<str>,
        tokenizer: Tokenizer,
        lines_are_sentences: bool,
        lexicon: &mut Lexicon,
    ) -> Self {
        let (terms, spans) = tokenizer.tokenize(&raw, lexicon);
        Self {
            raw,
            written: None,
            is_framed: false,
            markup: Vec::new(),
            lines_are_sentences,
            terms,
            spans,
            sentence_starts: OnceLock::new(),
            words: OnceLock::new(),
            utf16: OnceLock::new(),
        }
    }

    /// What was spoken in a transcript, whose utterances count as its sentences. Any other text is read
    /// as by [`Tokenizer::Unicode`].
    pub fn spoken(raw: Arc<str>, transcript: Option<&Transcript>, lexicon: &mut Lexicon) -> Arc<Self> {
        let speech = transcript.map_or_else(|| raw.clone(), |it| it.speech(&raw).into());
        let markup = Markup::of(&speech, lexicon.conventions().clean);
        if transcript.is_none() && markup.is_empty() {
            return Self::with_sentence_rule(raw, Tokenizer::Unicode, false, lexicon).into();
        }
        let seen = markup.rendered(&speech);
        let mut starts: Vec<usize> = markup.sentence_starts().collect();
        starts.extend(transcript.iter().flat_map(|it| &it.starts));
        if transcript.is_none_or(|it| it.is_quotation) {
            starts.extend(sentences::starts(&seen));
        }
        sort(&mut starts);
        Arc::new(Self {
            written: Some(raw),
            is_framed: transcript.is_some(),
            markup: markup.spans().collect(),
            sentence_starts: starts.into(),
            ..Self::with_sentence_rule(seen.into(), Tokenizer::Unicode, false, lexicon)
        })
    }

    /// The same sentences with a transcript's times and names as words.
    pub fn as_written(&self, lexicon: &mut Lexicon) -> Arc<Self> {
        let text = Self::new(self.written.as_ref().unwrap_or(&self.raw).clone(), Tokenizer::Unicode, lexicon);
        let text = Arc::into_inner(text).expect("it is not shared yet");
        Arc::new(Self { sentence_starts: self.sentence_starts().to_vec().into(), ..text })
    }

    /// The input, with blanks in place of markup and of what was not spoken.
    pub fn raw(&self) -> &str {
        &self.raw
    }

    /// Whether it has times or names that are not scored.
    pub fn is_framed(&self) -> bool {
        self.is_framed
    }

    /// Where the markup lies that is not scored.
    pub fn markup_places(&self) -> Vec<Place> {
        self.markup.iter().map(|&span| self.place(span)).collect()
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

    /// The sentences that have tokens, as ranges of tokens.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        self.sentences_over(&self.spans)
    }

    pub(crate) fn opens_sentence(&self, token: usize) -> bool {
        let sentence =
            |at: usize| self.sentence_starts().partition_point(|&it| it <= self.spans[at].range().start);
        token == 0 || sentence(token - 1) < sentence(token)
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

    /// Where a span lies in UTF-16 units.
    pub fn place(&self, span: Span) -> Place {
        self.utf16().place(span)
    }

    /// Where an anchor lies, unless it is lost.
    pub fn locate(&self, anchor: &Anchor) -> Option<Span> {
        // It may end within a character reference.
        let Range { start, end } = anchor.locate(self.written(), self.utf16())?.range();
        Some(Span::new(self.raw.floor_char_boundary(start), self.raw.ceil_char_boundary(end)))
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

    /// The same without what fills the place of markup within a word.
    pub fn letters(&self, span: Span) -> String {
        self.slice(span).replace(markup::FILLERS, "")
    }

    /// The letters with single spaces.
    pub fn wording(&self, span: Span) -> String {
        self.letters(span).split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The stretch that a non-empty range of tokens covers.
    pub fn token_span(&self, tokens: Range<usize>) -> Span {
        self.spans[tokens.start].through(self.spans[tokens.end - 1])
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
        self.utf16.get_or_init(|| Utf16Map::new(self.written()))
    }
}
