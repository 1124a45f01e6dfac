//! The feedback as a page to print, with nothing folded. It shows only on paper.

use sumlens_controls::figures::samples;
use sumlens_controls::side_by_side::marked_text;
use sumlens_engine::Input;
use sumlens_feedback::{Idea, Section, Step};
use sumlens_state::highlights::{Highlights, Marked};
use sumlens_state::quoting::Quoter;
use yew::prelude::*;

use super::{Checked, estimate, ideas, map, marks, progress, steps, words};

pub fn printout(Checked { document, feedback }: &Checked, highlights: &Highlights) -> Html {
    let (text, quoter) = (&document.candidate().text, Quoter::new(&document.candidate().text));
    let step = |step: &Step| html! { <li><b>{&step.title}</b><br />{&step.hint}</li> };
    let idea = |idea: &Idea| {
        let wrote = ideas::sentence(idea).map(|place| format!(" You wrote: “{}”", quoter.quote(place)));
        html! { <li><b>{ideas::standing(idea)}</b><br />{idea.shown()}<i>{wrote}</i></li> }
    };
    let section = |it: &Section| html! { <li><b>{map::standing(it).1}{": "}</b>{&it.position}{", from "}{&it.opening}</li> };
    html! {
        <article class="printout">
            <h2>{"My summary"}</h2>
            <p><i>{&document.assignment.question}</i></p>
            <p class="prose" dir="auto">{marked_text(highlights.of(Input::Candidate).as_deref().unwrap_or(&Marked::default()), text)}</p>
            <p class="legend">{samples(&marks::key(Some(feedback)))}</p>
            <p>{words::length(feedback)}</p>
            <h2>{steps::heading(feedback)}</h2>
            <p>{steps::praise(feedback)}{" "}{&feedback.unchecked}</p>
            <ol>{for feedback.steps.iter().map(step)}</ol>
            if !feedback.ideas.is_empty() {
                <h2>{ideas::title(feedback)}</h2>
                <ul>{for feedback.ideas.iter().map(idea)}</ul>
            }
            if feedback.map.len() > 1 {
                <h2>{"Map of the source"}</h2>
                <ul>{for feedback.map.iter().map(section)}</ul>
                <p>{map::CAUTION}</p>
            }
            if let Some(comparison) = progress::comparison(feedback) { <h2>{"Progress"}</h2>{comparison} }
            <h2>{"An estimate"}</h2>
            {estimate::bands(feedback)}
        </article>
    }
}
