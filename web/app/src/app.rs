//! The frame around the views: the state, the toolbar, the notices, and the workers that outlast a view.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::window;
use sumlens_check_view::CheckView;
use sumlens_controls::notices::{Toast, health_banner, note};
use sumlens_controls::spotlight::SpotlightProvider;
use sumlens_formats::Lens;
use sumlens_learn_view::LearnView;
use sumlens_playground_view::{Report, playground};
use sumlens_services::files::carries_files;
use sumlens_services::storage::Store;
use sumlens_state::highlights::Highlights;
use sumlens_state::language::{check_questions, playground_questions, use_language};
use sumlens_state::model::use_model;
use sumlens_state::scores::{Scoring, use_scores};
use sumlens_state::{Action, Dispatch, Route, Scene, Shared, State, examples};
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::address::use_address;
use crate::autosave::Autosave;
use crate::batch::use_batch;
use crate::toolbar::toolbar;

#[component]
pub fn App() -> Html {
    let store = use_mut_ref(Store::default);
    let opened = use_memo((), |()| store.borrow_mut().open(&examples::all()[0].document));
    let state = use_reducer(|| {
        let (document, earlier) = opened.0.clone();
        State { route: Route::current(), ..State::new(document, earlier) }
    });
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let (document, view) = (&state.document, state.document.view);
    use_address(&dispatch);
    use_effect_with(dispatch.clone(), |dispatch| {
        let listeners =
            [ignore_stray_files("dragover"), ignore_stray_files("drop"), undo_keys(dispatch.clone())];
        move || drop(listeners)
    });
    let batch = use_batch(state.route == Route::Batch, &dispatch);

    let for_grader = *use_memo(document.grader.clone(), |file| sumlens_check_view::needs_language(file));
    let questions = match state.route {
        Route::Playground => playground_questions(document),
        Route::Check => check_questions(document, &state.idea_words, for_grader),
        Route::Batch | Route::Learn => Vec::new(),
    };
    let has_questions = !questions.is_empty();
    let (language, model) = (use_language(questions), use_model(document.meaning));
    let differences_open = use_state_eq(|| false);
    let scoring = (state.route == Route::Playground).then(|| Scoring {
        with_differences: *differences_open && view.lens == Lens::Overlap,
        analyses: language.analyses.clone().filter(|_| has_questions),
        model: model.runner(),
    });
    let scores = use_scores(document, scoring);
    let is_busy = !language.is_settled
        || (document.meaning && model.is_coming())
        || (state.route == Route::Playground && !scores.is_final);

    let compared_reference = use_state_eq(|| None);
    use_effect_with((document.references.len(), view.candidate, document.note.clone()), {
        let compared_reference = compared_reference.setter();
        move |_| compared_reference.set(None)
    });
    let highlights = use_memo(
        (scores.latest.clone(), view.metric(), *compared_reference, state.marking),
        |(scored, card, reference, marking)| {
            Shared::from(Highlights::of_latest(scored, *card, *reference, *marking))
        },
    );
    let pyramid = scores.latest.as_ref().and_then(|it| it.pyramid()).filter(|_| view.lens == Lens::Pyramid);
    let resting = pyramid.and_then(|pyramid| state.workbench.open_in(pyramid)).map(|unit| unit as u32);
    let scene = Scene::new(&state, scores.latest, (*highlights).clone(), is_busy, dispatch.clone());
    let scene = Scene { language, model, ..scene };
    let content = match state.route {
        Route::Playground => html! { <>
            {playground(&scene, &compared_reference, &differences_open)}
            if state.wants_report { <Report ..scene.clone() /> }
        </> },
        Route::Check => html! { <CheckView ..scene.clone() /> },
        Route::Batch => batch,
        Route::Learn => html! { <LearnView dispatch={dispatch.clone()} /> },
    };
    html! {
        <SpotlightProvider highlights={scene.highlights.clone()} {resting}>
            {toolbar(&scene, &state)}
            <main>
                <Autosave
                    {store}
                    failure_at_start={opened.1.clone()}
                    state={state.clone()}
                    document={document.clone()}
                    earlier={state.earlier.clone()}
                    dispatch={dispatch.clone()}
                />
                {health_banner(&scores.health)}
                {note(if state.route.has_document() { &document.note } else { "" }, &dispatch)}
                {content}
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
