//! Check my summary: plain feedback from a source and a summary alone.

mod checking;
mod corrections;
mod estimate;
mod ideas;
mod marks;
mod own_grader;
mod printout;
mod progress;
mod steps;
mod structure;
mod teacher;
mod words;

use sumlens_controls::explain::readability;
use sumlens_controls::figures::samples;
use sumlens_controls::page_flag::use_page_flag;
use sumlens_controls::spotlight::SpotlightProvider;
use sumlens_controls::texts::TextPanel;
use sumlens_controls::{language, model};
use sumlens_engine::Input;
use sumlens_feedback::{Feedback, Obstacle};
use sumlens_formats::{Document, Entry};
use sumlens_state::edits::Revision;
use sumlens_state::highlights::{Highlights, Kind};
use sumlens_state::{Action, Dispatch, Scene, Shared};
use yew::prelude::*;

pub use own_grader::needs_language;

/// Feedback with the document that it is about, which the student may have edited since.
struct Checked {
    pub document: Document,
    pub feedback: Feedback,
}

#[component]
pub fn CheckView(scene: &Scene) -> Html {
    let (document, dispatch) = (&scene.document, &scene.dispatch);
    let checking::Outcome { checked, problem, by_words_since, is_current } = checking::use_feedback(scene);
    let highlights =
        use_memo((checked.clone(), document.candidate().review.structure), |(checked, structure)| {
            Shared::from(checked.as_ref().map(|it| marks::highlights(it, *structure)).unwrap_or_default())
        });
    use_page_flag("data-printout", checked.is_some());
    let length = checked.as_ref().map(|it| it.feedback.length);
    let key = [
        (Kind::Match, "key idea"),
        (Kind::Missed, "not found yet"),
        (Kind::Lifted, "copied"),
        (Kind::Quoted, "quoted"),
        (Kind::Fault, "check this"),
    ];
    html! {
        <SpotlightProvider highlights={(*highlights).clone()} resting={None}>
            <div class="check-view">
                <div class="given">
                    {text_box(scene, Input::Source, &Entry::new("", document.source.clone()), length.map(|it| it.source), &highlights)}
                    {teacher::question(scene)}
                </div>
                <div class="own">
                    {text_box(scene, Input::Candidate, document.candidate(), length.map(|it| it.summary), &highlights)}
                    <p class="legend">
                        {samples(&key)}
                        {model::switch(scene)}
                    </p>
                    {model::panel(scene)}
                    if let Some(reason) = by_words_since.filter(|_| problem.is_none()) {
                        <p class="banner" role="alert">{reason}{" So I looked for them by their words."}</p>
                    }
                    {language::status(&scene.language, "Spelling and grammar are not checked. The rest works.")}
                    if let Some(checked) = &checked { {corrections::corrections(checked, dispatch)} }
                </div>
                <section class="explanation panel feedback" aria-label="Feedback" aria-busy={(!is_current || scene.is_busy).to_string()}>
                    if let Some(problem) = problem {
                        <p class="problem" role="alert">{problem}</p>
                    } else if let Some(checked) = &checked {
                        {feedback(scene, checked)}
                    } else {
                        <p class="aside">{"Reading…"}</p>
                    }
                    <teacher::TeacherPanel ..scene.clone() />
                </section>
            </div>
            // Yew pairs siblings from the end, so a `for` that gains an item would make the boxes anew.
            if let Some(checked) = &checked { {printout::printout(checked)} }
        </SpotlightProvider>
    }
}

fn text_box(
    scene: &Scene,
    input: Input,
    entry: &Entry,
    words: Option<usize>,
    highlights: &Highlights,
) -> Html {
    let plain = match input {
        Input::Source => ("Source", "Paste the text that you read."),
        _ => ("Your summary", "Write your summary here, or paste it."),
    };
    html! {
        <TextPanel
            {input} {words}
            entry={entry.clone()}
            plain={Some(plain)}
            problem={input.check_bytes(entry.text.len()).err().map(|error| error.to_string())}
            marked={highlights.of(input)}
            language="en"
            before={Html::default()}
            after={Html::default()}
            dispatch={scene.dispatch.clone()}
        />
    }
}

fn feedback(scene: &Scene, checked: &Checked) -> Html {
    let (Checked { document, feedback }, dispatch) = (checked, &scene.dispatch);
    let has_source = !matches!(feedback.obstacle, Some(Obstacle::NoSource | Obstacle::Swapped));
    let has_summary = !matches!(feedback.obstacle, Some(Obstacle::NoSummary));
    let is_readable = feedback.obstacle.is_none();
    html! { <>
        {steps::steps(checked, dispatch)}
        <div class="folds">
            if has_source && has_summary && !feedback.ideas.is_empty() { {ideas::ideas(checked, dispatch)} }
            if is_readable {
                {words::words(checked)}
                {structure::structure(checked, scene.document.candidate().review.structure, dispatch)}
                {feedback.readability.as_ref().map(|it| fold("reading", "Does it read well?", "", html! { <>
                    <p class="aside">{"Read it aloud, and give yourself 1 (not yet) to 5 (yes)."}</p>
                    {readability::questions(document, it, None, dispatch)}
                </> }))}
                {progress::progress(checked, dispatch)}
            }
            if has_summary && feedback.obstacle != Some(Obstacle::NoSource) { {estimate::estimate(feedback)} }
            if has_summary && !scene.document.grader.is_empty() { <own_grader::OwnGrader ..scene.clone() /> }
        </div>
        if is_readable {
            <button class="link" onclick={|_| _ = gloo::utils::window().print()}>{"Print this feedback"}</button>
        }
    </> }
}

/// A part of the feedback that is folded away, with the gist of it beside its title.
fn fold(name: &'static str, title: &str, gist: &str, content: Html) -> Html {
    html! {
        <details id={format!("fold-{name}")} class="fold">
            <summary>{title}<small>{" "}{gist}</small></summary>
            <div>{content}</div>
        </details>
    }
}

fn revise<T: 'static>(dispatch: &Dispatch, revision: Revision) -> Callback<T> {
    dispatch.reform(move |_| Action::Revise(revision.clone()))
}
