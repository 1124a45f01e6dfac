//! Where in the source each word of a summary came from.

use std::collections::BTreeSet;
use std::ops::Range;

use super::search::search;
use super::verbatim::verbatim;
use crate::text::{Anchor, Language, Lexicon, Reduction, SourceIndex, Text};

/// Below this share of words placed, a text is an abstract.
pub const MIN_ALIGNED: f64 = 0.6;

/// A summary's words placed on the source's.
#[derive(Clone, Debug, Default)]
pub struct Alignment {
    /// For each word of the summary, the source word it was taken from.
    pub(crate) positions: Vec<Option<u32>>,
    /// Every source word that it touches.
    pub(crate) selected: BTreeSet<u32>,
    /// The summary's words that a speech recogniser got wrong.
    pub(crate) misrecognised: BTreeSet<u32>,
    /// The summary is exactly what a person marked.
    pub(crate) is_marked: bool,
}

impl Alignment {
    pub fn new(summary: &Text, source: &SourceIndex, language: Language, lexicon: &mut Lexicon) -> Self {
        Self::of_tokens(summary, source.text(), &searched(summary, source, language, lexicon))
    }

    /// For lines copied from a transcript with their times or names, which tell one "Yeah" from
    /// another. `written` indexes the source [as written](Text::as_written).
    pub fn framed(
        summary: &Text,
        source: &Text,
        written: &SourceIndex,
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Self {
        let framed = summary.as_written(lexicon);
        let found = searched(&framed, written, language, lexicon);
        // One character can give several tokens, which then share its span.
        let counterpart = |from: &Text, token: usize, to: &Text| {
            to.tokens_in(from.spans()[token]).find(|&other| to.terms()[other] == from.terms()[token])
        };
        let spoken = |token: usize| {
            let position = found[counterpart(summary, token, &framed)?]?;
            counterpart(written.text(), position as usize, source).map(|at| at as u32)
        };
        Self::of_tokens(summary, source, &(0..summary.terms().len()).map(spoken).collect::<Vec<_>>())
    }

    /// For a summary that began as marks on the source. If it was edited since, each mark whose words are
    /// still there holds them, and the rest is searched for.
    pub fn marked(
        summary: &Text,
        source: &SourceIndex,
        marks: &[Anchor],
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Self {
        let (text, terms) = (source.text(), summary.terms());
        let tokens_of =
            |words: Range<usize>| text.word_tokens(words.start).start..text.word_tokens(words.end - 1).end;
        let marks: Vec<Range<usize>> = text.marked_words(marks).into_iter().map(tokens_of).collect();
        let marked = || marks.iter().cloned().flatten();
        if marked().map(|at| &text.terms()[at]).eq(terms) {
            let tokens: Vec<_> = marked().map(|at| Some(at as u32)).collect();
            return Self { is_marked: true, ..Self::of_tokens(summary, text, &tokens) };
        }
        let mut tokens = searched(summary, source, language, lexicon);
        let mut next = 0;
        for mark in marks {
            let words = &text.terms()[mark.clone()];
            let Some(skipped) = terms[next..].windows(words.len()).position(|window| window == words) else {
                continue;
            };
            let held = next + skipped..next + skipped + words.len();
            // A marked "yeah" must not tear the "yeah" out of a longer passage that was typed.
            let is_joined = |token: usize| {
                let pair = tokens
                    .get(token.wrapping_sub(1))
                    .copied()
                    .flatten()
                    .zip(tokens.get(token).copied().flatten());
                pair.is_some_and(|(a, b)| a + 1 == b && source.sentence_of(a) == source.sentence_of(b))
            };
            if !is_joined(held.start) && !is_joined(held.end) {
                next = held.end;
                tokens.splice(held, mark.map(|at| Some(at as u32)));
            }
        }
        Self::of_tokens(summary, text, &tokens)
    }

    /// The share of the summary's words that found a position.
    pub fn aligned(&self) -> f64 {
        self.positions.iter().flatten().count() as f64 / self.positions.len().max(1) as f64
    }

    /// Whether enough of the summary was found for a measure that goes by positions to mean much.
    pub fn suits_extract_measures(&self) -> bool {
        self.aligned() >= MIN_ALIGNED
    }

    /// What it selects in `source`, as marks.
    pub fn marks(&self, source: &Text) -> Vec<Anchor> {
        let words = 0..source.word_count() as u32;
        source.marks_over(&words.map(|word| self.selected.contains(&word)).collect::<Vec<_>>())
    }

    /// From the source token of each of the summary's tokens.
    fn of_tokens(summary: &Text, source: &Text, tokens: &[Option<u32>]) -> Self {
        let source_word = |token: &Option<u32>| token.map(|at| source.word_of(at as usize) as u32);
        let mut alignment = Self::default();
        for word in 0..summary.word_count() {
            // A word is placed whole or not at all: "town's" is not "Mary's".
            let parts = Some(&tokens[summary.word_tokens(word)])
                .filter(|parts| !parts.contains(&None))
                .unwrap_or_default();
            alignment.positions.push(parts.first().and_then(source_word));
            alignment.selected.extend(parts.iter().filter_map(source_word));
        }
        alignment
    }
}

fn searched(
    summary: &Text,
    source: &SourceIndex,
    language: Language,
    lexicon: &mut Lexicon,
) -> Vec<Option<u32>> {
    let mut reduce = lexicon.reducer(Reduction::new(language, false, true));
    verbatim(summary, source).unwrap_or_else(|| search(summary, source, |term| reduce(term).is_none()))
}
