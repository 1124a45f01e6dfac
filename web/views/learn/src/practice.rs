//! The Playground's own boxes, highlights and sum, on a lesson's texts.

use sumlens_controls::comparison::comparison;
use sumlens_controls::explain::{explanation, stage};
use sumlens_controls::figures::samples;
use sumlens_controls::model;
use sumlens_controls::notices::{Toast, health_banner};
use sumlens_controls::spotlight::SpotlightProvider;
use sumlens_controls::texts::{candidate_panel, reference_panels, source_panel};
use sumlens_lessons::Lesson;
use sumlens_state::highlights;
use sumlens_state::language::{playground_questions, use_language};
use sumlens_state::model::use_model;
use sumlens_state::scores::{Scoring, use_scores};
use sumlens_state::{Scene, Shared, State};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: UseReducerHandle<State>,
    pub lesson: Shared<Lesson>,
    /// The goal, which stands above the texts.
    pub trying: Html,
}

#[component]
pub fn Practice(Props { state, lesson, trying }: &Props) -> Html {
    let dispatch = use_callback(state.dispatcher(), |action, dispatcher| dispatcher.dispatch(action));
    let (document, reference, differences_open) =
        (&state.document, use_state_eq(|| None), use_state_eq(|| false));
    let (has_score, questions) = (lesson.view.is_some(), playground_questions(document));
    let has_questions = !questions.is_empty();
    let (language, model) = (use_language(questions), use_model(document.meaning));
    let analyses = language.analyses.clone().filter(|_| has_questions);
    let scores = use_scores(
        document,
        Some(Scoring { with_differences: *differences_open, analyses, model: model.runner() }),
    );
    let highlights = use_memo(
        (scores.latest.clone().filter(|_| has_score), document.view.metric(), *reference, state.marking),
        |(scored, card, reference, marking)| {
            Shared::from(highlights::of_latest(scored, *card, *reference, *marking))
        },
    );
    let is_busy = !scores.is_final;
    let scene = Scene::new(state, scores.latest, (*highlights).clone(), is_busy, dispatch.clone());
    let scene = Scene { language, model, ..scene };
    html! {
        <SpotlightProvider highlights={scene.highlights.clone()} resting={None}>
            {health_banner(&scores.health)}
            <section class={classes!("workspace", (!has_score).then_some("unscored"), (!lesson.shows_settings).then_some("plain-sum"), scene.marking.map(|_| "marking"))} aria-label="Practice" aria-busy={is_busy.to_string()}>
                {trying.clone()}
                {comparison(&scene)}
                <div class="stages">if lesson.offers_model { {model::switch(&scene)}{model::panel(&scene)} }{stage(&scene)}</div>
                {candidate_panel(&scene, html! { <p class="legend">{samples(scene.highlights.legend)}</p> })}
                if !document.source.is_empty() { {source_panel(&scene)} }
                if document.references.iter().any(|it| !it.text.is_empty()) { {reference_panels(&scene)} }
                if has_score { {explanation(&scene, &reference, &differences_open)} }
            </section>
            <Toast notice={state.notice.clone().filter(|it| it.failed)} reading={state.reading()} {dispatch} />
        </SpotlightProvider>
    }
}
