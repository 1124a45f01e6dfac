//! The frame around the views: the state, the toolbar, the notices, and the workers that outlast a view.

use std::rc::Rc;

use sumlens_check_view::CheckView;
use sumlens_controls::notices::{Toast, health_banner, note};
use sumlens_controls::spotlight::SpotlightProvider;
use sumlens_formats::Lens;
use sumlens_playground_view::{Playground, Report};
use sumlens_state::highlights;
use sumlens_state::language::{check_questions, playground_questions, use_language};
use sumlens_state::model::use_model;
use sumlens_state::records::use_library;
use sumlens_state::scores::{Scoring, use_scores};
use sumlens_state::{Route, Scene, Shared, State};
use yew::prelude::*;

use crate::address::use_address;
use crate::autosave::{Autosaved, use_autosave};
use crate::events::use_window_events;
use crate::module_view::use_module_view;
use crate::saved_work::SavedWork;
use crate::toolbar::toolbar;
use crate::welcome::use_welcome;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub first: Rc<State>,
}

#[component]
pub fn App(props: &Props) -> Html {
    let autosaved = use_reducer(|| Autosaved(props.first.clone()));
    let dispatch = use_callback(autosaved.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let state = autosaved.0.clone();
    let (document, view) = (&state.document, state.document.view);
    let library = use_library();
    let save_failure = use_autosave(&library, &dispatch);
    use_address(&dispatch);
    use_window_events(&dispatch);
    let batch = use_module_view(Route::Batch, state.route, &dispatch);
    let learn = use_module_view(Route::Learn, state.route, &dispatch);
    let welcome = use_welcome(&state, &library.records, &dispatch);

    let for_grader = *use_memo(document.grader.clone(), |file| sumlens_check_view::needs_language(file));
    let questions = match state.route {
        Route::Playground => playground_questions(document),
        Route::Check => check_questions(document, for_grader),
        Route::Batch | Route::Learn | Route::Saved => Vec::new(),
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
            Shared::from(highlights::of_latest(scored, *card, *reference, *marking))
        },
    );
    let pyramid = scores.latest.as_ref().and_then(|it| it.pyramid()).filter(|_| view.lens == Lens::Pyramid);
    let resting = pyramid.and_then(|pyramid| state.workbench.open_in(pyramid)).map(|unit| unit as u32);
    let scene = Scene::new(&state, scores.latest, (*highlights).clone(), is_busy, dispatch.clone());
    let scene = Scene { language, model, ..scene };
    let content = match state.route {
        Route::Playground => html! { <>
            <Playground scene={scene.clone()} {compared_reference} {differences_open} />
            if state.wants_report { <Report ..scene.clone() /> }
        </> },
        Route::Check => html! { <CheckView ..scene.clone() /> },
        Route::Batch => batch,
        Route::Learn => learn,
        Route::Saved => html! {
            <SavedWork records={library.records.clone()} document_view={state.document_view} dispatch={dispatch.clone()} />
        },
    };
    html! {
        <SpotlightProvider highlights={scene.highlights.clone()} {resting}>
            {toolbar(&scene, &state, &library.records)}
            <main>
                {save_failure}
                {health_banner(&scores.health)}
                {welcome}
                {note(if state.route == Route::Check { &document.note } else { "" }, &dispatch)}
                {content}
                <Toast notice={state.notice.clone()} reading={state.reading()} {dispatch} />
            </main>
            <footer>{"Sumlens runs in this tab. Your texts never leave your device."}</footer>
        </SpotlightProvider>
    }
}
