//! Cross-validation, and the plain guesses that a grader is measured against.

use libm::sqrt;

use crate::Scale;
use crate::fit::{Estimate, Graded};
use crate::reader::Description;

pub(crate) const FOLDS: usize = 10;

/// For each graded summary, the guess of a model that `learn` made without it. Summaries are dealt to the
/// folds in turn, so that a table sorted by grade gives every fold its share of each.
pub(crate) fn cross_validate<Guess: Fn(&Description) -> f64>(
    graded: &[Graded],
    mut learn: impl FnMut(&[Graded]) -> Option<Guess>,
) -> Option<Vec<f64>> {
    let mut guesses = vec![0.0; graded.len()];
    for fold in 0..FOLDS.min(graded.len()) {
        let others = graded.iter().enumerate().filter(|(at, _)| at % FOLDS != fold);
        let guess = learn(&others.map(|(_, &it)| it).collect::<Vec<_>>())?;
        (fold..graded.len()).step_by(FOLDS).for_each(|at| guesses[at] = guess(graded[at].0));
    }
    Some(guesses)
}

/// A straight line through the square root of the number of words.
pub(crate) fn by_length<'a>(graded: &[Graded], scale: &'a Scale) -> impl Fn(&Description) -> f64 + use<'a> {
    let size = |summary: &Description| sqrt(summary.words as f64);
    let ((base, slope), [lowest, highest]) = (line(graded, size), allowed_range(graded, scale));
    move |summary| scale.nearest((base + slope * size(summary)).max(lowest).min(highest))
}

pub(crate) fn median(graded: &[Graded]) -> f64 {
    let mut grades: Vec<_> = graded.iter().map(|&(_, grade)| grade).collect();
    grades.sort_unstable_by(f64::total_cmp);
    grades[(grades.len() - 1) / 2]
}

/// Unless the scale's ends were stated, a grade beyond those given might not exist.
pub(crate) fn allowed_range(graded: &[Graded], scale: &Scale) -> [f64; 2] {
    let end = |pick: fn(f64, f64) -> f64| graded.iter().map(|it| it.1).reduce(pick).unwrap_or_default();
    let ends = if scale.is_stated() { scale.range() } else { [end(f64::min), end(f64::max)] };
    ends.map(|end| scale.nearest(end))
}

/// Whether the teacher gives the lower values to what seem the better summaries.
pub(crate) fn runs_backwards(graded: &[Graded], scale: &Scale) -> bool {
    scale.may_run_backwards() && line(graded, |summary| Estimate::built_in().blend(summary)).1 < 0.0
}

/// The base and the slope, by least squares.
fn line(graded: &[Graded], input: impl Fn(&Description) -> f64) -> (f64, f64) {
    let points: Vec<_> = graded.iter().map(|&(summary, grade)| (input(summary), grade)).collect();
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / points.len() as f64
    };
    let (mean_x, mean_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let variance = mean(&|x, _| (x - mean_x) * (x - mean_x));
    let slope = if variance > 1e-12 { mean(&|x, y| (x - mean_x) * (y - mean_y)) / variance } else { 0.0 };
    (mean_y - slope * mean_x, slope)
}
