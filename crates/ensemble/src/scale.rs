//! Puts grades and inputs on scales that the learners can use.

use serde::{Deserialize, Serialize};

/// No number in a model is larger, so that no sum of their products overflows.
pub(crate) const MAX_MAGNITUDE: f64 = 1e12;
/// An input that varies less is taken for a constant.
const MIN_SPREAD: f64 = 1e-9;

pub(crate) fn are_sound<'a>(numbers: impl IntoIterator<Item = &'a f64>) -> bool {
    numbers.into_iter().all(|number| number.abs() <= MAX_MAGNITUDE)
}

/// From the lowest of some grades, or other values, to the highest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Range {
    low: f64,
    high: f64,
}

impl Range {
    pub fn of(grades: &[f64]) -> Self {
        let extreme = |pick: fn(f64, f64) -> f64| grades.iter().copied().reduce(pick).unwrap_or_default();
        Self { low: extreme(f64::min), high: extreme(f64::max) }
    }

    /// From 0 to 1.
    pub fn share(self, grade: f64) -> f64 {
        if self.high > self.low { (grade - self.low) / (self.high - self.low) } else { 0.0 }
    }

    pub fn grade(self, share: f64) -> f64 {
        self.limit(self.low + share * (self.high - self.low))
    }

    pub fn limit(self, grade: f64) -> f64 {
        grade.max(self.low).min(self.high)
    }

    pub fn is_sound(self) -> bool {
        are_sound(&[self.low, self.high]) && self.low <= self.high
    }
}

/// Gives each input a mean of 0 and a range 2 wide.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scaler {
    means: Vec<f64>,
    factors: Vec<f64>,
}

impl Scaler {
    pub fn fit(rows: &[Vec<f64>]) -> Self {
        let column = |column: usize| {
            let values: Vec<_> = rows.iter().map(|row| row[column]).collect();
            let Range { low, high } = Range::of(&values);
            let factor = if high - low > MIN_SPREAD { 2.0 / (high - low) } else { 0.0 };
            (values.iter().sum::<f64>() / values.len() as f64, factor)
        };
        let (means, factors) = (0..rows.first().map_or(0, Vec::len)).map(column).unzip();
        Self { means, factors }
    }

    pub fn inputs(&self) -> usize {
        self.means.len()
    }

    pub fn scaled(&self, row: &[f64]) -> Vec<f64> {
        row.iter()
            .zip(&self.means)
            .zip(&self.factors)
            .map(|((x, mean), factor)| (x - mean) * factor)
            .collect()
    }

    pub fn is_sound(&self, inputs: usize) -> bool {
        [&self.means, &self.factors].iter().all(|list| list.len() == inputs && are_sound(*list))
    }
}

/// The same on every platform, which `Rng::shuffle` is not: it draws numbers as wide as a pointer.
pub(crate) fn shuffle<T>(items: &mut [T], random: &mut fastrand::Rng) {
    for last in 1..items.len() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
