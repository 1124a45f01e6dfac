//! The paired permutation test: how often flipping signs gives a sum at least as far from 0.

use fastrand::Rng;

use crate::paired::Test;
use crate::sample::average;

/// The observed signs count as one of them, so a sampled p-value is never below 1 in this many.
pub(crate) const PERMUTATIONS: usize = 10_000;
const MAX_EXACT: usize = 16;

/// The statistic is the mean difference.
pub(crate) fn permutation(differences: &[f64], seed: u64) -> Test {
    // Flipping a zero changes nothing.
    let moving: Vec<f64> = differences.iter().copied().filter(|&it| it != 0.0).collect();
    // Sums that are equal on paper must count as equal, in whatever order they were added.
    let rounding = 1e-10 * moving.iter().map(|it| it.abs()).sum::<f64>();
    let observed = moving.iter().sum::<f64>();
    let is_exact = moving.len() <= MAX_EXACT;
    let mut sums = if is_exact { every_sum(&moving) } else { sampled_sums(&moving, seed) };
    if !is_exact {
        sums.push(observed);
    }
    let as_extreme = sums.iter().filter(|sum| sum.abs() >= observed.abs() - rounding).count();
    Test { statistic: average(differences), p: as_extreme as f64 / sums.len() as f64, is_exact }
}

/// The sum under each of the 2ⁿ choices of signs.
fn every_sum(values: &[f64]) -> Vec<f64> {
    let mut sums = Vec::with_capacity(1 << values.len());
    sums.push(0.0);
    for value in values {
        for place in 0..sums.len() {
            sums.push(sums[place] - value);
            sums[place] += value;
        }
    }
    sums
}

/// One random byte picks the signs of eight values, from a table of their sums.
fn sampled_sums(values: &[f64], seed: u64) -> Vec<f64> {
    let mut random = Rng::with_seed(seed);
    let mut sums = vec![0.0; PERMUTATIONS - 1];
    for block in values.chunks(64) {
        let tables: Vec<Vec<f64>> = block.chunks(8).map(every_sum).collect();
        for sum in &mut sums {
            let mut bits = random.u64(..);
            for table in &tables {
                *sum += table[bits as usize & (table.len() - 1)];
                bits >>= 8;
            }
        }
    }
    sums
}
