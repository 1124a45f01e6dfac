//! Wilcoxon's signed-rank test.

use crate::paired::Test;
use crate::sample::Ranking;
use crate::tails::normal_tail;

const MAX_EXACT: usize = 50;

/// The statistic is the smaller of the two rank sums. Zeros are dropped; `None` if nothing else is there.
pub(crate) fn wilcoxon(differences: &[f64]) -> Option<Test> {
    let differences: Vec<f64> = differences.iter().copied().filter(|&it| it != 0.0).collect();
    if differences.is_empty() {
        return None;
    }
    let sizes: Vec<f64> = differences.iter().map(|it| it.abs()).collect();
    let Ranking { ranks, runs, .. } = Ranking::of(&sizes);
    let n = sizes.len() as f64;
    let total = n * (n + 1.0) / 2.0;
    let positive =
        ranks.iter().zip(&differences).filter(|(_, it)| **it > 0.0).fold(0.0, |sum, it| sum + it.0);
    let statistic = positive.min(total - positive);
    let is_exact = sizes.len() <= MAX_EXACT && runs.len() == sizes.len();
    let p = if is_exact {
        (2.0 * chance_of_at_most(statistic as usize, sizes.len())).min(1.0)
    } else {
        let tied: f64 = runs.iter().map(|&run| run as f64).map(|run| run * run * run - run).sum();
        let variance = total * (2.0 * n + 1.0) / 12.0 - tied / 48.0;
        normal_tail((statistic - total / 2.0) / variance.sqrt())
    };
    Some(Test { statistic, p, is_exact })
}

/// The chance that the ranks 1 to `count`, each kept on the toss of a coin, add up to `sum` or less.
fn chance_of_at_most(sum: usize, count: usize) -> f64 {
    let mut ways = vec![0_u64; sum + 1];
    ways[0] = 1;
    for rank in 1..=count {
        for total in (rank..=sum).rev() {
            ways[total] += ways[total - rank];
        }
    }
    ways.iter().sum::<u64>() as f64 / (1_u64 << count) as f64
}
