//! What Sumlens is for, and a way in for each visitor. It goes once they have begun.

use sumlens_controls::buttons::button;
use sumlens_engine::Input;
use sumlens_services::library::Record;
use sumlens_services::{browser, tab};
use sumlens_state::{Action, Dispatch, Route, State, examples, is_same_work, wording};
use yew::prelude::*;

/// The name under which that is remembered.
const BEGUN: &str = "begun";

#[hook]
pub fn use_welcome(state: &State, records: &[Record], dispatch: &Dispatch) -> Html {
    let has_begun = use_mut_ref(|| !tab::recall(BEGUN).is_empty());
    let is_untouched = state.route == Route::Playground
        && !browser::is_embedded()
        && records.is_empty()
        && is_same_work(&state.document, &examples::all()[0].document);
    let was_shown = use_mut_ref(|| false);
    if !is_untouched && was_shown.take() {
        has_begun.replace(true);
        tab::remember(BEGUN, "yes", false);
    }
    if !is_untouched || *has_begun.borrow() {
        return Html::default();
    }
    was_shown.replace(true);
    let dispatch = dispatch.clone();
    let begin = move || {
        browser::focus_soon(wording::box_id(Input::Candidate));
        dispatch.emit(Action::Clear)
    };
    let ways = [
        (Route::Check, "Check my draft"),
        (Route::Batch, "Grade a class"),
        (Route::Learn, "See how scores work"),
    ];
    html! {
        <section class="welcome" aria-label="Welcome">
            <p><strong>{"Sumlens scores a summary, and shows the words behind each score"}</strong>{", without your texts leaving this device."}</p>
            <div>
                {button("primary", "Score my own texts", begin)}
                {for ways.map(|(route, label)| html! { <a href={route.fragment()}>{label}</a> })}
            </div>
        </section>
    }
}
