//! Measures whose unit is the source's sentence, or a transcript's utterance: precision and recall
//! here, and relative utility in [`utility`].

mod choice;
pub mod utility;

use serde::{Deserialize, Serialize};

use crate::Undefined;
use crate::accuracy::overlap;
use crate::text::{Place, Text};
pub use choice::{Choice, Chosen};

/// A candidate's sentences against each annotator's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ExtractEvidence"))]
#[non_exhaustive]
pub struct Extract {
    /// Every sentence of the source.
    pub sentences: Vec<Sentence>,
    pub candidate: Choice,
    pub annotators: Vec<Annotator>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Sentence {
    pub place: Place,
    /// How many annotators chose it.
    pub weight: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Annotator {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    pub choice: Choice,
    /// How many of these sentences the candidate has.
    pub shared: usize,
    pub precision: f64,
    pub recall: f64,
}

impl Extract {
    /// Each reference comes with its position in the request.
    pub fn new(
        source: &Text,
        candidate: Choice,
        references: Vec<(usize, Choice)>,
    ) -> Result<Self, Undefined> {
        if references.is_empty() {
            return Err(Undefined::NoReference);
        }
        let mut sentences: Vec<_> =
            source.sentence_places().map(|place| Sentence { place, weight: 0 }).collect();
        let annotator = |(reference, choice): (usize, Choice)| {
            choice.sentences.iter().for_each(|chosen| sentences[chosen.sentence].weight += 1);
            let shared = choice.sentences.iter().filter(|chosen| candidate.has(chosen.sentence)).count();
            let over = |choice: &Choice| shared as f64 / choice.size() as f64;
            Annotator { reference, shared, precision: over(&candidate), recall: over(&choice), choice }
        };
        let annotators = references.into_iter().map(annotator).collect();
        Ok(Self { sentences, candidate, annotators })
    }

    pub fn precision(&self) -> f64 {
        self.mean(|annotator| annotator.precision)
    }

    pub fn recall(&self) -> f64 {
        self.mean(|annotator| annotator.recall)
    }

    /// The weight of the candidate's sentences.
    pub fn earned(&self) -> usize {
        self.annotators.iter().map(|annotator| annotator.shared).sum()
    }

    /// The weight of all sentences. One that is an annotator's own weighs 1.
    pub fn total_weight(&self) -> usize {
        self.annotators.iter().map(|annotator| annotator.choice.size()).sum()
    }

    /// It equals [`Self::precision`], whose terms all have one denominator.
    pub fn weighted_precision(&self) -> f64 {
        self.earned() as f64 / (self.annotators.len() * self.candidate.size()) as f64
    }

    pub fn weighted_recall(&self) -> f64 {
        self.earned() as f64 / self.total_weight() as f64
    }

    /// The chance that a sentence which one annotator chose was chosen by another, given one.
    pub fn overlap(&self) -> Option<f64> {
        let own = self.annotators.iter().flat_map(|annotator| &annotator.choice.own).map(|_| 1);
        overlap(self.sentences.iter().map(|sentence| sentence.weight).chain(own), self.annotators.len())
    }

    fn mean(&self, value: fn(&Annotator) -> f64) -> f64 {
        self.annotators.iter().map(value).sum::<f64>() / self.annotators.len() as f64
    }
}

/// The harmonic mean.
pub fn f(precision: f64, recall: f64) -> f64 {
    if precision + recall > 0.0 { 2.0 * precision * recall / (precision + recall) } else { 0.0 }
}
