//! Naive Bayes and support vector machines, which both come to one weight for each column.

use serde::{Deserialize, Serialize};
use smartcore::linalg::basic::matrix::DenseMatrix;
use smartcore::naive_bayes::multinomial::MultinomialNB;

use crate::features::Sparse;
use crate::scale::{are_sound, shuffle};

/// The price of an error, C.
const COST: f64 = 1.0;
/// Descent ends when no example's margin moves more in a pass.
const TOLERANCE: f64 = 1e-3;
const MAX_PASSES: usize = 1000;
/// Regression ignores errors up to this, ε.
const TUBE: f64 = 1e-3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Linear {
    weights: Vec<f64>,
    bias: f64,
}

impl Linear {
    /// It scores everything 0.
    pub fn zero(columns: usize) -> Self {
        Self { weights: vec![0.0; columns], bias: 0.0 }
    }

    /// Multinomial, with Laplace smoothing. Its score is the log odds. Both classes must have examples.
    pub fn naive_bayes(counts: &[Sparse], is_above: &[bool], columns: usize) -> Option<Self> {
        // Each class's totals are all that it learns from, and far smaller than a dense row for each example.
        let (mut totals, mut sizes) = (vec![vec![0_u64; columns]; 2], [0.0; 2]);
        for (row, &class) in counts.iter().zip(is_above) {
            sizes[usize::from(class)] += 1.0;
            row.iter().for_each(|&(column, count)| totals[usize::from(class)][column] += count as u64);
        }
        let totals = DenseMatrix::from_2d_vec(&totals).ok()?;
        let fitted = MultinomialNB::fit(&totals, &vec![0_u32, 1], Default::default()).ok()?;
        let [below, above] = &fitted.feature_log_prob()[..] else { return None };
        // The library's logarithms are the platform's, whose last bits differ.
        let rounded = |log: &f64| f64::from(*log as f32);
        let weights = above.iter().zip(below).map(|(above, below)| rounded(above) - rounded(below));
        Some(Self { weights: weights.collect(), bias: libm::log(sizes[1] / sizes[0]) })
    }

    /// With the hinge loss. Its score is ±1 on the margins.
    pub fn svm(rows: &[Sparse], is_above: &[bool], columns: usize) -> Self {
        let aims: Vec<_> =
            is_above.iter().map(|&it| if it { (1.0, 0.0, COST) } else { (-1.0, -COST, 0.0) }).collect();
        Self::descend(rows, &aims, 0.0, columns)
    }

    /// With the ε-insensitive loss.
    pub fn svm_regression(rows: &[Sparse], targets: &[f64], columns: usize) -> Self {
        let aims: Vec<_> = targets.iter().map(|&target| (target, -COST, COST)).collect();
        Self::descend(rows, &aims, TUBE, columns)
    }

    /// Dual coordinate descent, the method of LIBLINEAR. The weights are Σ βᵢxᵢ, and the bias is the weight
    /// of a constant 1. An aim is an example's target and the bounds of its β.
    fn descend(rows: &[Sparse], aims: &[(f64, f64, f64)], tube: f64, columns: usize) -> Self {
        let squares: Vec<_> = rows.iter().map(|row| 1.0 + squared_length(row)).collect();
        let (mut it, mut betas) = (Self::zero(columns), vec![0.0; rows.len()]);
        let (mut order, mut random) = (Vec::from_iter(0..rows.len()), fastrand::Rng::with_seed(1));
        for _ in 0..MAX_PASSES {
            shuffle(&mut order, &mut random);
            let mut largest_move = 0.0_f64;
            for &index in &order {
                let (target, least, most) = aims[index];
                let free = betas[index] + (target - it.score(&rows[index])) / squares[index];
                let shrunk = (free.abs() - tube / squares[index]).max(0.0).copysign(free);
                let step = shrunk.clamp(least, most) - betas[index];
                if step != 0.0 {
                    betas[index] += step;
                    it.bias += step;
                    rows[index].iter().for_each(|&(column, value)| it.weights[column] += step * value);
                    largest_move = largest_move.max(step.abs() * squares[index]);
                }
            }
            if largest_move < TOLERANCE {
                break;
            }
        }
        it
    }

