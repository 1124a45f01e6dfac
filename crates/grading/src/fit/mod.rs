//! The default method: a Bayesian regression that starts from the built-in estimate.

mod design;
mod regression;
mod rounding;

use serde::{Deserialize, Serialize};

use crate::Scale;
use crate::caution::Caution;
use crate::reader::{Description, FEATURE_COUNT, MAX_PASSAGES, Reader, feature_names};
pub(crate) use design::{Design, Estimate};
use regression::Posterior;
use rounding::Rounding;

/// More grades would add time and hardly any accuracy, so an even sample of this many is learned from.
pub(crate) const MAX_LEARNED: usize = 5000;
/// No sum of products with weights of this size overflows.
const MAX_WEIGHT: f64 = 1e12;

/// A summary and the value of its grade.
pub(crate) type Graded<'a> = (&'a Description, f64);

/// A weighted sum, and how it becomes a grade. The estimate's weights are folded into it, so it keeps its
/// meaning when the estimate is fitted anew.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Model {
    weights: Weights,
    rounding: Rounding,
}

#[derive(Clone, Debug, PartialEq)]
struct Weights {
    features: [f64; FEATURE_COUNT],
    /// By the stems' rising numbers.
    stems: Vec<(u32, f64)>,
    passages: Vec<f64>,
}

/// A [`Model`] with names for numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Named {
    features: Vec<(String, f64)>,
    words: Vec<(String, f64)>,
    pub passages: Vec<f64>,
    rounding: Rounding,
}

pub(crate) struct Fit {
    pub model: Model,
    pub design: Design,
    pub posterior: Posterior,
}

/// `None` only if the arithmetic fails.
pub(crate) fn fit(graded: &[Graded], scale: &Scale, estimate: Estimate) -> Option<Fit> {
    let graded = even_sample(graded, MAX_LEARNED);
    let design = Design::new(&graded, estimate);
    let rows: Vec<_> = graded.iter().map(|&(it, grade)| (design.row(it), grade)).collect();
    let posterior = Posterior::likeliest(&rows, &design.priors())?;
    let unseen: Vec<_> = rows.iter().map(|(row, grade)| posterior.left_out(row, *grade)).collect();
    let rounding = Rounding::fit(&graded, &unseen, scale);
    Some(Fit { model: Model { weights: design.folded(posterior.mean()), rounding }, design, posterior })
}

pub(crate) fn even_sample<T: Copy>(items: &[T], most: usize) -> Vec<T> {
    let count = items.len().min(most) as u64;
    (0..count).map(|at| items[(at * items.len() as u64 / count) as usize]).collect()
}

impl Model {
    pub fn grade(&self, summary: &Description, scale: &Scale) -> f64 {
        let Weights { features, stems, passages } = &self.weights;
        let used = stems.iter().filter(|(stem, _)| summary.stems.binary_search(stem).is_ok());
        let covered = passages.iter().zip(&summary.coverage).map(|(weight, &it)| weight * f64::from(it));
        let sum = dot(features, &summary.features) + used.map(|it| it.1).chain(covered).sum::<f64>();
        self.rounding.grade(sum, summary.caution.is_some_and(Caution::holds_grade_down), scale)
    }

    pub fn named(self, reader: &Reader) -> Named {
        let (words, Weights { features, stems, passages }) = (reader.words(), self.weights);
        Named {
            features: feature_names().map(String::from).zip(features).collect(),
            words: stems.into_iter().map(|(stem, weight)| (words[stem as usize].clone(), weight)).collect(),
            passages,
            rounding: self.rounding,
        }
    }
}

impl Named {
    /// Fails with the name of the part that cannot be used. A feature that is not named weighs nothing.
    pub fn numbered(&self, reader: &mut Reader) -> Result<Model, &'static str> {
        let mut features = [0.0; FEATURE_COUNT];
        for (name, weight) in &self.features {
            features[feature_names().position(|known| known == name).ok_or("features")?] = *weight;
        }
        let stems = self.words.iter().map(|(word, weight)| Some((reader.stem_number(word)?, *weight)));
        let stems = stems.collect::<Option<_>>().ok_or("words")?;
        let weights = Weights { features, stems, passages: self.passages.clone() };
        Ok(Model { weights, rounding: self.rounding.clone() })
    }

    pub fn is_sound(&self) -> bool {
        let named = self.features.iter().chain(&self.words).map(|(_, weight)| weight);
        (1..=FEATURE_COUNT).contains(&self.features.len())
            && self.words.len() <= design::MAX_STEMS
            && (1..=MAX_PASSAGES).contains(&self.passages.len())
            && named.chain(&self.passages).all(|weight| weight.abs() <= MAX_WEIGHT)
            && self.rounding.is_sound()
    }
}

pub(crate) fn dot(weights: &[f64], values: &[f64]) -> f64 {
    weights.iter().zip(values).map(|(weight, value)| weight * value).sum()
}
