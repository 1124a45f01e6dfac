//! The next steps.

use sumlens_controls::spotlight::Linked;
use sumlens_engine::Input;
use sumlens_feedback::{Feedback, Obstacle, Step, StepKind};
use sumlens_state::Dispatch;
use sumlens_state::highlights::Link;
use yew::prelude::*;

use super::marks::Topic;
use super::panes::{Pane, Panes};
use super::{Checked, Revision, ideas, revise};

const MAX_SHOWN: usize = 3;

/// Only a draft whose claims were read is called good.
pub fn heading(feedback: &Feedback) -> &'static str {
    match (feedback.is_ready, feedback.are_claims_checked) {
        (true, true) => "Nice work",
        (true, false) => "No more steps from these checks",
        (false, _) if feedback.steps.is_empty() => "Still reading",
        (false, _) => "What to do next",
    }
}

pub fn praise(feedback: &Feedback) -> String {
    let last =
        if feedback.is_ready { " Read it beside the source once more before you hand it in." } else { "" };
    feedback.praise.clone() + last
}

pub fn steps(checked: &Checked, panes: &Panes, dispatch: &Dispatch) -> Html {
    let steps = checked.feedback.steps.iter().enumerate();
    let all: Vec<Html> = steps.map(|(at, it)| step(at, it, checked, panes, dispatch)).collect();
    let (first, rest) = all.split_at(all.len().min(MAX_SHOWN));
    html! { <>
        <h2 id="steps-heading" tabindex="-1">{heading(&checked.feedback)}</h2>
        <p class="praise">{Some(praise(&checked.feedback)).filter(|it| !it.is_empty())}</p>
        <ol class="steps" aria-label="Next steps">{for first.iter().cloned()}</ol>
        <div>
            if !rest.is_empty() {
                <details class="later">
                    <summary>{format!("{} more for later", rest.len())}</summary>
                    <ul class="steps">{for rest.iter().cloned()}</ul>
                </details>
            }
        </div>
    </> }
}

/// For a phone: the step that "Show me" came from, or else the first. It leads to the whole feedback.
pub fn next(feedback: &Feedback, shown: Option<Link>, panes: &Panes) -> Html {
    let at = (0..feedback.steps.len()).find(|&at| shown == Some(Topic::Step.link(at))).unwrap_or(0);
    let (title, hint) =
        feedback.steps.get(at).map_or((heading(feedback), &feedback.unchecked), |it| (&it.title, &it.hint));
    let panes = panes.clone();
    html! { <button class="next-step" onclick={move |_| panes.open(Pane::Feedback)}><b>{title}</b>{" "}<span>{hint}</span></button> }
}

fn step(at: usize, step: &Step, checked: &Checked, panes: &Panes, dispatch: &Dispatch) -> Html {
    let is_in_source = !step.in_source.is_empty() && step.kind != StepKind::Lifted;
    let (input, link) = (if is_in_source { Input::Source } else { Input::Candidate }, Topic::Step.link(at));
    let points = !step.in_summary.is_empty() || !step.in_source.is_empty();
    html! {
        <li key={format!("{at} {}", step.title)}>
            <strong>{&step.title}</strong>
            <p>{&step.hint}</p>
            <div class="offers">
                if points {
                    <Linked {link} first=true class="link" on_press={panes.show(input, link)}>
                        {"Show me"}<span class="unseen">{": "}{&step.title}</span>
                    </Linked>
                }
                if let StepKind::Idea(idea) | StepKind::Unsure(idea) = step.kind { {ideas::pointing(checked, idea, dispatch)} }
                if step.kind == StepKind::Obstacle(Obstacle::Swapped) {
                    <button onclick={revise(dispatch, Revision::Swap)}>{"Swap them"}</button>
                }
            </div>
        </li>
    }
}
