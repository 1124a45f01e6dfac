//! Intervals, paired tests, correlations and analysis of variance; `docs/statistics.md` gives the methods.
//!
//! What is undefined is `None` or an [`Error`], never NaN. A value that is not [usable](is_usable) counts as
//! missing. The same input and seed give the same bits on every platform.

mod agreement;
mod anova;
mod bootstrap;
mod comparison;
mod correlation;
mod error;
mod gate;
mod histogram;
mod least_squares;
mod paired;
mod pairs;
mod permutation;
mod reliability;
mod sample;
mod study;
mod tails;
mod warning;
mod wilcoxon;
mod wording;

pub use agreement::{Agreement, Judged, agreement};
pub use anova::{Anova, Effect, Factor, MAX_LEVELS, Residual, anova};
pub use bootstrap::{Mean, mean};
pub use comparison::{Comparison, Overview, compare, overview};
pub use correlation::{Correlations, correlations};
pub use error::Error;
pub use gate::{Gate, Verdict};
pub use histogram::{Histogram, histogram};
pub use paired::{Paired, Test, paired};
pub use pairs::{MAX_SYSTEMS, Pair, System, all_pairs};
pub use reliability::{Coefficient, agreements, agreements_of_groups, reliability, reliability_of_groups};
pub use sample::is_usable;
pub use study::{Observation, Study};
pub use warning::{Warning, WarningCode};
pub use wording::{figure, p_value_text};

include!("../../../deprecated/items/statistics.rs");

/// The seed to use unless the user gives another.
pub const SEED: u64 = 12345;

/// A difference is reported as found when its p-value is below this.
pub const SIGNIFICANCE: f64 = 0.05;

/// Names what the resampled figures depend on.
pub fn signature(seed: u64) -> String {
    format!("resamples:{}|permutations:{}|seed:{seed}", bootstrap::RESAMPLES, permutation::PERMUTATIONS)
}
