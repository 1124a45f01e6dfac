//! Least squares and counting. Nothing here is random.

use std::array;

use crate::data::{Sample, Topic};
use crate::model::{Model, Regression};
use crate::order::{self, KINDS};

/// Keeps the weights of features that rise together from growing against each other.
const RIDGE: f64 = 3.0;
/// Added to the seen and the expected count of each pair of kinds, so that rare pairs say little.
const SMOOTHING: f64 = 5.0;

/// A source, and a model fitted without it.
pub struct Fold<'a> {
    pub unseen: &'a Topic,
    pub training: Vec<&'a Sample>,
    pub model: Model,
}

pub fn folds(topics: &[Topic]) -> Vec<Fold<'_>> {
    let fold = |(left_out, unseen)| {
        let others = topics.iter().take(left_out).chain(topics.iter().skip(left_out + 1));
        let training: Vec<&Sample> = others.flat_map(|topic| &topic.samples).collect();
        Fold { unseen, model: model(&training), training }
    };
    topics.iter().enumerate().map(fold).collect()
}

pub fn model(samples: &[&Sample]) -> Model {
    let [content, wording] = [0, 1].map(|scale| {
        let scores = sorted_scores(samples, scale);
        // Rounded inwards, so that the range as written stays inside the raters'.
        let range = [(scores[0] * 100.0).ceil() / 100.0, (scores[scores.len() - 1] * 100.0).floor() / 100.0];
        let rows = samples.iter().map(|sample| (sample.measures.features, sample.scores[scale]));
        Regression { weights: least_squares(rows), range }
    });
    Model { content, wording, order: order_table(samples) }
}

pub fn thirds(samples: &[&Sample], scale: usize) -> [f64; 2] {
    let scores = sorted_scores(samples, scale);
    [1, 2].map(|third| (scores[scores.len() * third / 3] * 100.0).round() / 100.0)
}

fn sorted_scores(samples: &[&Sample], scale: usize) -> Vec<f64> {
    let mut scores: Vec<f64> = samples.iter().map(|sample| sample.scores[scale]).collect();
    scores.sort_by(f64::total_cmp);
    scores
}

/// Ridge regression, where the first input is the constant and goes free.
pub fn least_squares<const N: usize>(rows: impl Iterator<Item = ([f64; N], f64)>) -> [f64; N] {
    let mut left = [[0.0; N]; N];
    let mut right = [0.0; N];
    for (inputs, target) in rows {
        for i in 0..N {
            left[i] = array::from_fn(|j| left[i][j] + inputs[i] * inputs[j]);
            right[i] += inputs[i] * target;
        }
    }
    (1..N).for_each(|i| left[i][i] += RIDGE);
    // The matrix is positive definite, so elimination needs no exchange of rows.
    for pivot in 0..N {
        for i in (0..N).filter(|&i| i != pivot) {
            let factor = left[i][pivot] / left[pivot][pivot];
            left[i] = array::from_fn(|j| left[i][j] - factor * left[pivot][j]);
            right[i] -= factor * right[pivot];
        }
    }
    array::from_fn(|i| right[i] / left[i][i])
}

fn order_table(samples: &[&Sample]) -> order::Table {
    let mut seen = [[0.0; KINDS]; KINDS];
    for pair in samples.iter().flat_map(|sample| sample.measures.kinds.windows(2)) {
        seen[pair[0]][pair[1]] += 1.0;
    }
    let as_first = seen.map(|row| row.iter().sum::<f64>());
    let as_second: [f64; KINDS] = array::from_fn(|second| seen.iter().map(|row| row[second]).sum());
    let total: f64 = as_first.iter().sum();
    array::from_fn(|first| {
        array::from_fn(|second| {
            let expected = as_first[first] * as_second[second] / total;
            let nats = libm::log((seen[first][second] + SMOOTHING) / (expected + SMOOTHING));
            (nats * order::STEPS_PER_NAT).round() as i8
        })
    })
}
