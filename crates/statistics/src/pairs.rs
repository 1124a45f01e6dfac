//! Every system against every other, with Holm's correction.

use serde::{Deserialize, Serialize};

use crate::paired::{differences, t_test};
use crate::permutation::permutation;
use crate::sample::{average, is_usable, order_by};

/// The pairs grow with the square of the systems, so callers refuse more.
pub const MAX_SYSTEMS: usize = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct System {
    pub name: String,
    /// A place for each document, in the same order for every system.
    pub scores: Vec<Option<f64>>,
}

impl System {
    pub fn new(name: impl Into<String>, mut scores: Vec<Option<f64>>) -> Self {
        for score in &mut scores {
            *score = score.filter(|&score| is_usable(score));
        }
        Self { name: name.into(), scores }
    }

    /// The scores that are there.
    pub fn present(&self) -> Vec<f64> {
        self.scores.iter().flatten().copied().collect()
    }

    /// Both systems' scores on the documents that both have.
    pub fn shared_with(&self, other: &Self) -> (Vec<f64>, Vec<f64>) {
        self.scores.iter().zip(&other.scores).filter_map(|(a, b)| a.zip(*b)).unzip()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pair {
    /// Places in the list of systems.
    pub a: usize,
    pub b: usize,
    /// How many both have a score for.
    pub documents: usize,
    /// The mean of `a` less `b` on those; needs one document.
    pub difference: Option<f64>,
    /// Of the paired t-test or, where the differences do not vary, of the permutation test; needs two.
    pub p: Option<f64>,
    /// Corrected for all the pairs that have a `p`.
    pub adjusted_p: Option<f64>,
}

/// Each pair once, with `a < b`.
///
/// The test is the paired t-test. It concerns the mean, which is what tables report; it is linear in the
/// documents; and unlike a sampled p-value, its own can be small enough to survive any correction.
pub fn all_pairs(systems: &[System], seed: u64) -> Vec<Pair> {
    let places = (0..systems.len()).flat_map(|a| (a + 1..systems.len()).map(move |b| (a, b)));
    let mut pairs: Vec<Pair> = places.map(|(a, b)| pair(systems, a, b, seed)).collect();
    adjust(&mut pairs);
    pairs
}

/// Corrects each pair for all those that have a `p`.
pub(crate) fn adjust(pairs: &mut [Pair]) {
    let tested = pairs.iter().filter(|pair| pair.p.is_some()).count();
    let order = order_by(pairs.len(), &|place| pairs[place].p.unwrap_or(f64::INFINITY));
    // Holm: the k-th smallest p, from 0, is multiplied by (tested − k), and never falls below an earlier one.
    let mut floor = 0.0_f64;
    for (smaller, place) in order.into_iter().enumerate() {
        let Some(p) = pairs[place].p else { break };
        floor = floor.max(p * (tested - smaller) as f64).min(1.0);
        pairs[place].adjusted_p = Some(floor);
    }
}

/// One pair, as if it were the only one.
pub(crate) fn pair(systems: &[System], a: usize, b: usize, seed: u64) -> Pair {
    let (first, second) = systems[a].shared_with(&systems[b]);
    let differences = differences(&first, &second);
    let documents = differences.len();
    let test = || t_test(&differences).unwrap_or_else(|| permutation(&differences, seed));
    let p = (documents > 1).then(|| test().p);
    Pair { a, b, documents, difference: (documents > 0).then(|| average(&differences)), p, adjusted_p: p }
}
