//! Where a person overrules the pyramid's guesses.

mod attention;
mod ideas;
mod selection;
#[cfg(test)]
mod tests;
mod tools;
mod units;

use sumlens_state::edits::Correction;
use sumlens_state::scores::Scored;
use sumlens_state::workbench::{Tab, Workbench, confirmed_matches};
use sumlens_state::{Action, Dispatch, Scene, Shared};
use yew::prelude::*;

pub use attention::{attention, needs_attention};
pub use ideas::{NEW_IDEA_ID, idea_list_with, ideas, take_typed_ideas};
pub use selection::SelectionBar;
pub use tools::tools;
pub use units::{FIRST_CONTROL, Units};

/// Sends corrections with the scores that they refer to.
fn corrector(scored: &Shared<Scored>, dispatch: &Dispatch) -> Callback<Correction> {
    let scored = scored.clone();
    dispatch.reform(move |correction| Action::Correct(scored.clone(), correction))
}

pub fn tabs(scene: &Scene) -> Html {
    let evidence = scene.scored.as_ref().and_then(|scored| scored.pyramid());
    let waiting = evidence.map_or(0, |evidence| evidence.units.len() - confirmed_matches(evidence));
    let tab = |(tab, label): (Tab, String)| {
        let workbench = Workbench { tab, open: None, ..scene.workbench };
        html! {
            <button
                id={(tab == scene.workbench.tab).then_some("workbench-tab")}
                aria-pressed={(tab == scene.workbench.tab).to_string()}
                onclick={scene.dispatch.reform(move |_| Action::ShowWorkbench(workbench))}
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
