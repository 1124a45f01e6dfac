//! From a weighted sum to a grade.

use libm::exp;
use serde::{Deserialize, Serialize};

use super::Graded;
use crate::Scale;
use crate::caution::Caution;
use crate::folds::{allowed_range, median, runs_backwards};

/// On a finer scale each grade is too rare to have its own width, and sums are simply rounded.
const MAX_CUTS: usize = 24;
// Both as shares of the regression's mean error.
/// How far a cut is expected to lie from halfway between its grades.
const CUT_DEVIATION: f64 = 0.3;
/// The scale of the logistic curve that weighs the summaries near a cut.
const SOFTNESS: f64 = 0.4;
/// It takes this many doubtful summaries, graded well, to show that a teacher does not mind them.
const MIN_GRADED_WELL: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Rounding {
    range: [f64; 2],
    /// The sums at which the grade goes up a step. Teachers give some grades more readily than others.
    cuts: Vec<f64>,
    /// For a text that is copied, off topic or shuffled: from the worst grade to the median.
    doubtful_range: [f64; 2],
}

impl Rounding {
    /// `sums` has, for each graded summary, the prediction of a regression that did not see it.
    pub fn fit(graded: &[Graded], sums: &[f64], scale: &Scale) -> Self {
        let (range, step) = (allowed_range(graded, scale), scale.step());
        let pairs: Vec<_> = sums.iter().zip(graded).map(|(&sum, &(_, grade))| (sum, grade)).collect();
        let error = pairs.iter().map(|(sum, grade)| (sum - grade).abs()).sum::<f64>() / pairs.len() as f64;
        let count = Some(((range[1] - range[0]) / step).round() as usize).filter(|&it| it <= MAX_CUTS);
        let halfway = (0..count.unwrap_or(0)).map(|at| range[0] + (at as f64 + 0.5) * step);
        let cuts = halfway.map(|halfway| cut(&pairs, halfway, error.max(1e-6))).collect();

        let middle = scale.nearest(median(graded));
        let poor = if runs_backwards(graded, scale) { [middle, range[1]] } else { [range[0], middle] };
        let is_good = |value: f64| !(poor[0]..=poor[1]).contains(&scale.nearest(value));
        let held_down = graded
            .iter()
            .zip(sums)
            .filter(|&((it, _), &sum)| it.caution.is_some_and(Caution::holds_grade_down) && is_good(sum));
        let (graded_well, graded_poorly): (Vec<&Graded>, Vec<_>) =
            held_down.map(|it| it.0).partition(|it| is_good(it.1));
        let is_lenient = graded_well.len() >= MIN_GRADED_WELL && graded_well.len() > 2 * graded_poorly.len();
        Self { range, cuts, doubtful_range: if is_lenient { range } else { poor } }
    }

    pub fn grade(&self, sum: f64, is_doubtful: bool, scale: &Scale) -> f64 {
        let steps = self.cuts.iter().filter(|&&cut| sum > cut).count();
        let value = if self.cuts.is_empty() { sum } else { self.range[0] + steps as f64 * scale.step() };
        let [lowest, highest] = if is_doubtful { self.doubtful_range } else { self.range };
        scale.nearest(value.max(lowest).min(highest))
    }

    pub fn is_sound(&self) -> bool {
        let ranges = [self.range, self.doubtful_range];
        self.cuts.len() <= MAX_CUTS
            && ranges.iter().all(|[lowest, highest]| lowest <= highest)
            && ranges.iter().flatten().chain(&self.cuts).all(|it| it.is_finite())
    }
}

/// The sum at which a grade above `halfway` becomes as likely as one below, which makes the mean absolute
/// error least. It is the mode of a logistic model's posterior, found by bisection.
fn cut(pairs: &[(f64, f64)], halfway: f64, error: f64) -> f64 {
    let (softness, deviation) = (SOFTNESS * error, CUT_DEVIATION * error);
    let above = pairs.iter().filter(|&&(_, grade)| grade > halfway).count() as f64;
    let (mut cut, mut reach) = (halfway, 2.0 * error);
    for _ in 0..12 {
        let expected: f64 = pairs.iter().map(|(sum, _)| 1.0 / (1.0 + exp((cut - sum) / softness))).sum();
        let slope = (expected - above) / softness - (cut - halfway) / (deviation * deviation);
        cut += reach.copysign(slope);
        reach /= 2.0;
    }
    cut
}
