//! The menu of the rarer scores.

use sumlens_controls::menu::{Menu, menu_item};
use sumlens_engine::{Input, MeaningUse, MenuEntry, Metric};
use sumlens_services::browser;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

const STEPS: &str = "Score with spelling corrected, pronouns replaced or synonyms accepted.";
const MARKING: &str = "Click sentences or drag over words to make each extract, instead of typing it.";

pub fn more_menu(scene: &Scene) -> Html {
    let item = |(metric, entry): (Metric, MenuEntry)| {
        let mut view = scene.document.view;
        view.choose(metric);
        let dispatch = scene.dispatch.clone();
        let choose = scene.dispatch.reform(move |_| {
            if metric.description().meaning == MeaningUse::Required {
                dispatch.emit(Action::MatchByMeaning(true));
            }
            Action::SetView(view)
        });
        menu_item("More", entry.title, entry.line, choose)
    };
    let mark = scene.dispatch.reform(|_| {
        browser::focus_soon("source");
        Action::MarkFor(Some(Input::Reference(0)))
    });
    let steps = scene.document.steps.unwrap_or_default();
    let steps = scene.dispatch.reform(move |_| Action::SetSteps(Some(steps)));
    html! {
        <Menu label="More">{for Metric::menu().into_iter().map(item)}<h2>{"Tools"}</h2>{menu_item("More", "Mark the source", MARKING, mark)}{menu_item("More", "Language steps", STEPS, steps)}</Menu>
    }
}
