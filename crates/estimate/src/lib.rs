//! Estimates the scores that raters would give a student's summary for content and wording.
//! `docs/estimate.md` says how well, and when it fails.
//!
//! ```
//! use sumlens_estimate::{Source, estimate};
//! use sumlens_metrics::text::{Lexicon, SourceIndex, Text, Tokenizer};
//!
//! let mut lexicon = Lexicon::default();
//! let mut read = |raw| Text::new(raw, Tokenizer::Unicode, &mut lexicon);
//! let index = SourceIndex::new(read("Beavers build dams, which slow rivers and make ponds."));
//! let summary = read("My bicycle has a flat tyre.");
//! let source = Source::new(&index, &mut lexicon);
//! assert!(estimate(&source, &index, &summary, &mut lexicon).is_off_topic);
//! ```

mod english;
mod features;
mod filler;
mod inputs;
mod model;
mod order;
mod reading;
mod source;
mod weights;

use std::sync::Arc;

use sumlens_metrics::text::{Lexicon, SourceIndex, Text};

pub use english::is_english;
pub use features::letters;
pub use inputs::{FEATURES, Inputs, content_weights, wording_weights};
pub use model::Estimate;
pub use source::Source;
pub use weights::{CONTENT_BANDS, WORDING_BANDS};

/// `source` must have been made from `index`, and one lexicon must have read both texts. The scores are
/// always finite, but mean something only for English: see [`is_english`].
pub fn estimate(
    source: &Source,
    index: &SourceIndex,
    summary: &Arc<Text>,
    lexicon: &mut Lexicon,
) -> Estimate {
    weights::MODEL.estimate(&model::Measures::new(source, index, summary, lexicon))
}
