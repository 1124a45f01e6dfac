//! Where a person overrules the pyramid's guesses.

mod attention;
mod correction;
mod ideas;
mod rewriting;
mod selection;
#[cfg(test)]
mod tests;
mod tools;
mod units;

use sumlens_engine::metrics::pyramid::{Contributor, Evidence, Standing, UnitMatch};
use sumlens_engine::metrics::text::{Anchor, Place, Utf16Map};
use sumlens_formats::Document;
use yew::prelude::*;

pub use attention::{attention, needs_attention};
pub use correction::{Amendment, Correction};
pub use ideas::{NEW_IDEA_ID, idea_list, ideas, take_typed_ideas};
pub use selection::SelectionBar;
pub use tools::tools;
pub use units::{FIRST_CONTROL, Units};

use crate::Shared;
use crate::components::Scene;
use crate::scoring::Scored;
use crate::state::{Action, Dispatch};

/// What the workbench shows. It is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bench {
    pub tab: Tab,
    /// The unit whose controls are shown.
    pub open: Option<UnitKey>,
    /// Counts the corrections, after each of which the focus may need a new home.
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

impl Bench {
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
fn review_queue(evidence: &Evidence) -> Vec<usize> {
    let certainty = |unit: &UnitMatch| match unit.standing {
        Standing::Doubted => -1.0,
        _ if unit.expressed => (unit.confidence - evidence.threshold) / (1.0 - evidence.threshold),
        _ => (evidence.threshold - unit.confidence) / evidence.threshold,
    };
    let units = &evidence.units;
    let mut queue: Vec<usize> =
        (0..units.len()).filter(|&at| units[at].standing != Standing::Confirmed).collect();
    tiny_sort::stable::sort_by(&mut queue, |&a, &b| certainty(&units[a]).total_cmp(&certainty(&units[b])));
    queue
}

pub fn confirmed_matches(evidence: &Evidence) -> usize {
    evidence.units.iter().filter(|unit| unit.standing == Standing::Confirmed).count()
}

pub fn is_confirmed(document: &Document, unit: &UnitMatch, contributor: &Contributor) -> bool {
    let is_its_own = || document.corrections.units.iter().any(|it| Some(it.id) == unit.id && it.confirmed);
    unit.confirmed || (contributor.mention.is_some() && is_its_own())
}

/// Whether the unit's words are, or were, offered as a match.
fn is_proposed(unit: &UnitMatch) -> bool {
    unit.expressed || unit.standing == Standing::Doubted
}

fn is_lost(anchor: &Anchor, text: &str) -> bool {
    anchor.locate(text, &Utf16Map::new(text)).is_none()
}

/// Sends corrections with the scores that they refer to.
fn corrector(scored: &Shared<Scored>, dispatch: &Dispatch) -> Callback<Correction> {
    let scored = scored.clone();
    dispatch.reform(move |correction| Action::Correct(scored.clone(), correction))
}

pub fn tabs(scene: &Scene) -> Html {
    let evidence = scene.scored.as_ref().and_then(|scored| scored.pyramid());
    let waiting = evidence.map_or(0, |evidence| evidence.units.len() - confirmed_matches(evidence));
    let tab = |(tab, label): (Tab, String)| {
        let bench = Bench { tab, open: None, ..scene.bench };
        html! {
            <button
                id={(tab == scene.bench.tab).then_some("workbench-tab")}
                aria-pressed={(tab == scene.bench.tab).to_string()}
                onclick={scene.dispatch.reform(move |_| Action::Arrange(bench))}
            >
                {label}
            </button>
        }
    };
    let labels = [
        (Tab::Score, "Score".into()),
        (Tab::Review, format!("Review ({waiting})")),
        (Tab::Ideas, "Key ideas".into()),
    ];
    html! { <div class="segmented" role="group" aria-label="Workbench">{for labels.map(tab)}</div> }
}
