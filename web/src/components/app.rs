use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use yew::prelude::*;

use super::cards::cards;
use super::comparison::comparison;
use super::notices::{Toast, health_banner, note};
use super::shape_line::shape_line;
use super::sharing::use_share_links;
use super::text_panel::carries_files;
use super::texts::{candidate_panel, reference_panels, source_panel};
use super::toolbar::toolbar;
use crate::Shared;
use crate::autosave::{Autosave, Store};
use crate::explain::explanation;
use crate::highlights::Highlights;
use crate::scoring::{Health, Scored, use_scores};
use crate::spotlight::SpotlightProvider;
use crate::state::Dispatch;

/// What most parts of the Playground are drawn from.
#[derive(Clone, PartialEq, Properties)]
pub struct Scene {
    pub document: sumlens_formats::Document,
    /// The latest answers, which may be a keystroke behind `document`.
    pub scored: Option<Shared<Scored>>,
    pub highlights: Shared<Highlights>,
    pub dispatch: Dispatch,
}

#[component]
pub fn App() -> Html {
    let store = use_mut_ref(Store::default);
    let opened = use_memo((), |()| store.borrow_mut().open());
    let state = use_reducer(|| opened.0.clone());
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let (document, view) = (&state.document, state.document.view);
    use_share_links(&dispatch);
    let differences_open = use_state_eq(|| false);
    let scores = use_scores(document, *differences_open && view.lens == sumlens_formats::Lens::Overlap);
    // Old numbers must not pass for new ones while scoring is broken.
    let scored =
        scores.latest.filter(|scored| *scores.health != Health::Failed || scored.is_current(document));
    let compared_reference = use_state_eq(|| None);
    use_effect_with((document.references.len(), view.candidate, document.note.clone()), {
        let compared_reference = compared_reference.setter();
        move |_| compared_reference.set(None)
    });
    let highlights =
        use_memo((scored.clone(), view.lens, *compared_reference), |(scored, lens, reference)| {
            Shared::from(
                scored.as_ref().map(|scored| Highlights::new(scored, *lens, *reference)).unwrap_or_default(),
            )
        });
    use_effect_with((), |()| {
        let listeners = ["dragover", "drop"].map(ignore_stray_files);
        move || drop(listeners)
    });
    let busy = !scored.as_ref().is_some_and(|scored| scored.is_current(document));
    let scene = Scene {
        document: document.clone(),
        scored,
        highlights: (*highlights).clone(),
        dispatch: dispatch.clone(),
    };
    html! {
        <SpotlightProvider highlights={scene.highlights.clone()}>
            {toolbar(&scene, &state)}
            <main>
                <Autosave
                    {store}
                    trouble_at_start={opened.1.clone()}
                    document={document.clone()}
                    earlier={state.earlier.clone()}
                    dispatch={dispatch.clone()}
                />
                {health_banner(&scores.health)}
                {note(&document.note, &dispatch)}
                <section
                    id="scores"
                    tabindex="-1"
                    class="scores"
                    aria-label="Scores"
                    aria-busy={busy.to_string()}
                >
                    {cards(&scene)}
                    {shape_line(&scene)}
                </section>
                <div class="workspace">
                    {comparison(&scene)}
                    {candidate_panel(&scene)}
                    {source_panel(&scene)}
                    {reference_panels(&scene)}
                    {explanation(&scene, &compared_reference, &differences_open)}
                </div>
                <Toast notice={state.notice.clone()} {dispatch} />
            </main>
            <footer>{"Sumlens runs in this tab. Your texts never leave your device."}</footer>
        </SpotlightProvider>
    }
}

/// A file that misses its box would otherwise replace the page.
fn ignore_stray_files(event: &'static str) -> EventListener {
    EventListener::new_with_options(
        &window(),
        event,
        EventListenerOptions::enable_prevent_default(),
        |event| {
            if carries_files(wasm_bindgen::JsCast::unchecked_ref(event)) {
                event.prevent_default();
            }
        },
    )
}
