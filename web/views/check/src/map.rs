//! The map of the source: the parts that the summary draws on, and those that it skips.

use sumlens_controls::spotlight::Linked;
use sumlens_engine::Input;
use sumlens_feedback::{Feedback, IdeaState, Section};
use yew::prelude::*;

use super::marks::Topic;
use super::panes::Panes;

pub const CAUTION: &str = "A good summary can skip a part, and I can miss one that is all in your own words.";

/// A class name, and the same in words.
pub fn standing(section: &Section) -> (&'static str, &'static str) {
    match section.state {
        IdeaState::Found => ("covered", "You draw on this"),
        IdeaState::Unsure => ("unsure", "I can't tell"),
        _ => ("", "I found nothing on this"),
    }
}

pub fn map(feedback: &Feedback, panes: &Panes) -> Html {
    let row = |(at, section): (usize, &Section)| {
        let (link, (class, words)) = (Topic::Section.link(at), standing(section));
        html! {
            <li {class}>
                <Linked {link} first=true class="row" on_press={panes.show(Input::Source, link)}>
                    <small><b>{words}</b>{": "}{&section.position}</small>
                    <bdi class="label">{&section.opening}</bdi>
                </Linked>
            </li>
        }
    };
    let gist =
        format!("you draw on {} of {} parts", feedback.progress().sections_drawn_on, feedback.map.len());
    html! {
        <details id="fold-map" class="fold" open={feedback.ideas.is_empty()}>
            <summary>{"Map of the source"}<small>{" "}{gist}</small></summary>
            <div>
                <ul class="idea-list" aria-label="Parts of the source">{for feedback.map.iter().enumerate().map(row)}</ul>
                <p class="aside">{CAUTION}</p>
            </div>
        </details>
    }
}
