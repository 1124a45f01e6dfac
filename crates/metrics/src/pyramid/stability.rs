//! How the modified score would have come out with fewer references.

use serde::{Deserialize, Serialize};

use super::{Pyramid, average_units};

/// Up to this many references, every set of them is tried.
const MAX_FOR_ALL_SETS: usize = 8;
/// Past that, this many sets of each size.
const SETS_SAMPLED: usize = 12;

/// The scores against sets of one size. A set's pyramid is the whole one, less the others' contributors.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Stability {
    pub references: usize,
    pub low: f64,
    pub mean: f64,
    pub high: f64,
}

impl Pyramid {
    /// `expressed` has an entry for each unit.
    pub(super) fn stability(&self, expressed: &[bool]) -> Vec<Stability> {
        let count = self.authors.len();
        let author_of = |reference| self.authors.iter().position(|&position| position == reference);
        let authors: Vec<Vec<usize>> = (self.units.iter())
            .map(|unit| unit.contributors.iter().filter_map(|it| author_of(it.reference)).collect())
            .collect();
        let of_size = |size: usize| {
            let scores: Vec<f64> =
                sets(count, size).iter().filter_map(|set| modified(&authors, expressed, set, size)).collect();
            Some(Stability {
                references: size,
                low: scores.iter().copied().reduce(f64::min)?,
                mean: scores.iter().sum::<f64>() / scores.len() as f64,
                high: scores.iter().copied().reduce(f64::max)?,
            })
        };
        (1..=count).filter_map(of_size).collect()
    }
}

/// Sets of `size` out of `count`, each as a flag for every reference. A sample is of runs that start at
/// even distances, and wrap around.
fn sets(count: usize, size: usize) -> Vec<Vec<bool>> {
    if count <= MAX_FOR_ALL_SETS {
        let masks = (0..1u32 << count).filter(|mask| mask.count_ones() as usize == size);
        return masks.map(|mask| (0..count).map(|at| mask >> at & 1 == 1).collect()).collect();
    }
    let runs = if size == count { 1 } else { count.min(SETS_SAMPLED) };
    (0..runs).map(|run| (0..count).map(|at| (at + run * count / runs) % count < size).collect()).collect()
}

/// `None` if the set's references contribute to no unit.
fn modified(authors: &[Vec<usize>], expressed: &[bool], set: &[bool], size: usize) -> Option<f64> {
    let (mut earned, mut total) = (0, 0);
    let mut units_of_weight = Vec::new();
    for (authors, &is_expressed) in authors.iter().zip(expressed) {
        let weight = authors.iter().filter(|&&author| set[author]).count();
        units_of_weight.resize(units_of_weight.len().max(weight + 1), 0);
        units_of_weight[weight] += 1;
        total += weight;
        earned += weight * usize::from(is_expressed);
    }
    let heaviest_first = units_of_weight
        .iter()
        .enumerate()
        .rev()
        .flat_map(|(weight, &units)| std::iter::repeat_n(weight, units));
    let best: usize = heaviest_first.take(average_units(total as u64, size as u64)).sum();
    (best > 0).then(|| earned as f64 / best as f64)
}
