//! Scores one candidate against a pyramid.

use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::matching::{Match, Matcher, THRESHOLD};
use super::reading::Reading;
use super::{Contributor, Pyramid};
use crate::text::{Lexicon, Place, Text};

/// A candidate's scores, and the matches that they come from.
#[derive(Debug)]
pub struct Assessment<'a> {
    pyramid: &'a Pyramid,
    candidate: Reading,
    /// The best match of each unit, expressed or not.
    matches: Vec<Match>,
    /// The candidate's clauses that no expressed unit's span touches.
    leftovers: Vec<Range<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// The heaviest first.
    pub units: Vec<UnitMatch>,
    pub leftovers: Vec<Leftover>,
    pub references: u32,
    pub total_weight: u64,
    /// D: the weight of the units expressed.
    pub expressed_weight: u64,
    /// X: units expressed, repeats and clauses that match nothing; at least 1.
    pub candidate_units: usize,
    /// Max(X).
    pub candidate_max: u64,
    /// A: the units in an average reference.
    pub average_units: usize,
    /// Max(A).
    pub average_max: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct UnitMatch {
    pub label: String,
    pub weight: u32,
    pub contributors: Vec<Contributor>,
    pub expressed: bool,
    /// From 0 to 1.
    pub confidence: f64,
    /// The candidate's nearest span, even if it is not near enough.
    pub place: Option<Place>,
    pub text: Option<String>,
}

/// A clause of the candidate that earns nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Leftover {
    pub text: String,
    pub place: Place,
    /// The unit that it says again, if any.
    pub repeats: Option<usize>,
}

impl Pyramid {
    pub fn assess(&self, candidate: Arc<Text>, lexicon: &mut Lexicon) -> Assessment<'_> {
        let candidate = Reading::new(candidate, self.language, lexicon);
        let matcher = Matcher::new(&candidate, &self.rarity);
        let best_match = |unit: &super::Unit| {
            unit.phrasings
                .iter()
                .map(|phrasing| matcher.best(phrasing))
                .fold(Match::default(), Match::or_better)
        };
        let matches: Vec<Match> = self.units.iter().map(best_match).collect();
        let mut claimed = vec![false; candidate.terms.len()];
        for found in matches.iter().filter(|found| found.confidence >= THRESHOLD) {
            claimed[found.tokens.clone()].fill(true);
        }
        let mut leftovers = matcher.clauses;
        leftovers.retain(|clause| {
            !claimed[clause.clone()].contains(&true) && candidate.content_count(clause.clone()) > 0
        });
        Assessment { pyramid: self, candidate, matches, leftovers }
    }
}

impl Assessment<'_> {
    /// D / Max(X): how well the candidate used the room it took.
    pub fn original(&self) -> f64 {
        self.expressed_weight() as f64 / self.pyramid.heaviest(self.candidate_units()) as f64
    }

    /// D / Max(A): how it compares with the best summary of average length. It can exceed 1.
    pub fn modified(&self) -> f64 {
        self.expressed_weight() as f64 / self.average_max() as f64
    }

    /// Like [`Self::modified`], but every unit earns its weight times its confidence.
    pub fn soft(&self) -> f64 {
        let earned = self
            .pyramid
            .units
            .iter()
            .zip(&self.matches)
            .map(|(unit, found)| f64::from(unit.weight) * found.confidence);
        earned.sum::<f64>() / self.average_max() as f64
    }

    /// D over the weight of all units.
    pub fn recall(&self) -> f64 {
        self.expressed_weight() as f64 / self.pyramid.heaviest(usize::MAX) as f64
    }

    pub fn evidence(&self) -> Evidence {
        let pyramid = self.pyramid;
        let units = pyramid.units.iter().zip(&self.matches).map(|(unit, found)| {
            let span = Some(found.tokens.clone()).filter(|tokens| !tokens.is_empty());
            UnitMatch {
                label: unit.label.clone(),
                weight: unit.weight,
                contributors: unit.contributors.clone(),
                expressed: found.confidence >= THRESHOLD,
                confidence: found.confidence,
                place: span.clone().map(|tokens| self.candidate.place(tokens)),
                text: span.map(|tokens| self.candidate.written(tokens).to_owned()),
            }
        });
        Evidence {
            units: units.collect(),
            leftovers: self.leftover_evidence(),
            references: pyramid.references,
            total_weight: pyramid.heaviest(usize::MAX),
            expressed_weight: self.expressed_weight(),
            candidate_units: self.candidate_units(),
            candidate_max: pyramid.heaviest(self.candidate_units()),
            average_units: pyramid.average_units(),
            average_max: self.average_max(),
        }
    }

    /// A leftover repeats a unit if it has most of the words of the span that expresses it.
    fn leftover_evidence(&self) -> Vec<Leftover> {
        /// Repeats and clauses that match nothing count alike, so the search can stop early.
        const MOST_UNITS_COMPARED: usize = 300;
        let matcher = Matcher::new(&self.candidate, &self.pyramid.rarity);
        let spans: Vec<_> = self
            .expressed()
            .take(MOST_UNITS_COMPARED)
            .map(|unit| (unit, self.candidate.statement(self.matches[unit].tokens.clone())))
            .collect();
        let leftover = |clause: &Range<usize>| Leftover {
            text: self.candidate.written(clause.clone()).to_owned(),
            place: self.candidate.place(clause.clone()),
            repeats: spans
                .iter()
                .find(|(_, said)| matcher.recall(said, clause.clone()) >= THRESHOLD)
                .map(|&(unit, _)| unit),
        };
        self.leftovers.iter().map(leftover).collect()
    }

    fn expressed(&self) -> impl Iterator<Item = usize> {
        (0..self.matches.len()).filter(|&unit| self.matches[unit].confidence >= THRESHOLD)
    }

    fn expressed_weight(&self) -> u64 {
        self.expressed().map(|unit| u64::from(self.pyramid.units[unit].weight)).sum()
    }

    fn candidate_units(&self) -> usize {
        (self.expressed().count() + self.leftovers.len()).max(1)
    }

    fn average_max(&self) -> u64 {
        self.pyramid.heaviest(self.pyramid.average_units())
    }
}
