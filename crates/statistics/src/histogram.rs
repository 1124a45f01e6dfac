//! Counts of values in bins with round edges.

use serde::{Deserialize, Serialize};

use crate::sample::{range, usable};

/// As a share of a bin: 0.3 / 0.1 falls just short of 3, yet 0.3 belongs in the bin that starts there.
const SLACK: f64 = 1e-9;

/// Bin `i` starts at `start + i × width` and holds its lower edge. The last also holds its upper edge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Histogram {
    pub start: f64,
    pub width: f64,
    /// Empty if there were no values.
    pub counts: Vec<usize>,
}

/// Uses the narrowest width of 1, 2 or 5 times a power of ten that needs at most `max_bins` bins (taken as
/// 2 to 10,000). Edges are multiples of the width, so no bin straddles 0.
pub fn histogram(values: &[f64], max_bins: usize) -> Histogram {
    let values = usable(values);
    let Some((least, greatest)) = range(&values) else {
        return Histogram { start: 0.0, width: 1.0, counts: Vec::new() };
    };
    let max_bins = max_bins.clamp(2, 10_000) as f64;
    let are_whole = values.iter().all(|value| value.fract() == 0.0);
    let size = least.abs().max(greatest.abs());
    // Values that differ only by rounding get the width that suits their size.
    let span = if greatest - least > size * 1e-9 { greatest - least } else { size };
    let narrowest = (span / max_bins).max(if are_whole { 1.0 } else { 1e-100 });
    let mut step = 3 * libm::log10(narrowest).floor() as i32;
    loop {
        let width = Width::at(step);
        let bin_of = |value: f64| (value / width.times(1.0) + SLACK).floor();
        let first = bin_of(least);
        // A score of 1 does not open a bin beyond 1, but a top grade of 5 is not lumped with the 4s.
        let end =
            if are_whole { bin_of(greatest) + 1.0 } else { (greatest / width.times(1.0) - SLACK).ceil() };
        let bins = (end - first).max(1.0);
        if bins <= max_bins && width.times(1.0 + SLACK) >= narrowest {
            let mut counts = vec![0; bins as usize];
            for &value in &values {
                counts[(bin_of(value) - first).min(bins - 1.0) as usize] += 1;
            }
            return Histogram { start: width.times(first), width: width.times(1.0), counts };
        }
        step += 1;
    }
}

/// A fraction, so that three tenths come out as 0.3 and not 0.30000000000000004.
struct Width {
    numerator: f64,
    denominator: f64,
}

impl Width {
    /// Step 0 is 1, and each step moves along …, 0.5, 1, 2, 5, 10, ….
    fn at(step: i32) -> Self {
        let (digit, exponent) = ([1.0, 2.0, 5.0][step.rem_euclid(3) as usize], step.div_euclid(3));
        let power = |exponent: i32| libm::pow(10.0, f64::from(exponent.max(0)));
        Self { numerator: digit * power(exponent), denominator: power(-exponent) }
    }

    fn times(&self, count: f64) -> f64 {
        count * self.numerator / self.denominator
    }
}
