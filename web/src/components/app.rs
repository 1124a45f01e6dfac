use std::sync::Arc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use sumlens_engine::Input;
use sumlens_formats::Lens;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::notices::{Toast, health_banner, note};
use super::opening::use_address;
use super::playground::playground;
use super::toolbar::toolbar;
use crate::autosave::{Autosave, Store};
use crate::batch::use_batch;
use crate::browser::carries_files;
use crate::check::{self, CheckView};
use crate::handover::{Arrival, use_handover};
use crate::highlights::Highlights;
use crate::language::{self, Language, LanguageLayer};
use crate::learn::LearnView;
use crate::meaning::{self, Meaning, MeaningLayer};
use crate::report::Report;
use crate::route::Route;
use crate::scoring::{Health, Scored, use_scores};
use crate::spotlight::SpotlightProvider;
use crate::state::{Action, Dispatch, State, needs_full};
use crate::workbench::Bench;
use crate::{IS_FULL, Shared};

/// What most parts of a view are drawn from.
#[derive(Clone, PartialEq, Properties)]
pub struct Scene {
    pub document: sumlens_formats::Document,
    /// The latest answers, which may be a keystroke behind `document`.
    pub scored: Option<Shared<Scored>>,
    pub highlights: Shared<Highlights>,
    pub bench: Bench,
    pub marking: Option<Input>,
    pub language: Language,
    pub meaning: Meaning,
    /// The words that the language layer seeks synonyms among, in Check my summary.
    pub idea_words: Arc<str>,
    /// More is to come about the document as it is.
    pub is_busy: bool,
    pub dispatch: Dispatch,
}

impl Scene {
    pub fn new(
        state: &State,
        scored: Option<Shared<Scored>>,
        highlights: Shared<Highlights>,
        is_busy: bool,
        dispatch: Dispatch,
    ) -> Self {
        Self {
            document: state.document.clone(),
            scored,
            highlights,
            bench: state.bench,
            marking: state.marking.filter(|_| IS_FULL),
            language: state.language.clone(),
            meaning: state.meaning.clone(),
            idea_words: state.idea_words.clone(),
            is_busy,
            dispatch,
        }
    }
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
    let state = use_reducer(|| State { route: Route::current(), ..opened.0.clone() });
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let (document, view) = (&state.document, state.document.view);
    use_address(&dispatch);
    let differences_open = use_state_eq(|| false);
    let with_differences = *differences_open && view.lens == Lens::Overlap;
    let (is_check, is_playground) = (state.route == Route::Check, state.route == Route::Playground);
    let batch = use_batch(state.route == Route::Batch, &dispatch);
    // The first module can score the pyramid, but has no workbench for it.
    let is_stranded = !IS_FULL
        && (is_check
            || state.route == Route::Learn
            || (is_playground && (state.marking.is_some() || needs_full(document))));
    let wants_full = is_stranded
        || (!IS_FULL
            && is_playground
            && (with_differences || state.wants_report || view.lens == Lens::Pyramid));
    let (handover, awaits_full) = use_handover(wants_full, &state, &store);
    let for_grader = *use_memo(document.grader.clone(), |file| IS_FULL && check::needs_language(file));
    let questions = match state.route {
        Route::Playground if IS_FULL => language::playground_questions(document),
        Route::Check if IS_FULL => language::check_questions(document, &state.idea_words, for_grader),
        _ => Vec::new(),
    };
    let heard = state.language.heard.clone().filter(|_| !questions.is_empty() && !is_check);
    let scores =
        use_scores(document, is_playground && !is_stranded, IS_FULL && with_differences, heard.clone());
    // Old numbers must not pass for new ones while scoring is broken.
    let is_stalled = matches!(*scores.health, Health::Failed(_)) || is_stranded;
    let scored = scores.latest.filter(|scored| !is_stalled || scored.is_current(document));
    let by_meaning = IS_FULL && document.meaning && state.meaning.line().is_some();
    let meant = by_meaning.then(|| (state.meaning.scored.clone(), view.lens));
    let scored = use_memo((scored, meant), |(words, meant)| match (words, meant) {
        (Some(words), Some((meant, lens))) if IS_FULL => Some(meaning::merged(words, meant.as_ref(), *lens)),
        _ => words.clone(),
    });
    let scored = (*scored).clone();
    let compared_reference = use_state_eq(|| None);
    use_effect_with((document.references.len(), view.candidate, document.note.clone()), {
        let compared_reference = compared_reference.setter();
        move |_| compared_reference.set(None)
    });
    let highlights = use_memo(
        (scored.clone(), view.lens, *compared_reference, state.marking),
        |(scored, lens, reference, marking)| {
            Shared::from(Highlights::of_latest(scored, *lens, *reference, *marking))
        },
    );
    use_effect_with(dispatch.clone(), |dispatch| {
        let listeners =
            [ignore_stray_files("dragover"), ignore_stray_files("drop"), undo_keys(dispatch.clone())];
        move || drop(listeners)
    });
    let is_scored =
        scored.as_ref().is_some_and(|it| it.is_current(document) && !it.is_partial && it.heard == heard);
    let awaits_layers = IS_FULL
        && (!state.language.is_settled(&questions) || (document.meaning && state.meaning.is_coming()));
    let is_busy = awaits_full || awaits_layers || (!is_check && !is_scored);
    let pyramid = scored.as_ref().and_then(|scored| scored.pyramid()).filter(|_| view.lens == Lens::Pyramid);
    let resting = pyramid.and_then(|pyramid| state.bench.open_in(pyramid)).map(|unit| unit as u32);
    let scene = Scene::new(&state, scored, (*highlights).clone(), is_busy, dispatch.clone());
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
                {note(if is_playground || is_check { &document.note } else { "" }, &dispatch)}
                if is_playground {
                    {playground(&scene, &compared_reference, &differences_open)}
                    if IS_FULL && state.wants_report { <Report ..scene.clone() /> }
                } else if state.route == Route::Batch {
                    if document.meaning { <p class="aside">{"Batch matches by words, not by meaning."}</p> }
                    {batch}
                } else if IS_FULL && is_check {
                    <CheckView ..scene.clone() />
                } else if IS_FULL {
                    <LearnView dispatch={dispatch.clone()} />
                }
                if IS_FULL {
                    <LanguageLayer {questions} language={state.language.clone()} dispatch={dispatch.clone()} />
                    <MeaningLayer document={document.clone()} {is_playground} {heard} meaning={state.meaning.clone()} dispatch={dispatch.clone()} />
                }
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
            if (key.ctrl_key() || key.meta_key())
                && key.key().eq_ignore_ascii_case("z")
                && !is_typing()
                && Route::current().has_document()
            {
                key.prevent_default();
                dispatch.emit(if key.shift_key() { Action::Redo } else { Action::Undo });
            }
        },
    )
}
