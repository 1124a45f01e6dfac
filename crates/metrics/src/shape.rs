//! How much of a candidate is copied from the source, or from itself.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

use crate::text::{Place, SourceIndex, Term, Text};

/// A run this many words long counts as copied or repeated.
const RUN_WORDS: usize = 4;

/// The words of a text that lie in a run of four or more found elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Reuse {
    /// Of all the text's words, from 0 to 1.
    pub share: f64,
    pub places: Vec<Place>,
}

pub fn copied(candidate: &Text, source: &SourceIndex) -> Reuse {
    reuse(candidate, |run| source.contains(run))
}

pub fn repeated(candidate: &Text) -> Reuse {
    let mut earlier = HashSet::default();
    reuse(candidate, |run| !earlier.insert(run))
}

fn reuse<'a>(text: &'a Text, mut is_reused: impl FnMut(&'a [Term]) -> bool) -> Reuse {
    let mut stretches: Vec<std::ops::Range<usize>> = Vec::new();
    for end in RUN_WORDS..=text.word_count() {
        let start = end - RUN_WORDS;
        if is_reused(&text.terms()[text.word_tokens(start).start..text.word_tokens(end - 1).end]) {
            match stretches.last_mut() {
                Some(last) if last.end >= start => last.end = end,
                _ => stretches.push(start..end),
            }
        }
    }
    let words: usize = stretches.iter().map(ExactSizeIterator::len).sum();
    Reuse {
        share: words as f64 / text.word_count().max(1) as f64,
        places: stretches.into_iter().map(|words| text.word_place(words)).collect(),
    }
}
