//! How well a grader does on grades that it was not shown.

use serde::{Deserialize, Serialize};
use sumlens_engine::limits::grouped;

use crate::Scale;
use crate::fit::MAX_LEARNED;

/// With fewer grades, the error itself is very uncertain.
const ENOUGH_GRADES: usize = 20;
const MAX_LABELS: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The grades that were used.
    pub graded: usize,
    pub method: Errors,
    /// For a straight line through the square root of the number of words.
    pub length_alone: Errors,
    /// Of the mean absolute errors, in the plural.
    pub unit: String,
    /// The grades from the lowest, or bands of them if there are more than 13.
    pub labels: Vec<String>,
    /// A row for each label that the teacher gave, and a column for each that was suggested.
    pub confusion: Vec<Vec<usize>>,
    /// What may be concluded, in plain sentences.
    pub verdict: String,
    /// Giving everyone the middle grade would do as well.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_uninformative: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Errors {
    pub mean_absolute: f64,
    /// The share of suggestions that are the teacher's grade, from 0 to 1.
    pub exact: f64,
    /// The share that are at most one [step](Scale::step) from it.
    pub adjacent: f64,
}

/// Cross-validated guesses, one of each kind for each grade.
pub(crate) struct Guesses<'a> {
    pub method: &'a [f64],
    pub length_alone: &'a [f64],
    pub median: &'a [f64],
}

impl Report {
    pub(crate) fn new(grades: &[f64], guesses: &Guesses, scale: &Scale, runs_backwards: bool) -> Self {
        let misses = |guesses: &[f64]| -> Vec<f64> {
            grades.iter().zip(guesses).map(|(a, b)| (a - b).abs()).collect()
        };
        let [ours, length, median] = [guesses.method, guesses.length_alone, guesses.median].map(misses);
        let bands = scale.bands();
        let mut confusion = vec![vec![0; bands.labels.len()]; bands.labels.len()];
        for (&grade, &guess) in grades.iter().zip(guesses.method) {
            confusion[bands.index(grade)][bands.index(guess)] += 1;
        }
        let mut verdict = format!(
            "On grades that it was not shown, the grader is off by {:.2} {} on average, {}.",
            mean(&ours),
            scale.unit(),
            comparison(&ours, &length, &median)
        );
        if grades.len() < ENOUGH_GRADES {
            verdict += &format!(
                " With only {} grades that is a rough figure; aim for {ENOUGH_GRADES}.",
                grades.len()
            );
        }
        if grades.len() > MAX_LEARNED {
            verdict += &format!(" It learned from an even sample of {} of the grades.", grouped(MAX_LEARNED));
        }
        if runs_backwards {
            verdict += &format!(" It takes {} for the best grade.", scale.spell(scale.range()[0]));
        }
        Self {
            graded: grades.len(),
            method: Errors::new(&ours, scale.step()),
            length_alone: Errors::new(&length, scale.step()),
            unit: scale.unit().into(),
            labels: bands.labels,
            confusion,
            verdict,
            is_uninformative: mean(&ours) >= mean(&median),
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        let size = self.labels.len();
        let total = self.confusion.iter().flatten().try_fold(0_usize, |sum, &count| sum.checked_add(count));
        (1..=MAX_LABELS).contains(&size)
            && self.confusion.len() == size
            && self.confusion.iter().all(|row| row.len() == size)
            && total == Some(self.graded)
            && self.method.is_sound()
            && self.length_alone.is_sound()
    }
}

impl Errors {
    fn new(misses: &[f64], step: f64) -> Self {
        let within = |steps: f64| {
            misses.iter().filter(|&&it| it < (steps + 0.5) * step).count() as f64 / misses.len() as f64
        };
        Self { mean_absolute: mean(misses), exact: within(0.0), adjacent: within(1.0) }
    }

    fn is_sound(self) -> bool {
        (0.0..f64::INFINITY).contains(&self.mean_absolute)
            && [self.exact, self.adjacent].iter().all(|share| (0.0..=1.0).contains(share))
    }
}

fn comparison(ours: &[f64], length: &[f64], median: &[f64]) -> String {
    let gains: Vec<_> = length.iter().zip(ours).map(|(length, ours)| length - ours).collect();
    let gain = mean(&gains);
    let squares: Vec<_> = gains.iter().map(|it| (it - gain) * (it - gain)).collect();
    let standard_error = (mean(&squares) / (gains.len() - 1) as f64).sqrt();
    let by_length = format!("going by length alone ({:.2})", mean(length));
    if mean(ours) >= mean(median) {
        format!("no better than giving everyone the middle grade ({:.2}), so do not rely on it", mean(median))
    } else if gain < 1e-9 {
        format!("no better than {by_length}")
    } else if gain < 2.0 * standard_error {
        format!("better than {by_length}, though by so little that it could be chance")
    } else {
        format!("clearly better than {by_length}")
    }
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(method: [f64; 5], length_alone: [f64; 5]) -> Report {
        let guesses = Guesses { method: &method, length_alone: &length_alone, median: &[2.0; 5] };
        Report::new(&[1.0, 1.0, 2.0, 3.0, 3.0], &guesses, &Scale::read(&["1", "3"], None).unwrap(), false)
    }

    #[test]
    fn errors_and_confusion_are_as_counted_by_hand() {
        let report = report([1.0, 3.0, 2.0, 2.0, 3.0], [3.0, 3.0, 2.0, 2.0, 3.0]);
        assert_eq!(report.method, Errors { mean_absolute: 0.6, exact: 0.6, adjacent: 0.8 });
        assert_eq!(report.length_alone, Errors { mean_absolute: 1.0, exact: 0.4, adjacent: 0.6 });
        assert_eq!(report.confusion, [[1, 0, 1], [0, 1, 0], [0, 1, 1]]);
        // A gain of 0.4 with a standard error of 0.4.
        assert!(report.verdict.contains("could be chance. With only 5 grades"), "{}", report.verdict);
    }

    #[test]
    fn the_verdict_is_frank() {
        let right = [1.0, 1.0, 2.0, 3.0, 3.0];
        assert!(report(right, right).verdict.contains("no better than going by length"));
        assert!(report([2.0; 5], [3.0; 5]).verdict.contains("do not rely on it"));
        assert!(report([2.0; 5], [3.0; 5]).is_uninformative && !report(right, right).is_uninformative);
        assert!(report(right, [2.0; 5]).verdict.contains("clearly better"));
    }
}
