//! The menu of the rarer scores.

use sumlens_engine::Input;
use sumlens_formats::Lens;
use yew::prelude::*;

use super::app::Scene;
use super::menu::{Menu, menu_item};
use crate::state::Action;

const SCORES: [(Lens, &str, &str); 9] = [
    (Lens::Semantic, "Semantic match", "Pairs words by their meaning. Needs the model."),
    (Lens::ClosestPassage, "Closest passages", "Where in the source is each sentence from? Needs the model."),
    (
        Lens::Coverage,
        "DUC coverage",
        "Rate how much of each clause of one reference the candidate expresses.",
    ),
    (Lens::Readability, "Readability", "DUC's five questions, with evidence beside your ratings."),
    (
        Lens::Extract,
        "Sentence precision and recall",
        "Which of the annotators' sentences did an extract choose?",
    ),
    (Lens::RelativeUtility, "Relative utility", "Judges rate every sentence from 0 to 10."),
    (Lens::WordNetwork, "Word network", "Summarization accuracy, for sentences with words left out."),
    (Lens::WordPyramid, "Word pyramid", "Galley's pyramid for meetings."),
    (Lens::Recognition, "Recognition errors", "The word error rate, and what it costs the summary."),
];
const STEPS: &str = "Score with spelling corrected, pronouns replaced or synonyms accepted.";
const MARKING: &str = "Click sentences or drag over words to make each extract, instead of typing it.";

pub fn more_menu(scene: &Scene) -> Html {
    let item = |(lens, title, detail)| {
        let mut view = scene.document.view;
        view.lens = lens;
        let dispatch = scene.dispatch.clone();
        let choose = scene.dispatch.reform(move |_| {
            if matches!(lens, Lens::Semantic | Lens::ClosestPassage) {
                dispatch.emit(Action::MatchByMeaning(true));
            }
            Action::Look(view)
        });
        menu_item("More", title, detail, choose)
    };
    let mark = scene.dispatch.reform(|_| {
        crate::browser::focus_soon("source");
        Action::MarkFor(Some(Input::Reference(0)))
    });
    let steps = scene.document.steps.unwrap_or_default();
    let steps = scene.dispatch.reform(move |_| Action::SetSteps(Some(steps)));
    html! {
        <Menu label="More">{for SCORES.map(item)}<h2>{"Tools"}</h2>{menu_item("More", "Mark the source", MARKING, mark)}{menu_item("More", "Language steps", STEPS, steps)}</Menu>
    }
}