    pub fn score(&self, row: &Sparse) -> f64 {
        self.bias + row.iter().map(|&(column, value)| self.weights[column] * value).sum::<f64>()
    }

    pub fn is_sound(&self, columns: usize) -> bool {
        self.weights.len() == columns && are_sound(self.weights.iter().chain([&self.bias]))
    }
}

/// ln((1 + n) / (1 + the rows that have the column)) + 1.
pub(crate) fn inverse_frequencies<'a>(rows: impl Iterator<Item = &'a Sparse>, columns: usize) -> Vec<f64> {
    let (mut all, mut having) = (1.0, vec![1.0; columns]);
    for row in rows {
        all += 1.0;
        row.iter().for_each(|&(column, _)| having[column] += 1.0);
    }
    having.into_iter().map(|having| libm::log(all / having) + 1.0).collect()
}

/// Scaled to a length of 1.
pub(crate) fn tf_idf(counts: &Sparse, inverse_frequencies: &[f64]) -> Sparse {
    let mut row: Sparse = counts.iter().map(|&(at, count)| (at, count * inverse_frequencies[at])).collect();
    let length = squared_length(&row).sqrt().max(1.0);
    row.iter_mut().for_each(|(_, value)| *value /= length);
    row
}

fn squared_length(row: &Sparse) -> f64 {
    row.iter().map(|(_, value)| value * value).sum()
}

#[cfg(test)]
mod tests {
    //! Expected values are scikit-learn 1.9's.

    use super::*;

    const IS_ABOVE: [bool; 6] = [true, true, true, false, false, true];

    fn counts() -> Vec<Sparse> {
        let sparse = |row: [u8; 3]| (0..).zip(row.map(f64::from)).filter(|it| it.1 > 0.0).collect();
        [[2, 1, 0], [1, 0, 0], [3, 1, 1], [0, 2, 1], [0, 0, 2], [1, 1, 3]].map(sparse).into()
    }

    fn weighted() -> Vec<Sparse> {
        let frequencies = inverse_frequencies(counts().iter(), 3);
        counts().iter().map(|row| tf_idf(row, &frequencies)).collect()
    }

    fn assert_scores(model: &Linear, rows: &[Sparse], expected: [f64; 6], tolerance: f64) {
        let scores: Vec<_> = rows.iter().map(|row| model.score(row)).collect();
        assert!(scores.iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance), "{scores:?}");
    }

    #[test]
    fn naive_bayes_gives_the_log_odds_of_multinomial_nb() {
        let expected = [2.878397, 2.018817, 3.673438, -0.769661, -0.368109, -0.039158];
        assert_scores(&Linear::naive_bayes(&counts(), &IS_ABOVE, 3).unwrap(), &counts(), expected, 1e-5);
    }

    #[test]
    fn the_svm_equals_linear_svc_with_the_hinge_loss() {
        let expected = [1.0, 1.254922, 0.980485, -0.332374, -0.215368, 0.093867];
        assert_scores(&Linear::svm(&weighted(), &IS_ABOVE, 3), &weighted(), expected, 5e-3);
    }

    #[test]
    fn regression_equals_linear_svr() {
        let model = Linear::svm_regression(&weighted(), &[0.9, 0.4, 1.0, 0.3, 0.0, 0.6], 3);
        assert_scores(&model, &weighted(), [0.899, 0.845934, 0.848641, 0.301, 0.001, 0.339126], 5e-3);
    }

    #[test]
    fn rare_words_weigh_more() {
        // Of two rows, both have the first word and one the second: 1 and 1 + ln(3 / 2).
        let rows = [vec![(0, 2.0), (1, 1.0)], vec![(0, 1.0)]];
        let row = tf_idf(&rows[0], &inverse_frequencies(rows.iter(), 2));
        assert!((row[1].1 / row[0].1 - 1.405465 / 2.0).abs() < 1e-6);
        assert!((squared_length(&row) - 1.0).abs() < 1e-12);
    }
}
