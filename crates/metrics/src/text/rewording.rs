//! Scoring some words as if they were others, while their highlights stay on the words as typed.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::{Lexicon, Place, Span, Text, Tokenizer};

/// A longer replacement is cut, so that a text cannot grow past its limits through them.
const MAX_TOKENS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Replacement {
    pub place: Place,
    pub with: String,
}

impl Replacement {
    pub fn new(place: Place, with: impl Into<String>) -> Self {
        Self { place, with: with.into() }
    }
}

impl Text {
    /// The tokens of each replacement all take the span of those that they replace. Of replacements that
    /// overlap, the first in the text holds, and then the first in the list.
    pub fn reworded(self: &Arc<Self>, replacements: &[Replacement], lexicon: &mut Lexicon) -> Arc<Self> {
        if replacements.is_empty() {
            return self.clone();
        }
        let mut changes: Vec<_> =
            replacements.iter().map(|it| (self.tokens_at(it.place), &it.with)).collect();
        sort_by_key(&mut changes, |(tokens, _)| tokens.start);
        let (mut terms, mut spans, mut copied) = (Vec::new(), Vec::<Span>::new(), 0);
        for (tokens, with) in changes {
            if tokens.is_empty() || tokens.start < copied {
                continue;
            }
            terms.extend(&self.terms[copied..tokens.start]);
            spans.extend(&self.spans[copied..tokens.start]);
            terms.extend(Tokenizer::Unicode.tokenize(with, lexicon).0.into_iter().take(MAX_TOKENS));
            copied = tokens.end;
            spans.resize(terms.len(), self.token_span(tokens));
        }
        terms.extend(&self.terms[copied..]);
        spans.extend(&self.spans[copied..]);
        Arc::new(Self {
            raw: self.raw.clone(),
            written: self.written.clone(),
            is_framed: self.is_framed,
            markup: self.markup.clone(),
            lines_are_sentences: self.lines_are_sentences,
            terms,
            spans,
            sentence_starts: self.sentence_starts.clone(),
            words: OnceLock::new(),
            utf16: OnceLock::new(),
        })
    }

    /// `opening`, which is the start of this text read afresh, with this text's replacements and utterances.
    pub(crate) fn cut_to(&self, opening: &Self) -> Arc<Self> {
        let whole = self.spans.partition_point(|span| span.range().end <= opening.raw.len());
        let cut_word = self.spans.get(whole).map_or(usize::MAX, |span| span.range().start);
        let rest = opening.spans.partition_point(|span| span.range().start < cut_word);
        Arc::new(Self {
            raw: opening.raw.clone(),
            written: self.written.clone(),
            is_framed: false,
            markup: Vec::new(),
            lines_are_sentences: opening.lines_are_sentences,
            terms: [&self.terms[..whole], &opening.terms[rest..]].concat(),
            spans: [&self.spans[..whole], &opening.spans[rest..]].concat(),
            sentence_starts: if self.written.is_some() { self } else { opening }.sentence_starts.clone(),
            words: OnceLock::new(),
            utf16: OnceLock::new(),
        })
    }
}
