use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use sumlens_engine::Input;
use sumlens_formats::Lens;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::cards::cards;
use super::comparison::comparison;
use super::notices::{Toast, health_banner, note};
use super::shape_line::shape_line;
use super::sharing::use_share_links;
use super::text_panel::carries_files;
use super::texts::{candidate_panel, reference_panels, source_panel};
use super::toolbar::toolbar;
use crate::autosave::{Autosave, Store};
use crate::explain::{explanation, stage};
use crate::handover::{Arrival, use_handover};
use crate::highlights::Highlights;
use crate::scoring::{Health, Scored, use_scores};
use crate::spotlight::SpotlightProvider;
use crate::state::{Action, Dispatch};
use crate::workbench::Bench;
use crate::{IS_FULL, Shared};

/// What most parts of the Playground are drawn from.
#[derive(Clone, PartialEq, Properties)]
pub struct Scene {
    pub document: sumlens_formats::Document,
    /// The latest answers, which may be a keystroke behind `document`.
    pub scored: Option<Shared<Scored>>,
    pub highlights: Shared<Highlights>,
    pub bench: Bench,
    pub marking: Option<Input>,
    pub dispatch: Dispatch,
}

#[derive(PartialEq, Properties)]
pub struct AppProps {
    pub arrival: Option<Shared<Arrival>>,
}

#[component]
pub fn App(props: &AppProps) -> Html {
    let store = use_mut_ref(Store::default);
    let opened = use_memo((), |()| match props.arrival.as_ref().filter(|_| IS_FULL) {
        Some(arrival) => store.borrow_mut().resume(arrival),
        None => store.borrow_mut().open(),
    });
    let state = use_reducer(|| opened.0.clone());
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let (document, view) = (&state.document, state.document.view);
    use_share_links(&dispatch);
    let differences_open = use_state_eq(|| false);
    let with_differences = *differences_open && view.lens == Lens::Overlap;
    let awaits_full = !IS_FULL && (with_differences || state.needs_full());
    let handover = use_handover(awaits_full, &state, &store);
    let scores = use_scores(document, IS_FULL && with_differences);
    // Old numbers must not pass for new ones while scoring is broken.
    let is_stalled = matches!(*scores.health, Health::Failed(_)) || awaits_full;
    let scored = scores.latest.filter(|scored| !is_stalled || scored.is_current(document));
    let compared_reference = use_state_eq(|| None);
    use_effect_with((document.references.len(), view.candidate, document.note.clone()), {
        let compared_reference = compared_reference.setter();
        move |_| compared_reference.set(None)
    });
    let highlights = use_memo(
        (scored.clone(), view.lens, *compared_reference, state.marking),
        |(scored, lens, reference, marking)| {
            Shared::from(
                scored
                    .as_ref()
                    .map(|scored| Highlights::new(scored, *lens, *reference, *marking))
                    .unwrap_or_default(),
            )
        },
    );
    use_effect_with(dispatch.clone(), |dispatch| {
        let listeners =
            [ignore_stray_files("dragover"), ignore_stray_files("drop"), undo_keys(dispatch.clone())];
        move || drop(listeners)
    });
    let busy = awaits_full || !scored.as_ref().is_some_and(|scored| scored.is_current(document));
    let pyramid = scored.as_ref().and_then(|scored| scored.pyramid()).filter(|_| view.lens == Lens::Pyramid);
    let resting = pyramid.and_then(|pyramid| state.bench.open_in(pyramid)).map(|unit| unit as u32);
    let scene = Scene {
        document: document.clone(),
        scored,
        highlights: (*highlights).clone(),
        bench: state.bench,
        marking: state.marking.filter(|_| IS_FULL),
        dispatch: dispatch.clone(),
    };
    html! {
        <SpotlightProvider highlights={scene.highlights.clone()} {resting}>
            {toolbar(&scene, &state)}
            <main>
                <Autosave
                    {store}
                    trouble_at_start={opened.1.clone()}
                    state={state.clone()}
                    document={document.clone()}
                    earlier={state.earlier.clone()}
                    dispatch={dispatch.clone()}
                />
                {handover}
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
                    if IS_FULL { {stage(&scene)} }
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
            if carries_files(event.unchecked_ref()) {
                event.prevent_default();
            }
        },
    )
}

/// Ctrl+Z and its kin, outside the fields that have the browser's own undo.
fn undo_keys(dispatch: Dispatch) -> EventListener {
    EventListener::new_with_options(
        &window(),
        "keydown",
        EventListenerOptions::enable_prevent_default(),
        move |event| {
            let key: &KeyboardEvent = event.unchecked_ref();
            let is_typing = || {
                let target = key.target_dyn_into::<web_sys::Element>();
                target.is_some_and(|it| {
                    it.matches("textarea, input:not([type=radio], [type=checkbox])") == Ok(true)
                })
            };
            if (key.ctrl_key() || key.meta_key()) && key.key().eq_ignore_ascii_case("z") && !is_typing() {
                key.prevent_default();
                dispatch.emit(if key.shift_key() { Action::Redo } else { Action::Undo });
            }
        },
    )
}
