//! Which part of the pyramid's workbench is shown, and what a person has confirmed in it.

use sumlens_engine::metrics::pyramid::{Evidence, Standing, UnitMatch};
use sumlens_engine::metrics::text::{Anchor, Place, Utf16Map};
pub use sumlens_report::highlights::is_confirmed;
use tiny_sort::stable::sort_by;

/// What the workbench shows. It is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Workbench {
    pub tab: Tab,
    /// The unit whose controls are shown.
    pub open: Option<UnitKey>,
    /// Counts the corrections. Each may remove the control that has the focus.
    pub steps: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tab {
    #[default]
    Score,
    Review,
    Ideas,
}

/// Finds a unit again in the next answer, where its index may differ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum UnitKey {
    Fixed(u32),
    /// By its first contributor.
    Guessed(Option<(usize, Place)>),
}

impl UnitKey {
    pub fn of(unit: &UnitMatch) -> Self {
        unit.id
            .map_or(Self::Guessed(unit.contributors.first().map(|it| (it.reference, it.place))), Self::Fixed)
    }
}

impl Workbench {
    /// The index of the open unit. In the review, one is always open.
    pub fn open_in(self, evidence: &Evidence) -> Option<usize> {
        let open = evidence.units.iter().position(|unit| Some(UnitKey::of(unit)) == self.open);
        if self.tab != Tab::Review {
            return open;
        }
        let queue = review_queue(evidence);
        open.filter(|unit| queue.contains(unit)).or(queue.first().copied())
    }

    /// Opens a unit, or closes it if it is open.
    pub fn toggling(self, unit: &UnitMatch) -> Self {
        Self { open: Some(UnitKey::of(unit)).filter(|&key| Some(key) != self.open), ..self }
    }
}

/// The matches that nobody has confirmed, the most doubtful first.
pub fn review_queue(evidence: &Evidence) -> Vec<usize> {
    let certainty = |unit: &UnitMatch| match unit.standing {
        Standing::Doubted => -1.0,
        _ if unit.expressed => (unit.confidence - evidence.threshold) / (1.0 - evidence.threshold),
        _ => (evidence.threshold - unit.confidence) / evidence.threshold,
    };
    let units = &evidence.units;
    let mut queue: Vec<usize> =
        (0..units.len()).filter(|&at| units[at].standing != Standing::Confirmed).collect();
    sort_by(&mut queue, |&a, &b| certainty(&units[a]).total_cmp(&certainty(&units[b])));
    queue
}

pub fn confirmed_matches(evidence: &Evidence) -> usize {
    evidence.units.iter().filter(|unit| unit.standing == Standing::Confirmed).count()
}

pub fn is_lost(anchor: &Anchor, text: &str) -> bool {
    anchor.locate(text, &Utf16Map::new(text)).is_none()
}
