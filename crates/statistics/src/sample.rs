//! Sums and ranks that every method needs.

/// Whether a value is a number small enough (up to 1e100) for sums of its squares to stay finite.
pub fn is_usable(value: f64) -> bool {
    value.abs() <= 1e100
}

pub(crate) fn usable(values: &[f64]) -> Vec<f64> {
    values.iter().copied().filter(|&value| is_usable(value)).collect()
}

/// The values of the places where both sides have a usable one.
pub(crate) fn usable_pairs(x: &[f64], y: &[f64]) -> (Vec<f64>, Vec<f64>) {
    x.iter().zip(y).filter(|&(&x, &y)| is_usable(x) && is_usable(y)).unzip()
}

/// The least and the greatest value.
pub(crate) fn range(values: &[f64]) -> Option<(f64, f64)> {
    let first = *values.first()?;
    Some(values.iter().fold((first, first), |(low, high), &value| (low.min(value), high.max(value))))
}

/// The mean, or 0 of nothing. The second pass takes back the first one's rounding, so that equal values have
/// exactly their own mean.
pub(crate) fn average(values: &[f64]) -> f64 {
    let count = values.len().max(1) as f64;
    let rough = values.iter().sum::<f64>() / count;
    rough + values.iter().map(|value| value - rough).sum::<f64>() / count + 0.0
}

/// Each value less the mean.
pub(crate) fn centred(values: &[f64]) -> Vec<f64> {
    let mean = average(values);
    values.iter().map(|value| value - mean).collect()
}

pub(crate) fn sum_of_squares(values: &[f64]) -> f64 {
    values.iter().map(|value| value * value).sum()
}

/// The places `0..count`, in stable order of their keys.
pub(crate) fn order_by(count: usize, key: &dyn Fn(usize) -> f64) -> Vec<usize> {
    let mut keyed: Vec<(f64, usize)> = (0..count).map(|place| (key(place), place)).collect();
    // Adding 0 turns -0 into 0, so that the two tie.
    keyed.sort_by(|a, b| (a.0 + 0.0).total_cmp(&(b.0 + 0.0)));
    keyed.into_iter().map(|(_, place)| place).collect()
}

/// The places that share each key, in order of the keys.
pub(crate) fn groups(keys: &[usize]) -> Vec<Vec<usize>> {
    let order = order_by(keys.len(), &|place| keys[place] as f64);
    order.chunk_by(|&a, &b| keys[a] == keys[b]).map(<[usize]>::to_vec).collect()
}

pub(crate) struct Ranking {
    /// From 1; equal values share the mean of their ranks.
    pub ranks: Vec<f64>,
    /// The places of the values, from the least to the greatest.
    pub order: Vec<usize>,
    /// How many values are equal to each distinct one, in that order.
    pub runs: Vec<usize>,
}

impl Ranking {
    pub fn of(values: &[f64]) -> Self {
        let order = order_by(values.len(), &|place| values[place]);
        let (mut ranks, mut runs, mut below) = (vec![0.0; values.len()], Vec::new(), 0);
        for run in order.chunk_by(|&a, &b| values[a] == values[b]) {
            for &place in run {
                ranks[place] = below as f64 + (run.len() + 1) as f64 / 2.0;
            }
            below += run.len();
            runs.push(run.len());
        }
        Self { ranks, order, runs }
    }
}
