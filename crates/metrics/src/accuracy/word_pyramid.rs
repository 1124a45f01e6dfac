//! Galley's (2006) pyramid of words. A unit is a word of one utterance, wherever in that utterance it
//! stands, and weighs the number of annotators who took it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Alignment, Tally, best_tallies, ratio, tallies};
use crate::Undefined;
use crate::text::{SourceIndex, Term};

/// An utterance, a word, and how many times the same summary took that word from it before.
type Unit<'a> = (u32, &'a [Term], u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct WordPyramid {
    pub score: f64,
    /// The candidate's words, by the weight they earn.
    pub earned: Vec<Tally>,
    /// As many of the heaviest units as the candidate has words.
    pub best: Vec<Tally>,
    /// Every unit.
    pub tiers: Vec<Tally>,
}

impl WordPyramid {
    pub fn new(
        source: &SourceIndex,
        candidate: &Alignment,
        references: &[&Alignment],
    ) -> Result<Self, Undefined> {
        if references.is_empty() {
            return Err(Undefined::NoReference);
        }
        let mut weights: BTreeMap<Unit, usize> = BTreeMap::new();
        for unit in references.iter().flat_map(|it| units(source, it.selected.iter().copied())) {
            *weights.entry(unit).or_default() += 1;
        }
        let heard =
            (0..).zip(&candidate.positions).filter(|(word, _)| !candidate.misrecognised.contains(word));
        let taken: std::collections::BTreeSet<u32> = heard.filter_map(|(_, &position)| position).collect();
        let mut earned: Vec<usize> =
            units(source, taken.into_iter()).map(|unit| weights.get(&unit).copied().unwrap_or(0)).collect();
        let words = candidate.positions.len();
        earned.resize(words, 0);
        let (earned, best) = (tallies(earned, words), best_tallies(weights.values().copied(), words));
        let tiers = tallies(weights.into_values().collect(), usize::MAX);
        Ok(Self { score: ratio(&earned, &best)?, earned, best, tiers })
    }
}

fn units(source: &SourceIndex, positions: impl Iterator<Item = u32>) -> impl Iterator<Item = Unit<'_>> {
    let mut times_taken = BTreeMap::new();
    positions.map(move |word| {
        let key = (source.sentence_of_word(word), source.text().word_terms(word as usize));
        let times = times_taken.entry(key).or_insert(0);
        *times += 1;
        (key.0, key.1, *times - 1)
    })
}
