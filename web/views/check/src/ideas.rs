//! The key ideas or marked sentences, found or not, and the student's way to say where one is.

use sumlens_controls::spotlight::Linked;
use sumlens_engine::Input;
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_feedback::{Feedback, Idea, IdeaState, Standing};
use sumlens_services::browser;
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::{Action, Dispatch};
use yew::prelude::*;

use super::marks::Topic;
use super::panes::Panes;
use super::{Checked, Revision, fold, revise};

/// Sentences offered to point at.
const MAX_SENTENCES: usize = 40;

pub fn title(feedback: &Feedback) -> &'static str {
    if feedback.are_marked { "What you marked" } else { "Key ideas" }
}

pub fn standing(idea: &Idea) -> &'static str {
    match idea.standing {
        _ if idea.is_copied => "Copied. Say it in your own words",
        Standing::Found(_) if idea.by_meaning => "You seem to say this in other words",
        Standing::Found(_) => "You seem to have this",
        Standing::Pointed(_) => "You say that you have this. I couldn't confirm it",
        _ if idea.contradicted_by.is_some() => "Not found. Does your sentence say the same?",
        _ if idea.nearest.is_some() => "Is this it?",
        _ => "Not found",
    }
}

/// The student's sentence that goes with its standing.
pub fn sentence(idea: &Idea) -> Option<Place> {
    idea.in_summary().or(idea.contradicted_by).or(idea.nearest)
}

pub fn ideas(checked: &Checked, panes: &Panes, dispatch: &Dispatch) -> Html {
    let (feedback, quoter) = (&checked.feedback, Quoter::new(&checked.document.candidate().text));
    let row = |(at, idea): (usize, &Idea)| {
        let (link, take_back) =
            (Topic::Idea.link(at), revise(dispatch, Revision::Point(idea.text.clone(), None)));
        let class = match idea.state() {
            IdeaState::Found => "covered",
            IdeaState::Unsure => "unsure",
            _ => "",
        };
        html! {
            <li key={at} {class}>
                <Linked {link} first=true class="row" on_press={panes.show(Input::Source, link)}>
                    <small><b>{standing(idea)}</b></small>
                    <bdi class="label">{shortened(idea.shown())}</bdi>
                    if let Some(place) = sentence(idea) {
                        <span class="quote"><span class="who">{"You wrote"}</span>{" "}<bdi>{shortened(quoter.quote(place))}</bdi></span>
                    }
                </Linked>
                if let Standing::Pointed(_) = idea.standing {
                    <button class="link small" onclick={take_back}>{"Take that back"}</button>
                } else if !idea.is_covered() && feedback.obstacle.is_none() {
                    {pointing(checked, at, dispatch)}
                }
            </li>
        }
    };
    let count = |is_counted: fn(&Idea) -> bool| feedback.ideas.iter().filter(|it| is_counted(it)).count();
    let others = [
        (count(|it| it.is_copied), "copied"),
        (count(|it| !it.is_copied && matches!(it.standing, Standing::Pointed(_))), "that you pointed to"),
    ];
    let others = others.iter().filter(|it| it.0 > 0).map(|(count, what)| format!(", {count} {what}"));
    let found = format!("{} of {} found", feedback.progress().ideas_covered, feedback.ideas.len());
    fold(
        "ideas",
        title(feedback),
        &[found].into_iter().chain(others).collect::<String>(),
        html! { <>
            <ul class="idea-list" aria-label={title(feedback)}>{for feedback.ideas.iter().enumerate().map(row)}</ul>
            <p class="aside">{"About one in five of the ideas that I find is not really there, so read your own sentence beside each."}</p>
        </> },
    )
}

/// The summary's sentences, to choose the one that has an idea.
pub fn pointing(Checked { document, feedback }: &Checked, idea: usize, dispatch: &Dispatch) -> Html {
    let (quoter, idea) = (Quoter::new(&document.candidate().text), &feedback.ideas[idea]);
    let point_at = |place: Place| {
        let revision =
            Revision::Point(idea.text.clone(), Some(Anchor::new(None, place, quoter.quote(place))));
        dispatch.reform(move |_| {
            browser::focus_soon("steps-heading");
            Action::Revise(revision.clone())
        })
    };
    let sentence = |&place: &Place| html! { <button onclick={point_at(place)}><bdi>{shortened(quoter.quote(place))}</bdi></button> };
    html! { <>
        if let Some(place) = idea.nearest { <button class="link" onclick={point_at(place)}>{"Yes, that is it"}</button> }
        <details class="pointing">
            <summary>{"Did you say it another way?"}</summary>
            <div role="group" aria-label="Choose your sentence">
                <p class="aside">{"I can be wrong. Choose the sentence where you said it."}</p>
                {for feedback.readability.iter().flat_map(|it| &it.sentences).take(MAX_SENTENCES).map(sentence)}
            </div>
        </details>
    </> }
}
