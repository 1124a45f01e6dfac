//! A mean and its percentile bootstrap interval.

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::sample::{average, centred, order_by, range, sum_of_squares, usable};

pub(crate) const RESAMPLES: usize = 2000;
/// More values than this are resampled in bundles.
const BUNDLES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mean {
    pub count: usize,
    pub mean: f64,
    /// The 95% interval; a single value has none.
    pub interval: Option<(f64, f64)>,
}

/// The plain mean with its interval, or `None` without a value.
pub fn mean(values: &[f64], seed: u64) -> Option<Mean> {
    let values = usable(values);
    let (least, greatest) = range(&values)?;
    let (count, mean) = (values.len(), average(&values));
    let interval = (count > 1).then(|| {
        let mut random = Rng::with_seed(seed);
        let deviations = centred(&values);
        let parts = bundled(&deviations, &mut random).unwrap_or(deviations);
        let sums: Vec<f64> = (0..RESAMPLES).map(|_| resampled_sum(&parts, &mut random)).collect();
        let order = order_by(RESAMPLES, &|place| sums[place]);
        let end = |rank: usize| (mean + sums[order[rank]] / count as f64).clamp(least, greatest);
        let tail = RESAMPLES / 40;
        (end(tail - 1), end(RESAMPLES - tail))
    });
    Some(Mean { count, mean, interval })
}

/// Deals many deviations at random into bundles and sums each, so that a resample costs the same however
/// many values there are. The sums add up to 0 and are scaled to the deviations' sum of squares, which gives
/// their resampled total exactly the plain bootstrap's mean and variance; an outlier still skews it.
fn bundled(deviations: &[f64], random: &mut Rng) -> Option<Vec<f64>> {
    if deviations.len() <= BUNDLES {
        return None;
    }
    let mut sums = vec![0.0; BUNDLES];
    for deviation in deviations {
        sums[random.u32(..BUNDLES as u32) as usize] += deviation;
    }
    let (wanted, kept) = (sum_of_squares(deviations), sum_of_squares(&sums));
    // Two lone outliers can cancel in one bundle, and leave nothing to scale.
    if kept < wanted / 4.0 {
        return None;
    }
    let scale = if kept > 0.0 { (wanted / kept).sqrt() } else { 1.0 };
    Some(sums.into_iter().map(|sum| sum * scale).collect())
}

/// Draws as many parts as there are, with replacement. Random numbers are the main cost in WebAssembly, so
/// each gives two draws.
fn resampled_sum(parts: &[f64], random: &mut Rng) -> f64 {
    let draw = |bits: u32| parts[((u64::from(bits) * parts.len() as u64) >> 32) as usize];
    let mut sum = if parts.len() % 2 == 1 { draw(random.u32(..)) } else { 0.0 };
    for _ in 0..parts.len() / 2 {
        let bits = random.u64(..);
        sum += draw(bits as u32) + draw((bits >> 32) as u32);
    }
    sum
}
