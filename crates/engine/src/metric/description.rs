//! What the engine, tables, Batch, the command and the page need to know of a metric.

use super::Metric;
use super::catalogue::KEY_IDEAS;

#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MetricDescription {
    /// In requests, and before the dot in keys.
    pub name: &'static str,
    pub keys: &'static [Key],
    /// Besides the candidate.
    pub needs: &'static [Need],
    pub meaning: MeaningUse,
    pub is_lower_better: bool,
    pub has_yardsticks: bool,
    /// It is undefined unless summaries are taken from the source, or it is about their transcript.
    pub is_for_extracts: bool,
    pub card: Option<Card>,
    /// Absent if its card is always shown, or if it has none.
    pub menu: Option<MenuEntry>,
    /// The label of its checkbox in Batch.
    pub checkbox: Option<&'static str>,
}

impl MetricDescription {
    /// A metric that needs nothing still uses a source where there is one.
    pub fn reads_source(&self) -> bool {
        self.needs.is_empty() || self.needs.contains(&Need::Source)
    }
}

/// One of a metric's scores.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Key {
    /// After the dot.
    pub part: &'static str,
    pub unit: Unit,
    /// Its label in a copied table. Without one it is left out there.
    pub row: Option<&'static str>,
    /// Its heading in Batch, if it is among the few that stand for their metrics there.
    pub column: Option<&'static str>,
    /// Lower is then better, whichever way its metric's other scores go.
    pub counts_faults: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    Score,
    /// From 0 to 1, and best read as a percentage.
    Share,
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    Source,
    References,
    ReferencesOrUnits,
    /// A speech recogniser's transcript.
    Recognised,
    /// Judges' ratings of the source's sentences.
    Utilities,
}

/// What matching by meaning is to a metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MeaningUse {
    Ignored,
    Optional,
    Required,
}

/// The wording of a card. [`Headline`] explains the fields.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Card {
    pub part: &'static str,
    pub title: &'static str,
    pub subject: &'static str,
    pub remark: &'static str,
}

/// An item of the page's More menu.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct MenuEntry {
    pub position: u8,
    pub title: &'static str,
    pub line: &'static str,
}

/// The one number that a card shows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Headline {
    pub metric: Metric,
    /// Its key in an answer.
    pub key: String,
    pub title: String,
    /// Its name within a sentence.
    pub subject: String,
    /// What stands under the number.
    pub remark: &'static str,
}

impl Headline {
    /// The pyramid's, where its units are a teacher's key ideas.
    pub fn of_key_ideas() -> Self {
        Self::new(Metric::Pyramid, KEY_IDEAS)
    }

    pub(super) fn new(metric: Metric, Card { part, title, subject, remark }: Card) -> Self {
        Self {
            metric,
            key: metric.key(part),
            title: metric.label(title),
            subject: metric.label(subject),
            remark,
        }
    }
}
