//! The menu of the rarer scores.

use sumlens_controls::menu::{Menu, menu_item};
use sumlens_engine::{Input, MeaningUse, MenuEntry, Metric, Need};
use sumlens_services::browser;
use sumlens_state::{Action, Scene};
use yew::prelude::*;

const STEPS: &str = "Score with spelling corrected, pronouns replaced or synonyms accepted.";
const MARKING: &str = "Click sentences or drag over words to make each extract, instead of typing it.";

/// By what a person has.
const GROUPS: [&str; 3] = ["With only a source", "With references", "With a transcript, or extracts from it"];

fn group(metric: Metric) -> usize {
    let description = metric.description();
    let needs_references =
        description.needs.iter().any(|it| matches!(it, Need::References | Need::ReferencesOrUnits));
    if description.is_for_extracts { 2 } else { usize::from(needs_references) }
}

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
    let group = |(at, title): (usize, &str)| {
        html! { <><h2>{title}</h2>{for Metric::menu().into_iter().filter(|it| group(it.0) == at).map(item)}</> }
    };
    html! {
        <Menu label="More">{for GROUPS.into_iter().enumerate().map(group)}<h2>{"Tools"}</h2>{menu_item("More", "Mark the source", MARKING, mark)}{menu_item("More", "Language steps", STEPS, steps)}</Menu>
    }
}
