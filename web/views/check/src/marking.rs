//! Lets a student mark the sentences of the source that matter, to check the draft against.

use sumlens_engine::Input;
use sumlens_engine::limits::MAX_IDEAS;
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_state::Scene;
use sumlens_state::quoting::Quoter;
use yew::prelude::*;

use super::{Revision, revise};

/// A teacher's ideas take the place of marks, so it then shows nothing.
#[component]
pub fn Marking(scene: &Scene) -> Html {
    let (document, is_open) = (&scene.document, use_state_eq(|| false));
    let is_readable = Input::Source.check_bytes(document.source.len()).is_ok();
    let sentences = use_memo((*is_open && is_readable).then(|| document.source.clone()), |source| {
        source
            .iter()
            .flat_map(|_| document.source_text().sentence_places().collect::<Vec<_>>())
            .collect::<Vec<_>>()
    });
    if document.uses_ideas() || document.source.trim().is_empty() {
        return Html::default();
    }
    let (marks, quoter) =
        (&document.candidate().review.marked, Quoter::new(if *is_open { &document.source } else { "" }));
    let sentence = |&place: &Place| {
        let (words, is_marked) =
            (quoter.quote(place), marks.iter().any(|it| it.place.0 < place.1 && place.0 < it.place.1));
        let onchange = revise(&scene.dispatch, Revision::Mark(Anchor::new(None, place, words), !is_marked));
        html! { <label class="check"><input type="checkbox" checked={is_marked} {onchange} /><bdi>{words}</bdi></label> }
    };
    let count = marks.iter().filter(|it| it.place.0 < it.place.1).count();
    let toggle = {
        let is_open = is_open.clone();
        move |_| is_open.set(!*is_open)
    };
    html! {
        <div class="marking">
            <button class="link" aria-expanded={is_open.to_string()} onclick={toggle}>
                {"Mark what matters"}if count > 0 { {format!(" ({count} marked)")} }
            </button>
            if *is_open {
                <p class="aside">{"Tick the few sentences that a reader must know. I will check your summary against them."}</p>
                <div class="panel" role="group" aria-label="Sentences that matter">
                    {for sentences.iter().take(MAX_IDEAS).map(sentence)}
                    if sentences.len() > MAX_IDEAS { <p class="aside">{format!("Only the first {MAX_IDEAS} sentences can be marked.")}</p> }
                </div>
            }
        </div>
    }
}
