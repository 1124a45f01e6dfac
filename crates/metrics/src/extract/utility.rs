//! Relative utility (Radev & Tam, 2003): judges rate every sentence, and an extract earns the ratings
//! of those it has, out of the best that so many sentences could earn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use super::Choice;
use crate::Undefined;
use crate::text::{Place, Text};

include!("../../../../deprecated/items/metrics_extract_utility.rs");

pub const MAX_RATING: f64 = 10.0;
/// The two bounds are sums in different orders, so equal ones can differ by rounding.
const ROUNDING: f64 = 1e-12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "UtilityEvidence"))]
#[non_exhaustive]
pub struct Utility {
    /// Every sentence of the source.
    pub sentences: Vec<Place>,
    pub candidate: Choice,
    /// How many sentences every extract compared has: e in the paper.
    pub size: usize,
    pub judges: Vec<Judge>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Judge {
    /// This judge's ratings of the candidate's sentences; 0 where a substitute is credited instead.
    pub credits: Vec<f64>,
    /// The sentences of this judge's best extract, the best first, and their summed ratings.
    pub favourites: Vec<usize>,
    pub best: f64,
    /// The sum of all this judge's ratings.
    pub total: f64,
    /// The mean share that the other judges give to `favourites`.
    pub under_others: Option<f64>,
}

impl Judge {
    pub fn earned(&self) -> f64 {
        self.credits.iter().sum()
    }
}

impl Utility {
    /// `ratings` has a row for each judge. `substitutes` lists groups of sentences, numbered from 0.
    pub fn new(
        source: &Text,
        candidate: Choice,
        ratings: &[Vec<f64>],
        substitutes: &[Vec<usize>],
    ) -> Result<Self, Undefined> {
        let sentences: Vec<Place> = source.sentence_places().collect();
        check(sentences.len(), ratings, substitutes).map_err(Undefined::Unmet)?;
        let size = candidate.size().min(sentences.len());
        let groups = groups(sentences.len(), substitutes);
        let mut judges: Vec<Judge> =
            ratings.iter().map(|row| judge(row, size, &candidate, &groups)).collect();
        for at in 0..judges.len() {
            let others = (0..judges.len()).filter(|&other| other != at);
            let shares =
                others.map(|other| rated(&ratings[other], &judges[at].favourites) / judges[other].best);
            judges[at].under_others =
                (judges.len() > 1).then(|| shares.sum::<f64>() / (judges.len() - 1) as f64);
        }
        Ok(Self { sentences, candidate, size, judges })
    }

    pub fn system(&self) -> f64 {
        self.mean(|judge| judge.earned() / judge.best)
    }

    /// The mean over every possible extract: each sentence is in e/n of them.
    pub fn random(&self) -> f64 {
        self.mean(|judge| judge.total / judge.best) * self.size as f64 / self.sentences.len() as f64
    }

    /// How well the judges' own extracts do under each other.
    pub fn judges(&self) -> Result<f64, Undefined> {
        match self.judges.len() {
            1 => Err(Undefined::Unmet("two judges or more".into())),
            _ => Ok(self.mean(|judge| judge.under_others.unwrap_or_default())),
        }
    }

    /// 0 at the random bound and 1 at the judges'.
    pub fn normalised(&self) -> Result<f64, Undefined> {
        match self.judges()? - self.random() {
            room if room > ROUNDING => Ok((self.system() - self.random()) / room),
            _ => Err(Undefined::Unmet("judges who agree better than chance".into())),
        }
    }

    fn mean(&self, value: fn(&Judge) -> f64) -> f64 {
        self.judges.iter().map(value).sum::<f64>() / self.judges.len() as f64
    }
}

/// The error continues "needs …".
fn check(sentences: usize, ratings: &[Vec<f64>], substitutes: &[Vec<usize>]) -> Result<(), String> {
    if ratings.is_empty() {
        return Err("judges' ratings of the source's sentences".into());
    }
    for (row, judge) in ratings.iter().zip(1..) {
        if row.len() != sentences {
            return Err(format!(
                "a rating for each of the source's {sentences} sentences, but row {judge} of the utilities has {}",
                row.len()
            ));
        }
        if row.iter().all(|&rating| rating == 0.0) {
            return Err(format!("a rating above 0 from judge {judge}"));
        }
    }
    match substitutes.iter().flatten().find(|&&sentence| sentence >= sentences) {
        Some(sentence) => Err(format!("substitutes from 0 to {}, not {sentence}", sentences - 1)),
        None => Ok(()),
    }
}

/// For each sentence, a number that it shares with its substitutes, and with theirs.
fn groups(sentences: usize, substitutes: &[Vec<usize>]) -> Vec<usize> {
    fn root(parents: &mut [usize], mut at: usize) -> usize {
        while parents[at] != at {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        at
    }
    let mut parents: Vec<usize> = (0..sentences).collect();
    for pair in substitutes.iter().flat_map(|group| group.windows(2)) {
        let (a, b) = (root(&mut parents, pair[0]), root(&mut parents, pair[1]));
        parents[a] = b;
    }
    (0..sentences).map(|at| root(&mut parents, at)).collect()
}

fn judge(row: &[f64], size: usize, candidate: &Choice, groups: &[usize]) -> Judge {
    let mut favourites: Vec<usize> = (0..row.len()).collect();
    // The sort is stable, so of equals the earlier sentence is the better.
    sort_by(&mut favourites, |&a, &b| (row[b] + 0.0).total_cmp(&(row[a] + 0.0)));
    let mut credited = BTreeMap::new();
    for &sentence in favourites.iter().filter(|&&sentence| candidate.has(sentence)) {
        credited.entry(groups[sentence]).or_insert(sentence);
    }
    let credit = |at: usize| if credited[&groups[at]] == at { row[at] } else { 0.0 };
    favourites.truncate(size);
    Judge {
        credits: candidate.sentences.iter().map(|chosen| credit(chosen.sentence)).collect(),
        best: rated(row, &favourites),
        favourites,
        total: row.iter().sum(),
        under_others: None,
    }
}

fn rated(row: &[f64], sentences: &[usize]) -> f64 {
    sentences.iter().map(|&sentence| row[sentence]).sum()
}
