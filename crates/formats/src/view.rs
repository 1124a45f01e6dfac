use serde::{Deserialize, Serialize};
use sumlens_engine::Metric;
use sumlens_engine::metrics::rouge::Variant;

/// What is being looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct View {
    pub lens: Lens,
    /// What the first card shows: a ROUGE variant, or BLEU.
    pub overlap: Metric,
    /// The candidate in the box, from 0.
    pub candidate: usize,
    /// The reference that DUC coverage uses, from 0.
    pub reference: usize,
    pub highlights: bool,
}

/// The card that decides what is highlighted and explained.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lens {
    #[default]
    Overlap,
    Pyramid,
    SummaryAccuracy,
    Js,
    Coverage,
    Extract,
    RelativeUtility,
    WordNetwork,
    WordPyramid,
    Recognition,
    Readability,
    Semantic,
    ClosestPassage,
}

impl Lens {
    /// Whether it is one of the rarer scores that expect a summary to be copied from the source.
    pub fn is_for_extracts(self) -> bool {
        self.rarer_metric().is_some() && self != Self::Readability && !self.heeds_meaning()
    }

    /// Whether matching by meaning changes its score, or is needed for it.
    pub fn heeds_meaning(self) -> bool {
        self == Self::Pyramid || self.rarer_metric().is_some_and(Metric::heeds_meaning)
    }

    /// The metric of a card that shows only while it is chosen.
    pub fn rarer_metric(self) -> Option<Metric> {
        Some(match self {
            Self::Overlap | Self::Pyramid | Self::SummaryAccuracy | Self::Js => return None,
            Self::Coverage => Metric::Coverage,
            Self::Extract => Metric::Extract,
            Self::RelativeUtility => Metric::RelativeUtility,
            Self::WordNetwork => Metric::WordNetwork,
            Self::WordPyramid => Metric::WordPyramid,
            Self::Recognition => Metric::Recognition,
            Self::Readability => Metric::Readability,
            Self::Semantic => Metric::Semantic,
            Self::ClosestPassage => Metric::ClosestPassage,
        })
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            lens: Lens::default(),
            overlap: Metric::Rouge(Variant::N(1)),
            candidate: 0,
            reference: 0,
            highlights: true,
        }
    }
}
