//! What applies to the pyramid as a whole.

use sumlens_services::browser;
use sumlens_state::edits::Amendment;
use sumlens_state::wording::counted;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use crate::buttons::button;
use crate::fields::checkbox;

pub fn tools(scene: &Scene) -> Html {
    let Scene { document, dispatch, .. } = scene;
    let amending = |amendment: Amendment| {
        let dispatch = dispatch.clone();
        move || {
            browser::focus_soon("workbench-tab");
            dispatch.emit(Action::Amend(amendment.clone()))
        }
    };
    let dismissed = document.corrections.dismissed.len();
    html! {
        <div class="tools">
            if !document.uses_ideas() {
                {checkbox(
                    "Guess units where I have made none",
                    !document.corrections.complete,
                    dispatch.reform(|on| Action::Amend(Amendment::GuessUnits(on))),
                )}
                if dismissed > 0 {
                    {button("link", &format!("Restore {}", counted(dismissed, "removed passage")), amending(Amendment::RestoreDismissed))}
                }
            }
            if document.is_corrected() {
                {button("link", "Remove all corrections", amending(Amendment::RemoveAll))}
            }
        </div>
    }
}
