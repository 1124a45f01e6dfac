//! Summary accuracy (Zechner & Waibel, 2000): how relevant the source words that a candidate keeps
//! are, where a word position's relevance is the share of annotators who selected it.

mod align;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::Undefined;
use crate::text::{Language, Lexicon, Place, Reduction, SourceIndex, Text};

/// A summary's words placed on the source's.
#[derive(Clone, Debug)]
pub struct Alignment {
    /// For each word of the summary, the source word it was taken from.
    positions: Vec<Option<u32>>,
    /// Every source word that it touches.
    selected: BTreeSet<u32>,
}

impl Alignment {
    pub fn new(summary: &Text, source: &SourceIndex, language: Language, lexicon: &mut Lexicon) -> Self {
        let mut reduce = lexicon.reducer(Reduction::new(language, false, true));
        let tokens = align::align(summary, source, |term| reduce(term).is_none());
        let source_word = |token: &Option<u32>| token.map(|at| source.text().word_of(at as usize) as u32);
        let mut alignment = Self { positions: Vec::new(), selected: BTreeSet::new() };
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

    /// The share of the summary's words that found a position.
    pub fn aligned(&self) -> f64 {
        self.positions.iter().flatten().count() as f64 / self.positions.len().max(1) as f64
    }
}

/// How many annotators selected each word of the source.
#[derive(Debug)]
pub struct Relevance {
    annotators: usize,
    votes: BTreeMap<u32, usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    pub annotators: usize,
    /// The candidate's words, by the votes they earn.
    pub earned: Vec<Tally>,
    /// As many of the source's most relevant words as the candidate has words.
    pub best: Vec<Tally>,
    /// The stretches of the source that someone selected.
    pub relevance: Vec<Stretch>,
    /// The whole candidate, in order.
    pub candidate: Vec<Passage>,
    pub references: Vec<Selection>,
}

/// So many words with so many votes each; the most votes come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    pub votes: usize,
    pub words: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stretch {
    pub place: Place,
    pub votes: usize,
}

/// Consecutive words of a summary that lie together in the source and earn alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Passage {
    pub place: Place,
    pub words: usize,
    /// `None` if the words found no position.
    pub source: Option<Place>,
    /// What each word earns.
    pub votes: usize,
    /// Whether earlier words took these positions already.
    pub repeated: bool,
}

/// What one reference selected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Selection {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    pub aligned: f64,
    pub passages: Vec<Passage>,
}

impl Relevance {
    pub fn new<'a>(selections: impl IntoIterator<Item = &'a Alignment>) -> Self {
        let mut relevance = Self { annotators: 0, votes: BTreeMap::new() };
        for selection in selections {
            relevance.annotators += 1;
            for &word in &selection.selected {
                *relevance.votes.entry(word).or_default() += 1;
            }
        }
        relevance
    }

    /// The relevance of the candidate's N words over that of the N most relevant.
    pub fn score(&self, candidate: &Alignment) -> Result<f64, Undefined> {
        let total =
            |tallies: Vec<Tally>| tallies.iter().map(|tally| tally.votes * tally.words).sum::<usize>() as f64;
        if self.annotators == 0 {
            Err(Undefined::NoReference)
        } else if candidate.positions.is_empty() {
            Err(Undefined::NoCandidate)
        } else if self.votes.is_empty() {
            Err(Undefined::NothingSelected)
        } else {
            Ok(total(self.earned(candidate)) / total(self.best(candidate.positions.len())))
        }
    }

    /// Each reference comes with its position in the request.
    pub fn evidence(
        &self,
        source: &Text,
        candidate: (&Text, &Alignment),
        references: &[(usize, &Text, &Alignment)],
    ) -> Evidence {
        let selected: Vec<(u32, usize)> = self.votes.iter().map(|(&word, &votes)| (word, votes)).collect();
        let stretches = selected.chunk_by(|a, b| (a.0 + 1, a.1) == *b).map(|words| {
            let (first, votes) = (words[0].0 as usize, words[0].1);
            Stretch { place: source.place(source.word_span(first..first + words.len())), votes }
        });
        let selections = references.iter().map(|&(reference, text, alignment)| Selection {
            reference,
            aligned: alignment.aligned(),
            passages: self.passages(source, text, alignment),
        });
        Evidence {
            annotators: self.annotators,
            earned: self.earned(candidate.1),
            best: self.best(candidate.1.positions.len()),
            relevance: stretches.collect(),
            candidate: self.passages(source, candidate.0, candidate.1),
            references: selections.collect(),
        }
    }

    /// Returns a function from a position to its votes, or to `None` if it was taken before.
    fn claims(&self) -> impl FnMut(u32) -> Option<usize> {
        let mut taken = BTreeSet::new();
        move |word| taken.insert(word).then(|| self.votes.get(&word).copied().unwrap_or(0))
    }

    fn earned(&self, candidate: &Alignment) -> Vec<Tally> {
        let mut claim = self.claims();
        tallies(
            candidate.positions.iter().map(|position| position.and_then(&mut claim).unwrap_or(0)).collect(),
            usize::MAX,
        )
    }

    fn best(&self, words: usize) -> Vec<Tally> {
        tallies(self.votes.values().copied().chain(std::iter::repeat_n(0, words)).collect(), words)
    }

    fn passages(&self, source: &Text, summary: &Text, alignment: &Alignment) -> Vec<Passage> {
        let mut claim = self.claims();
        let claims: Vec<_> =
            alignment.positions.iter().map(|position| position.map(|at| (at, claim(at)))).collect();
        let mut next_word = 0;
        let passages = claims.chunk_by(|a, b| a.map(|(at, votes)| (at + 1, votes)) == *b).map(|words| {
            next_word += words.len();
            Passage {
                place: summary.place(summary.word_span(next_word - words.len()..next_word)),
                words: words.len(),
                source: words[0]
                    .map(|(at, _)| source.place(source.word_span(at as usize..at as usize + words.len()))),
                votes: words[0].and_then(|(_, votes)| votes).unwrap_or(0),
                repeated: matches!(words[0], Some((_, None))),
            }
        });
        passages.collect()
    }
}

/// Groups the `most` highest of `votes`.
fn tallies(mut votes: Vec<usize>, most: usize) -> Vec<Tally> {
    tiny_sort::stable::sort_by(&mut votes, |a, b| b.cmp(a));
    votes.truncate(most);
    votes.chunk_by(|a, b| a == b).map(|equal| Tally { votes: equal[0], words: equal.len() }).collect()
}
