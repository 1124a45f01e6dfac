//! Three two-sided tests of two lists of scores for the same documents.

use serde::{Deserialize, Serialize};

use crate::bootstrap::{Mean, mean};
use crate::histogram::{Histogram, histogram};
use crate::permutation::permutation;
use crate::sample::{average, centred, is_usable, sum_of_squares, usable_pairs};
use crate::tails::t_tail;
use crate::wilcoxon::wilcoxon;

const BINS: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Test {
    pub statistic: f64,
    pub p: f64,
    /// Whether `p` comes from counting every choice of signs, and not from a curve or a sample.
    pub is_exact: bool,
}

/// Differences are `a` less `b`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Paired {
    pub difference: Mean,
    pub a_higher: usize,
    pub b_higher: usize,
    pub ties: usize,
    /// Needs differences that vary.
    pub t: Option<Test>,
    /// Needs a difference other than 0.
    pub wilcoxon: Option<Test>,
    pub permutation: Option<Test>,
    pub differences: Histogram,
}

/// Tests the places where both lists have a score; `None` if there is no such place.
pub fn paired(a: &[f64], b: &[f64], seed: u64) -> Option<Paired> {
    let (a, b) = usable_pairs(a, b);
    let differences = differences(&a, &b);
    let count = |is_counted: fn(f64) -> bool| differences.iter().filter(|&&it| is_counted(it)).count();
    Some(Paired {
        difference: mean(&differences, seed)?,
        a_higher: count(|it| it > 0.0),
        b_higher: count(|it| it < 0.0),
        ties: count(|it| it == 0.0),
        t: t_test(&differences),
        wilcoxon: wilcoxon(&differences),
        permutation: Some(permutation(&differences, seed)),
        differences: histogram(&differences, BINS),
    })
}

pub(crate) fn differences(a: &[f64], b: &[f64]) -> Vec<f64> {
    a.iter().zip(b).map(|(a, b)| a - b).filter(|&it| is_usable(it)).collect()
}

pub(crate) fn t_test(differences: &[f64]) -> Option<Test> {
    let degrees = differences.len().checked_sub(1).filter(|&degrees| degrees > 0)?;
    let mean = average(differences);
    let deviation = (sum_of_squares(&centred(differences)) / degrees as f64).sqrt();
    // 0.3 − 0.2 and 0.4 − 0.3 differ in their last bits, which is no spread to divide by.
    (deviation > 1e-12 * mean.abs()).then(|| {
        let statistic = mean / deviation * (differences.len() as f64).sqrt();
        Test { statistic, p: t_tail(statistic, degrees), is_exact: false }
    })
}
