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
    /// The metric of [`Lens::Other`].
    #[serde(skip_serializing_if = "Option::is_none")]
    other: Option<Metric>,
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
    /// Any metric without a variant here. [`View::metric`] says which.
    Other,
}

/// The names under which stored documents know these cards. A new metric needs none.
const LENSES: [(Lens, Metric); 12] = [
    (Lens::Pyramid, Metric::Pyramid),
    (Lens::SummaryAccuracy, Metric::SummaryAccuracy),
    (Lens::Js, Metric::Js),
    (Lens::Coverage, Metric::Coverage),
    (Lens::Extract, Metric::Extract),
    (Lens::RelativeUtility, Metric::RelativeUtility),
    (Lens::WordNetwork, Metric::WordNetwork),
    (Lens::WordPyramid, Metric::WordPyramid),
    (Lens::Recognition, Metric::Recognition),
    (Lens::Readability, Metric::Readability),
    (Lens::Semantic, Metric::Semantic),
    (Lens::ClosestPassage, Metric::ClosestPassage),
];

impl View {
    /// The metric of the chosen card. It always has a [headline](Metric::headline).
    pub fn metric(&self) -> Metric {
        let other = self.other.filter(|it| self.lens == Lens::Other && it.description().card.is_some());
        self.lens.metric().or(other).unwrap_or(self.overlap)
    }

    /// Chooses a metric's card.
    pub fn choose(&mut self, metric: Metric) {
        self.lens = match metric {
            Metric::Rouge(_) | Metric::Bleu => {
                self.overlap = metric;
                Lens::Overlap
            }
            _ => LENSES.iter().find(|it| it.1 == metric).map_or(Lens::Other, |it| it.0),
        };
        self.other = (self.lens == Lens::Other).then_some(metric);
    }
}

impl Lens {
    /// Whether it is one of the rarer scores that expect a summary to be copied from the source.
    pub fn is_for_extracts(self) -> bool {
        self.metric().is_some_and(|it| it.description().is_for_extracts)
    }

    /// Whether matching by meaning changes its score, or is needed for it.
    pub fn heeds_meaning(self) -> bool {
        self.metric().is_some_and(Metric::heeds_meaning)
    }

    /// The metric of a card that shows only while it is chosen.
    pub fn rarer_metric(self) -> Option<Metric> {
        self.metric().filter(|it| it.description().menu.is_some())
    }

    fn metric(self) -> Option<Metric> {
        LENSES.iter().find(|it| it.0 == self).map(|it| it.1)
    }
}

impl Default for View {
    fn default() -> Self {
        Self {
            lens: Lens::default(),
            overlap: Metric::Rouge(Variant::N(1)),
            other: None,
            candidate: 0,
            reference: 0,
            highlights: true,
        }
    }
}
