//! The feedback as a page to print, with nothing folded. It shows only on paper.

use sumlens_feedback::{Idea, Step};
use yew::prelude::*;

use super::{Checked, estimate, ideas, progress, steps, structure, words};

pub fn printout(checked: &Checked) -> Html {
    let Checked { document, feedback } = checked;
    let step = |step: &Step| html! { <li><b>{&step.title}{". "}</b>{&step.hint}</li> };
    let idea = |(at, idea): (usize, &Idea)| html! { <li><b>{ideas::standing(feedback, at)}{": "}</b>{&idea.text}</li> };
    let signals =
        feedback.signals.iter().find(|it| Some(it.structure) == document.candidate().review.structure);
    html! {
        <article class="printout">
            <h2>{"My summary"}</h2>
            <p><i>{&document.assignment.question}</i></p>
            <p class="prose" dir="auto">{&*document.candidate().text}</p>
            <p>{words::length(feedback)}</p>
            <h2>{"What to do next"}</h2>
            <p>{if feedback.steps.is_empty() { Some(steps::ALL_DONE.into()) } else { steps::praise(checked) }}</p>
            <ol>{for feedback.steps.iter().take(steps::MAX_SHOWN).map(step)}</ol>
            <h2>{"Key ideas"}</h2>
            <p>{ideas::origin(feedback)}</p>
            <ul>{for feedback.ideas.iter().enumerate().map(idea)}</ul>
            if let Some(signals) = signals {
                <h2>{structure::describe(signals.structure).0}</h2>
                <p>{structure::verdict(checked, signals)}</p>
            }
            if let Some(comparison) = progress::comparison(feedback) { <h2>{"Progress"}</h2>{comparison} }
            <h2>{"An estimate"}</h2>
            {estimate::bands(feedback)}
        </article>
    }
}
