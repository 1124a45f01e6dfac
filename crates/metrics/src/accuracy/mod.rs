//! Summary accuracy (Zechner & Waibel, 2000): how relevant the source words that a candidate keeps
//! are, where a word position's relevance is the share of annotators who selected it.

mod alignment;
mod search;
mod verbatim;
mod word_pyramid;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use crate::Undefined;
use crate::text::{Place, Text};
pub use alignment::{Alignment, MIN_ALIGNED};
pub use word_pyramid::WordPyramid;

include!("../../../../deprecated/items/metrics_accuracy.rs");

/// How many annotators selected each word of the source.
#[derive(Debug)]
pub struct Relevance {
    annotators: usize,
    votes: BTreeMap<u32, usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "AccuracyEvidence"))]
#[non_exhaustive]
pub struct Evidence {
    pub annotators: usize,
    /// The chance that a word which one annotator selected was selected by another, given one.
    pub overlap: Option<f64>,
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
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tally {
    pub votes: usize,
    pub words: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Stretch {
    pub place: Place,
    pub votes: usize,
}

/// Consecutive words of a summary that lie together in the source and earn alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// Whether a speech recogniser got them wrong, so that they earn nothing.
    pub misrecognised: bool,
}

/// What one reference selected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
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
        if self.annotators == 0 {
            Err(Undefined::NoReference)
        } else if candidate.positions.is_empty() {
            Err(Undefined::NoCandidate)
        } else {
            ratio(&self.earned(candidate), &self.best(candidate.positions.len()))
        }
    }

    /// The score if every word had been recognised.
    pub fn score_without_errors(&self, candidate: &Alignment) -> Result<f64, Undefined> {
        self.score(&Alignment { misrecognised: BTreeSet::new(), ..candidate.clone() })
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
            overlap: overlap(self.votes.values().copied(), self.annotators),
            earned: self.earned(candidate.1),
            best: self.best(candidate.1.positions.len()),
            relevance: stretches.collect(),
            candidate: self.passages(source, candidate.0, candidate.1),
            references: selections.collect(),
        }
    }

    /// What each word of a summary earns.
    fn claims<'a>(&'a self, alignment: &'a Alignment) -> impl Iterator<Item = Claim> + 'a {
        let mut taken = BTreeSet::new();
        (0..).zip(&alignment.positions).map(move |(word, &position)| {
            let misrecognised = alignment.misrecognised.contains(&word);
            let repeated = position.is_some_and(|at| !taken.insert(at));
            let votes = position.filter(|_| !repeated && !misrecognised).and_then(|at| self.votes.get(&at));
            Claim { position, votes: votes.copied().unwrap_or(0), repeated, misrecognised }
        })
    }

    fn earned(&self, candidate: &Alignment) -> Vec<Tally> {
        tallies(self.claims(candidate).map(|claim| claim.votes).collect(), usize::MAX)
    }

    fn best(&self, words: usize) -> Vec<Tally> {
        best_tallies(self.votes.values().copied(), words)
    }

    fn passages(&self, source: &Text, summary: &Text, alignment: &Alignment) -> Vec<Passage> {
        let claims: Vec<Claim> = self.claims(alignment).collect();
        let mut next_word = 0;
        let follows = |a: &Claim, b: &Claim| Claim { position: a.position.map(|at| at + 1), ..*a } == *b;
        let passages = claims.chunk_by(follows).map(|words| {
            let Claim { position, votes, repeated, misrecognised } = words[0];
            next_word += words.len();
            Passage {
                place: summary.word_place(next_word - words.len()..next_word),
                words: words.len(),
                source: position.map(|at| source.word_place(at as usize..at as usize + words.len())),
                votes,
                repeated,
                misrecognised,
            }
        });
        passages.collect()
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Claim {
    position: Option<u32>,
    votes: usize,
    repeated: bool,
    misrecognised: bool,
}

/// From how many annotators chose each item: Σ v (v − 1) / ((annotators − 1) Σ v), which is the Dice
/// coefficient pooled over all pairs of them.
pub(crate) fn overlap(votes: impl Iterator<Item = usize>, annotators: usize) -> Option<f64> {
    let (pairs, all) = votes.fold((0, 0), |(pairs, all), v| (pairs + v * v - v, all + v));
    (annotators > 1 && all > 0).then(|| pairs as f64 / ((annotators - 1) * all) as f64)
}

fn ratio(earned: &[Tally], best: &[Tally]) -> Result<f64, Undefined> {
    let total = |tallies: &[Tally]| tallies.iter().map(|tally| tally.votes * tally.words).sum::<usize>();
    match total(best) {
        0 => Err(Undefined::NothingSelected),
        best => Ok(total(earned) as f64 / best as f64),
    }
}

fn best_tallies(votes: impl Iterator<Item = usize>, words: usize) -> Vec<Tally> {
    tallies(votes.chain(std::iter::repeat_n(0, words)).collect(), words)
}

/// Groups the `most` highest of `votes`.
fn tallies(mut votes: Vec<usize>, most: usize) -> Vec<Tally> {
    sort_by(&mut votes, |a, b| b.cmp(a));
    votes.truncate(most);
    votes.chunk_by(|a, b| a == b).map(|equal| Tally { votes: equal[0], words: equal.len() }).collect()
}
