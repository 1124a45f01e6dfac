//! The whole grader, and its training on out-of-fold predictions.

use serde::{Deserialize, Serialize};

use crate::error::check_grades;
use crate::features::{Describer, bag};
use crate::first_stage::{FirstStage, OUTPUTS};
use crate::neighbours::Neighbours;
use crate::network::Network;
use crate::scale::shuffle;
use crate::{Config, Error, Example, FinalClassifier};

const FOLDS: usize = 5;
/// The number of fits: a first stage on all the data, without each fold and without each pair of folds; a final
/// stage on all the data and without each fold.
const FITS: usize = FOLDS * (FOLDS + 1) / 2 + 1 + FOLDS + 1;

/// A trained grader. Its only words are the source's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Model {
    config: Config,
    bag: Vec<String>,
    first_stage: FirstStage,
    final_stage: FinalStage,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum FinalStage {
    Network(Network),
    Neighbours(Neighbours),
}

/// Learns from [`MIN_EXAMPLES`](crate::MIN_EXAMPLES) to [`MAX_EXAMPLES`](crate::MAX_EXAMPLES) graded
/// summaries of `source`. Beside the model comes, for each, the unrounded grade from a model that never saw
/// it. `progress` is told the share of the work that is done, up to 1.
pub fn train(
    source: &str,
    examples: &[Example],
    grades: &[f64],
    config: &Config,
    progress: &mut dyn FnMut(f64),
) -> Result<(Model, Vec<f64>), Error> {
    check_grades(examples.len(), grades)?;
    let bag = bag(source, config)?;
    let mut describer = Describer::new(source, &bag, config);
    let features: Vec<_> = examples.iter().map(|example| describer.describe(example)).collect();
    let mut folds: Vec<_> = (0..examples.len()).map(|index| index % FOLDS).collect();
    shuffle(&mut folds, &mut fastrand::Rng::with_seed(1));
    let split = |held_out: &[usize]| -> (Vec<_>, Vec<_>) {
        (0..examples.len()).partition(|&index| !held_out.contains(&folds[index]))
    };
    let mut fits = 0;
    let mut report = || {
        fits += 1;
        progress(f64::from(fits) / FITS as f64);
    };
    let fit_first = |kept: &[usize]| {
        let (features, grades): (Vec<_>, Vec<_>) = kept.iter().map(|&it| (&features[it], grades[it])).unzip();
        FirstStage::fit(&features, &grades, bag.len(), config.binary_classifier)
    };

    // outputs[fold][example] comes from a first stage that saw neither that fold nor the example's own.
    let mut outputs = vec![vec![Vec::new(); examples.len()]; FOLDS];
    for (one, other) in (0..FOLDS).flat_map(|one| (one..FOLDS).map(move |other| (one, other))) {
        let (kept, held_out) = split(&[one, other]);
        let stage = fit_first(&kept);
        for index in held_out {
            outputs[if folds[index] == one { other } else { one }][index] = stage.outputs(&features[index]);
        }
        report();
    }

    let mut estimates = vec![0.0; examples.len()];
    for (fold, outputs) in outputs.iter().enumerate() {
        let (kept, held_out) = split(&[fold]);
        let (rows, grades): (Vec<_>, Vec<_>) =
            kept.iter().map(|&it| (outputs[it].clone(), grades[it])).unzip();
        let stage = FinalStage::fit(&rows, &grades, config.final_classifier);
        let predicted = stage.predict(held_out.iter().map(|&index| outputs[index].clone()));
        held_out.into_iter().zip(predicted).for_each(|(index, grade)| estimates[index] = grade);
        report();
    }

    let first_stage = fit_first(&split(&[]).0);
    report();
    let rows: Vec<_> = folds.iter().enumerate().map(|(index, &fold)| outputs[fold][index].clone()).collect();
    let final_stage = FinalStage::fit(&rows, grades, config.final_classifier);
    report();
    Ok((Model { config: *config, bag, first_stage, final_stage }, estimates))
}

impl Model {
    /// An unrounded grade for each summary, within the range of those that it learned from.
    ///
    /// # Panics
    /// Only if the model was read from somewhere and fails [`Self::check`].
    pub fn predict(&self, source: &str, examples: &[Example]) -> Vec<f64> {
        let mut describer = Describer::new(source, &self.bag, &self.config);
        self.final_stage.predict(examples.iter().map(|it| self.first_stage.outputs(&describer.describe(it))))
    }

    /// Refuses a model whose parts do not fit together, or whose numbers could give no grade.
    pub fn check(&self) -> Result<(), Error> {
        if !self.bag.is_sorted_by(|a, b| a < b) {
            return Err(Error::Damaged("list of words"));
        }
        self.first_stage.check(self.bag.len())?;
        let is_sound = match &self.final_stage {
            FinalStage::Network(network) => network.is_sound(OUTPUTS),
            FinalStage::Neighbours(neighbours) => neighbours.is_sound(OUTPUTS),
        };
        is_sound.then_some(()).ok_or(Error::Damaged("final classifier"))
    }
}

impl FinalStage {
    fn fit(rows: &[Vec<f64>], grades: &[f64], classifier: FinalClassifier) -> Self {
        match classifier {
            FinalClassifier::Network => Self::Network(Network::fit(rows, grades)),
            FinalClassifier::Neighbours => Self::Neighbours(Neighbours::fit(rows, grades)),
        }
    }

    fn predict(&self, rows: impl Iterator<Item = Vec<f64>>) -> Vec<f64> {
        match self {
            Self::Network(network) => rows.map(|row| network.predict(&row)).collect(),
            Self::Neighbours(neighbours) => neighbours.predict(rows),
        }
    }
}
