//! What the estimate sees of a summary, for a model that builds on it.

use std::sync::Arc;

use sumlens_metrics::text::{Lexicon, SourceIndex, Term, Text};

use crate::model::Measures;
use crate::reading::Reading;
use crate::weights::MODEL;
use crate::{Source, features};

/// The names of [`Inputs::features`]. Saved graders weigh features by name, so a feature that is computed
/// differently needs a new name.
pub const FEATURES: &[&str] = &[
    "constant",
    "tokens",
    "own_letters",
    "longest_lift",
    "shared_pairs",
    "shared_links",
    "shared_stems",
    "key_stems",
    "sentence_stems",
    "matched_stems",
    "linked_sentences",
    "capitals",
    "connectives",
    "commas",
];
const _: () = assert!(FEATURES.len() == features::COUNT);

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inputs {
    pub features: Vec<f64>,
    /// The tokens that earn credit, each as its stem or as `None` for a stop word. Repeats and filler are
    /// left out.
    pub credited: Vec<Option<Term>>,
    /// How surely the text is pasted from the source, from 0 to 1.
    pub pasted: f64,
    /// Likewise, that it is about something else.
    pub off_topic: f64,
    /// Likewise, that its words are in no order.
    pub shuffled: f64,
}

impl Inputs {
    /// Takes the same arguments as [`estimate`](crate::estimate).
    pub fn new(source: &Source, index: &SourceIndex, summary: &Arc<Text>, lexicon: &mut Lexicon) -> Self {
        let reading = Reading::new(source, summary, lexicon);
        let measures = Measures::of(&reading, source, index, summary);
        let [pasted, off_topic, shuffled] = MODEL.doubts(&measures);
        let credited = reading.credited.iter().map(|word| word.stem).collect();
        Self { features: measures.features.to_vec(), credited, pasted, off_topic, shuffled }
    }
}

/// The weight of each of [`FEATURES`] in the estimate of content, before any ceiling.
pub fn content_weights() -> &'static [f64] {
    &MODEL.content.weights
}

/// Likewise for wording.
pub fn wording_weights() -> &'static [f64] {
    &MODEL.wording.weights
}
