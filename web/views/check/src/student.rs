//! The student's view: the source, the summary, and the feedback.

use sumlens_controls::figures::samples;
use sumlens_controls::hand_in::HandInForm;
use sumlens_controls::page_flag::use_page_flag;
use sumlens_controls::spotlight::SpotlightProvider;
use sumlens_controls::{language, model};
use sumlens_engine::Input;
use sumlens_engine::metrics::text::Language;
use sumlens_feedback::Obstacle;
use sumlens_formats::link;
use sumlens_state::{Scene, Shared};
use yew::prelude::*;

use super::panes::{Pane, Panes, Shown};
use super::{
    Checked, checking, corrections, estimate, fold, ideas, map, marking, marks, own_grader, printout,
    progress, question_box, steps, text_box, words,
};

#[component]
pub fn StudentView(scene: &Scene) -> Html {
    let (document, dispatch) = (&scene.document, &scene.dispatch);
    let checking::Outcome { checked, problem, by_words_since, is_current } = checking::use_feedback(scene);
    let feedback = checked.as_ref().map(|it| &it.feedback);
    let highlights = use_memo(checked.clone(), |it| {
        Shared::from(it.as_deref().map(marks::highlights).unwrap_or_default())
    });
    use_page_flag("data-printout", checked.is_some());

    let first = if document.candidate().text.is_empty() { Pane::Source } else { Pane::Write };
    let shown = use_state_eq(|| Shown { pane: first, link: None });
    let panes = Panes(shown.setter());
    // A link means something else once the steps change, and an emptied page starts at its source.
    use_effect_with((document.source.is_empty(), feedback.map(|it| it.steps.clone())), {
        let (panes, pane) = (panes.clone(), shown.pane);
        move |_| panes.open(pane)
    });
    use_effect_with(document.source.is_empty() && first == Pane::Source, {
        let panes = panes.clone();
        move |&is_empty| _ = is_empty.then(|| panes.open(Pane::Source))
    });
    let source = ("Source", "Paste the text that you read.");
    let summary = ("Your summary", "Write your summary here, or paste it.");
    html! {
        <SpotlightProvider highlights={(*highlights).clone()} resting={shown.link}>
            <div class="check-view" data-pane={shown.pane.name()}>
                <div class="pane-bar">
                    {panes.tabs(shown.pane)}
                    {feedback.filter(|_| shown.pane != Pane::Feedback).map(|it| steps::next(it, shown.link, &panes))}
                </div>
                <div class="task">
                    {question_box(scene, "The question you were given")}
                    <p class="aim">{feedback.filter(|it| it.length.is_set).map(|it| it.length.aim())}</p>
                </div>
                <div class="given">
                    {text_box(scene, Input::Source, source, feedback, &highlights)}
                    <marking::Marking ..scene.clone() />
                </div>
                <div class="own">
                    {text_box(scene, Input::Candidate, summary, feedback, &highlights)}
                    <p class="legend">{samples(&marks::key(feedback))}</p>
                    {language::status(&scene.language, "Spelling and grammar are not checked. The rest works.")}
                    if let Some(checked) = &checked { {corrections::corrections(checked, dispatch)} }
                </div>
                <section class="explanation panel feedback" aria-label="Feedback" aria-busy={(!is_current || scene.is_busy).to_string()}>
                    <div class="claims-note">
                        <p>{feedback.filter(|it| it.obstacle.is_none()).map(|it| &it.unchecked)}</p>
                        if feedback.is_none_or(|it| it.language == Language::English) || document.meaning { {model::switch(scene)} }
                    </div>
                    {model::panel(scene)}
                    if let Some(reason) = by_words_since.filter(|_| problem.is_none()) {
                        <p class="banner" role="alert">{reason}{" So I looked for them by their words."}</p>
                    }
                    if let Some(problem) = problem {
                        <p class="problem" role="alert">{problem}</p>
                    } else if let Some(checked) = &checked {
                        {advice(scene, checked, &panes)}
                    } else {
                        <p class="aside">{"Reading…"}</p>
                    }
                    <a class="link small" href={link::TASK}>{"For teachers"}</a>
                </section>
            </div>
            // Yew pairs siblings from the end, so a `for` that gains an item would make the boxes anew.
            if let Some(checked) = &checked { {printout::printout(checked, &highlights)} }
        </SpotlightProvider>
    }
}

fn advice(scene: &Scene, checked: &Checked, panes: &Panes) -> Html {
    let (feedback, dispatch) = (&checked.feedback, &scene.dispatch);
    let has_source = !matches!(feedback.obstacle, Some(Obstacle::NoSource | Obstacle::Swapped));
    let has_summary = !matches!(feedback.obstacle, Some(Obstacle::NoSummary));
    let is_readable = feedback.obstacle.is_none();
    html! { <>
        {steps::steps(checked, panes, dispatch)}
        <div class="folds">
            if has_source && has_summary && !feedback.ideas.is_empty() { {ideas::ideas(checked, panes, dispatch)} }
            if is_readable && feedback.map.len() > 1 { {map::map(feedback, panes)} }
            if is_readable {
                {words::words(checked)}
                {progress::progress(checked, dispatch)}
            }
            if has_summary && feedback.obstacle != Some(Obstacle::NoSource) { {estimate::estimate(feedback)} }
            if has_summary && !scene.document.grader.is_empty() { <own_grader::OwnGrader ..scene.clone() /> }
            if has_source && has_summary {
                {fold("hand-in", "Hand it in", "as a file, with your first draft", html! { <HandInForm task={scene.document.handout()} work={scene.document.summary_work()} /> })}
            }
        </div>
        if is_readable {
            <button class="link" onclick={|_| _ = gloo::utils::window().print()}>{"Print this feedback"}</button>
        }
    </> }
}
