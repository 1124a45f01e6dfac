//! Copying, length, and names or numbers that the source lacks.

use sumlens_controls::explain::{Item, chips};
use sumlens_feedback::Feedback;
use sumlens_state::highlights::Kind;
use sumlens_state::quoting::Quoter;
use sumlens_state::wording::{counted, percent};
use yew::prelude::*;

use super::marks::Topic;
use super::{Checked, fold};

pub fn length(feedback: &Feedback) -> String {
    format!("You have {}. {}", counted(feedback.length.summary, "word"), feedback.length.aim())
}

pub fn words(Checked { document, feedback }: &Checked) -> Html {
    let quoter = Quoter::new(&document.candidate().text);
    let lifts = |is_quoted: bool, kind: Kind| {
        let own = feedback.lifts.iter().enumerate().filter(|(_, lift)| lift.is_quoted == is_quoted);
        own.map(|(at, lift)| Item::chip(Topic::Lift.link(at), kind, quoter.quote(lift.in_summary), None))
            .collect()
    };
    let stranger =
        |(at, &place)| Item::chip(Topic::Stranger.link(at), Kind::Fault, quoter.quote(place), None);
    let gist = format!("{}, {} copied", counted(feedback.length.summary, "word"), percent(feedback.lifted));
    fold(
        "words",
        "Your words",
        &gist,
        html! { <>
            <p>{length(feedback)}</p>
            {chips("Copied", "without quotation marks", lifts(false, Kind::Lifted))}
            {chips("Quoted", "which is fine if you explain it", lifts(true, Kind::Quoted))}
            {chips("Not in the source", "check these", feedback.strangers.iter().enumerate().map(stranger).collect())}
        </> },
    )
}
