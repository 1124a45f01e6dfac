//! The regression's design matrix, and the priors on its weights.
//!
//! One column, the estimate blended with length, may take any weight, so a few grades fix the teacher's
//! scale. Every other weight is expected to be small, and grows only as grades bear it out.

use std::array;
use std::cmp::Reverse;

use super::regression::{Prior, Row};
use super::{Graded, Weights, dot};
use crate::reader::{Description, FEATURE_COUNT, LENGTH};

pub(super) const MAX_STEMS: usize = 120;
/// Raters reward length a little more than the estimate does, which discounts whatever might be filler.
const LENGTH_SHARE: f64 = 0.25;
/// The feature `length` rises by about this much for each unit of the estimate.
const LENGTH_PER_UNIT: f64 = 6.2;
/// Each feature's standard deviation among school summaries. The first is the constant.
const SPREADS: [f64; FEATURE_COUNT] =
    [1.0, 0.55, 5.2, 2.0, 0.9, 1.8, 1.3, 0.9, 0.57, 0.75, 0.77, 0.28, 0.57, 0.8, 6.0, 6.0, 0.65, 0.6, 0.85];

// The standard deviations of the weights, in units of the grades' noise.
const BLEND: f64 = 5.0;
const CONTRAST: f64 = 0.3;
const FEATURE: f64 = 0.08;
const PASSAGE: f64 = 0.2;
const STEM: f64 = 0.05;

/// Kinds of teacher, as factors on the deviations for features and for stems: one much like the raters,
/// one with a taste of their own, and three who look for particular points.
const TEACHERS: [(f64, f64); 5] = [(1.0, 1.0), (3.0, 1.0), (1.0, 4.0), (1.0, 12.0), (3.0, 12.0)];
/// The log odds against each but the first.
const UNUSUAL: f64 = 3.0;

/// The blend, wording against content, and length against content.
const DIRECTIONS: usize = 3;
const FIRST_PASSAGE: usize = FEATURE_COUNT + DIRECTIONS;

/// The weights of the estimate's features, for content and for wording.
#[derive(Clone, Copy)]
pub(crate) struct Estimate<'a>(pub &'a [f64], pub &'a [f64]);

impl Estimate<'_> {
    pub fn built_in() -> Self {
        Self(sumlens_estimate::content_weights(), sumlens_estimate::wording_weights())
    }

    /// How good a summary seems before any grade is known.
    pub fn blend(self, summary: &Description) -> f64 {
        dot(&self.directions()[0], &summary.features)
    }

    fn directions(self) -> [[f64; FEATURE_COUNT]; DIRECTIONS] {
        let content = |at: usize| self.0.get(at).copied().unwrap_or_default();
        let wording = |at: usize| self.1.get(at).copied().unwrap_or_default();
        let length = |at: usize| if at == LENGTH { 1.0 / LENGTH_PER_UNIT } else { 0.0 };
        [
            array::from_fn(|at| content(at) + LENGTH_SHARE * (length(at) - content(at))),
            array::from_fn(|at| wording(at) - content(at)),
            array::from_fn(|at| length(at) - content(at)),
        ]
    }
}

/// The columns are the features, the directions, the passages and the stems, in that order.
pub(crate) struct Design {
    directions: [[f64; FEATURE_COUNT]; DIRECTIONS],
    passages: usize,
    /// By rising number.
    stems: Vec<u32>,
}

impl Design {
    pub(super) fn new(graded: &[Graded], estimate: Estimate) -> Self {
        let mut uses: Vec<u32> = graded.iter().flat_map(|(it, _)| it.stems.iter().copied()).collect();
        uses.sort_unstable();
        // A word that only one student used would not generalise, and would leak that student's text.
        let mut common: Vec<_> = uses.chunk_by(|a, b| a == b).filter(|run| run.len() > 1).collect();
        common.sort_unstable_by_key(|run| (Reverse(run.len()), run[0]));
        let mut stems: Vec<_> =
            common.iter().take(MAX_STEMS.min(2 * graded.len())).map(|run| run[0]).collect();
        stems.sort_unstable();
        let passages = graded.first().map_or(0, |(it, _)| it.coverage.len());
        Self { directions: estimate.directions(), passages, stems }
    }

    pub fn row(&self, summary: &Description) -> Row {
        let along = self.directions.iter().map(|direction| dot(direction, &summary.features));
        let dense =
            summary.features.into_iter().chain(along).chain(summary.coverage.iter().map(|&it| it.into()));
        let stems = summary.stems.iter().filter_map(|stem| self.stems.binary_search(stem).ok());
        let stems = stems.map(|at| (FIRST_PASSAGE + self.passages + at, 1.0));
        dense.enumerate().filter(|&(_, value)| value != 0.0).chain(stems).collect()
    }

    pub(super) fn priors(&self) -> [Prior; TEACHERS.len()] {
        TEACHERS.map(|(taste, points)| {
            let mut deviations = SPREADS.map(|spread| taste * FEATURE / spread).to_vec();
            deviations[0] = f64::INFINITY;
            deviations.extend([BLEND, taste * CONTRAST, taste * CONTRAST]);
            deviations.resize(FIRST_PASSAGE + self.passages, points.sqrt() * PASSAGE);
            deviations.resize(deviations.len() + self.stems.len(), points * STEM);
            Prior { deviations, log_odds: if (taste, points) == TEACHERS[0] { 0.0 } else { -UNUSUAL } }
        })
    }

    /// Shares the directions' weights out among the features.
    pub(super) fn folded(&self, weights: &[f64]) -> Weights {
        let (passages, stems) = weights[FIRST_PASSAGE..].split_at(self.passages);
        let through = |at: usize| dot(&self.directions.map(|it| it[at]), &weights[FEATURE_COUNT..]);
        Weights {
            features: array::from_fn(|at| weights[at] + through(at)),
            stems: self.stems.iter().copied().zip(stems.iter().copied()).collect(),
            passages: passages.to_vec(),
        }
    }
}
