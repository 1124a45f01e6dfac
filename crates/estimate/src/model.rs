//! Two linear regressions, and ceilings for texts that are not honest summaries.

use std::sync::Arc;

use sumlens_metrics::shape;
use sumlens_metrics::text::{Lexicon, SourceIndex, Text};

use crate::reading::{self, Reading};
use crate::source::Source;
use crate::{features, order};

/// With a lower [`reading::topicality`], a text is about something else.
const MIN_TOPICALITY: f64 = 0.15;

/// What raters would probably give, on their standardised scale: 0 is about average, and 1 is about one
/// standard deviation better.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    pub content: f64,
    pub wording: f64,
    /// Few of the summary's content words come from the source.
    pub is_off_topic: bool,
}

/// All that the model sees of a summary.
#[derive(Debug)]
pub(crate) struct Measures {
    pub features: [f64; features::COUNT],
    pub kinds: Vec<usize>,
    pub topicality: f64,
    pub copied: f64,
}

impl Measures {
    pub fn new(source: &Source, index: &SourceIndex, summary: &Arc<Text>, lexicon: &mut Lexicon) -> Self {
        Self::of(&Reading::new(source, summary, lexicon), source, index, summary)
    }

    pub fn of(reading: &Reading, source: &Source, index: &SourceIndex, summary: &Text) -> Self {
        Self {
            features: features::features(source, &reading.credited),
            kinds: order::kinds(&reading.all),
            topicality: reading::topicality(source, &reading.all),
            copied: shape::copied(summary, index).share,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Model {
    pub content: Regression,
    pub wording: Regression,
    pub order: order::Table,
}

#[derive(Debug)]
pub(crate) struct Regression {
    pub weights: [f64; features::COUNT],
    /// The lowest and highest score that raters gave.
    pub range: [f64; 2],
}

impl Regression {
    pub fn predict(&self, features: &[f64; features::COUNT]) -> f64 {
        let sum: f64 = self.weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum();
        sum.max(self.range[0]).min(self.range[1])
    }
}

impl Model {
    pub fn estimate(&self, measures: &Measures) -> Estimate {
        let mut content = self.content.predict(&measures.features);
        let mut wording = self.wording.predict(&measures.features);
        let [pasted, off_topic, shuffled] = self.doubts(measures);
        let guards = [(pasted, -0.6, -1.2), (off_topic, -1.4, -1.6), (shuffled, -1.4, -1.6)];
        for (strength, content_ceiling, wording_ceiling) in guards {
            content -= strength * (content - content_ceiling).max(0.0);
            wording -= strength * (wording - wording_ceiling).max(0.0);
        }
        Estimate { content, wording, is_off_topic: measures.topicality < MIN_TOPICALITY }
    }

    /// How surely a text is pasted, off topic and shuffled. Each rises gradually from 0 to 1, so that a
    /// text near its edge loses little.
    pub fn doubts(&self, measures: &Measures) -> [f64; 3] {
        let order = order::evidence(&self.order, &measures.kinds);
        [
            ramp(measures.copied, 0.7, 0.8),
            ramp(measures.topicality, MIN_TOPICALITY + 0.02, MIN_TOPICALITY),
            ramp(order.whole, 1.0, -3.0).max(ramp(order.worst, -10.0, -18.0)),
        ]
    }
}

/// Rises from 0 at `none` to 1 at `full`.
fn ramp(value: f64, none: f64, full: f64) -> f64 {
    ((value - none) / (full - none)).clamp(0.0, 1.0)
}
