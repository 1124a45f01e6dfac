//! What applies to the pyramid as a whole.

use sumlens_formats::ducview::Kind;
use yew::prelude::*;

use super::Amendment;
use crate::components::controls::button;
use crate::components::fields::checkbox;
use crate::components::{Scene, ducview};
use crate::state::Action;
use crate::wording::counted;

pub fn tools(scene: &Scene) -> Html {
    let Scene { document, dispatch, .. } = scene;
    let amending = |amendment: Amendment| {
        let dispatch = dispatch.clone();
        move || {
            crate::browser::focus_soon("workbench-tab");
            dispatch.emit(Action::Amend(amendment.clone()))
        }
    };
    let saving = |kind| {
        let (document, dispatch) = (document.clone(), dispatch.clone());
        move || ducview::save(&document, kind, dispatch.clone())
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
                <p>
                    {"Save for DUCView: "}
                    {button("link", "the pyramid (.pyr)", saving(Kind::Pyramid))}{" or "}
                    {button("link", "with this candidate (.pan)", saving(Kind::Annotation))}
                </p>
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
