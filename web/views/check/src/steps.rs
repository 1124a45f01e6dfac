//! The next steps.

use gloo::utils::document;
use sumlens_controls::spotlight::Linked;
use sumlens_engine::Input;
use sumlens_feedback::{Obstacle, Step, StepKind};
use sumlens_state::Dispatch;
use sumlens_state::wording::box_id;
use yew::prelude::*;

use super::marks::Topic;
use super::{Checked, Revision, ideas, revise};

pub const MAX_SHOWN: usize = 3;
pub const ALL_DONE: &str =
    "I found the key ideas, in your own words, at a good length. Read it aloud once before you hand it in.";

/// What is going well, if anything is.
pub fn praise(Checked { feedback, .. }: &Checked) -> Option<String> {
    let (found, all) = (feedback.progress().ideas_covered, feedback.ideas.len());
    let ideas = match (feedback.ideas.first().is_some_and(|it| it.is_in_own_words()), found) {
        _ if feedback.obstacle.is_some() || feedback.lifted >= 0.3 => return None,
        (_, 0) => None,
        _ if found == all => Some("You have every key idea.".into()),
        (true, 1) => Some("I think you have the main idea.".into()),
        (true, _) => Some(format!("You have the main idea and {} more.", found - 1)),
        (false, _) => Some(format!("You have {found} of the key ideas.")),
    };
    let own_words =
        (feedback.lifted == 0.0 && feedback.quoted < 0.3).then(|| "You used your own words.".into());
    Some(ideas.into_iter().chain(own_words).collect::<Vec<String>>().join(" ")).filter(|it| !it.is_empty())
}

pub fn steps(checked: &Checked, dispatch: &Dispatch) -> Html {
    let all: Vec<Html> =
        checked.feedback.steps.iter().enumerate().map(|(at, it)| step(at, it, checked, dispatch)).collect();
    let (first, rest) = all.split_at(all.len().min(MAX_SHOWN));
    html! { <>
        <h2 id="steps-heading" tabindex="-1">{if all.is_empty() { "Nice work" } else { "What to do next" }}</h2>
        <p class="praise">{if all.is_empty() { Some(ALL_DONE.into()) } else { praise(checked) }}</p>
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

fn step(at: usize, step: &Step, checked: &Checked, dispatch: &Dispatch) -> Html {
    let input = if step.in_summary.is_empty() { Input::Source } else { Input::Candidate };
    let points = !step.in_summary.is_empty() || !step.in_source.is_empty();
    html! {
        <li key={format!("{:?}", step.kind)}>
            <strong>{&step.title}</strong>
            <p>{&step.hint}</p>
            <div class="offers">
                if points {
                    <Linked link={Topic::Step.link(at)} first=true class="link" on_press={show(input)}>
                        {"Show me"}<span class="unseen">{": "}{&step.title}</span>
                    </Linked>
                }
                if let StepKind::Idea(idea) = step.kind { {ideas::pointing(checked, idea, dispatch)} }
                if step.kind == StepKind::Obstacle(Obstacle::Swapped) {
                    <button onclick={revise(dispatch, Revision::Swap)}>{"Swap them"}</button>
                }
            </div>
        </li>
    }
}

/// Brings a box into view, which on a phone it may not be.
pub fn show(input: Input) -> Callback<()> {
    Callback::from(move |()| {
        let options = web_sys::ScrollIntoViewOptions::new();
        options.set_block(web_sys::ScrollLogicalPosition::Nearest);
        _ = document()
            .get_element_by_id(&box_id(input))
            .map(|it| it.scroll_into_view_with_scroll_into_view_options(&options));
    })
}
