//! The key ideas, found or not, and the student's way to overrule that.

use sumlens_controls::spotlight::Linked;
use sumlens_engine::Input;
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_feedback::{Feedback, Idea, Standing};
use sumlens_services::browser;
use sumlens_state::quoting::{Quoter, shortened};
use sumlens_state::{Action, Dispatch};
use yew::prelude::*;

use super::marks::Topic;
use super::steps::show;
use super::{Checked, Revision, fold, revise};

/// Sentences offered to point at.
const MAX_SENTENCES: usize = 40;

pub fn standing(feedback: &Feedback, idea: usize) -> &'static str {
    match feedback.ideas[idea].standing {
        _ if feedback.ideas[idea].is_copied => "Copied. Say it in your own words",
        Standing::Found(_) if feedback.ideas[idea].by_meaning => "You seem to say this in other words",
        // A guessed idea stands for a whole section, of which the summary may have another sentence.
        Standing::Found(_) if feedback.are_guessed && idea > 0 => "You covered some of this part",
        Standing::Found(_) => "Covered",
        Standing::Pointed(_) => "You showed me this",
        _ if feedback.ideas[idea].contradicted_by.is_some() => "You seem to say otherwise. Read this again",
        _ => "Not found",
    }
}

pub fn origin(feedback: &Feedback) -> &'static str {
    match feedback.are_guessed {
        true => {
            "Each sentence here stands for a part of the source. They are my guess at what matters. Your teacher may choose others."
        }
        false => "These are your teacher's key ideas.",
    }
}

pub fn ideas(checked: &Checked, dispatch: &Dispatch) -> Html {
    let (feedback, quoter) = (&checked.feedback, Quoter::new(&checked.document.candidate().text));
    let row = |(at, idea): (usize, &Idea)| {
        let take_back = revise(dispatch, Revision::Point(idea.text.clone(), None));
        html! {
            <li key={at} class={classes!(idea.is_in_own_words().then_some("covered"))}>
                <Linked link={Topic::Idea.link(at)} first=true class="row" on_press={show(Input::Source)}>
                    <small>{if at == 0 { "Main idea: " } else { "" }}<b>{standing(feedback, at)}</b></small>
                    <bdi class="label">{shortened(&idea.text)}</bdi>
                    if let Some(place) = idea.in_summary().filter(|_| idea.by_meaning) {
                        <span class="quote"><span class="who">{"You wrote"}</span>{" "}<bdi class="sample meant">{shortened(quoter.quote(place))}</bdi></span>
                    }
                    if let Some(place) = idea.contradicted_by.filter(|_| !idea.is_covered()) {
                        <span class="quote"><span class="who">{"You wrote"}</span>{" "}<bdi class="sample contradicted">{shortened(quoter.quote(place))}</bdi></span>
                    }
                </Linked>
                if let Standing::Pointed(_) = idea.standing {
                    <button class="link small" onclick={take_back}>{"Take that back"}</button>
                } else if !idea.is_covered() {
                    {pointing(checked, at, dispatch)}
                }
            </li>
        }
    };
    let (found, all) = (feedback.progress().ideas_covered, feedback.ideas.len());
    let gist = match feedback.ideas.iter().filter(|idea| idea.is_copied).count() {
        0 => format!("{found} of {all} found"),
        copied => format!("{found} of {all} in your own words, {copied} copied"),
    };
    fold(
        "ideas",
        "Key ideas",
        &gist,
        html! { <>
            <p class="aside">{origin(feedback)}</p>
            <ul class="idea-list" aria-label="Key ideas">{for feedback.ideas.iter().enumerate().map(row)}</ul>
        </> },
    )
}

/// The summary's sentences, to choose the one that has an idea.
pub fn pointing(Checked { document, feedback }: &Checked, idea: usize, dispatch: &Dispatch) -> Html {
    let (quoter, text) = (Quoter::new(&document.candidate().text), &feedback.ideas[idea].text);
    let sentence = |&place: &Place| {
        let revision = Revision::Point(text.clone(), Some(Anchor::new(None, place, quoter.quote(place))));
        let onclick = dispatch.reform(move |_| {
            browser::focus_soon("steps-heading");
            Action::Revise(revision.clone())
        });
        html! { <button {onclick}><bdi>{shortened(quoter.quote(place))}</bdi></button> }
    };
    html! {
        <details class="pointing">
            <summary>{"I couldn't find this. Did you say it another way?"}</summary>
            <div role="group" aria-label="Choose your sentence">
                <p class="aside">{"I can be wrong. Choose the sentence where you said it."}</p>
                {for feedback.readability.iter().flat_map(|it| &it.sentences).take(MAX_SENTENCES).map(sentence)}
            </div>
        </details>
    }
}
