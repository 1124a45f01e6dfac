//! Says what the model takes, gets it, and says how far it is.

use sumlens_services::{browser, model_files};
use sumlens_state::model::{Model, Origin, Status};
use sumlens_state::wording::{counted, decimals};
use sumlens_state::{Action, Scene};
use yew::prelude::*;

use crate::buttons::{FileButton, button};
use crate::notices::BUILDING;

pub const ID: &str = "meaning";
const SWITCH_ID: &str = "by-meaning";

/// What happens while there is no model.
pub struct Without {
    pub meanwhile: &'static str,
    pub after_fault: &'static str,
}

const BY_WORDS: Without = Without {
    meanwhile: "Until then, everything is matched by words.",
    after_fault: "Everything is still matched by words.",
};

pub fn switch(scene: &Scene) -> Html {
    let is_on = scene.document.meaning;
    let onchange = scene.dispatch.reform(move |_| Action::MatchByMeaning(!is_on));
    html! { <label class="check"><input id={SWITCH_ID} type="checkbox" checked={is_on} {onchange} />{"Match by meaning"}</label> }
}

/// For a document, while its switch is on.
pub fn panel(scene: &Scene) -> Html {
    let dispatch = scene.dispatch.clone();
    let remove = move || {
        wasm_bindgen_futures::spawn_local(model_files::forget());
        browser::focus(SWITCH_ID);
        dispatch.emit(Action::MatchByMeaning(false));
        dispatch.emit(Action::Notify("The model is removed from this browser.".into()));
    };
    html! { if scene.document.meaning { {status(&scene.model, BY_WORDS, button("link small", "Remove the model", remove))} } }
}

/// `if_kept` is shown once this browser has the model.
pub fn status(model: &Model, Without { meanwhile, after_fault }: Without, if_kept: Html) -> Html {
    let megabytes = |bytes: u32| decimals(f64::from(bytes) / 1e6, 0);
    let cancel = || load_button("", "Cancel", model, || Origin::Nowhere);
    let content = match &model.status {
        Status::Off => html! { <p>{"Looking for the model…"}</p> },
        &Status::Waiting { bytes, is_kept, ref fault } => html! { <>
            if let Some(fault) = fault {
                <p class="problem" role="alert">{format!("The model could not be loaded: {fault}. {after_fault}")}</p>
            } else if bytes > 0 {
                <p>{format!("To match by meaning and check claims, Sumlens needs a model of {} MB, for English. It comes from this site once, and runs on your device. {meanwhile}", megabytes(bytes))}</p>
            }
            if bytes > 0 {
                {load_button("primary", &format!("Load the model ({} MB)", megabytes(bytes)), model, move || Origin::Site(bytes))}
            }
            if is_kept {
                {load_button("", "Start what this browser has kept", model, || Origin::Kept)}
            } else if bytes == 0 {
                <p>{"This site lacks the model. "}{how_to_add()}{" "}{fault.is_none().then_some(meanwhile)}</p>
            }
            {folder_button(model)}
        </> },
        &Status::Loading { bytes, of } => html! { <>
            <label class="progress">
                {format!("Getting the model: {} of {} MB. {meanwhile}", megabytes(bytes), megabytes(of))}
                <progress max={of.to_string()} value={bytes.to_string()} />
            </label>
            {cancel()}
        </> },
        Status::Building => {
            html! { <><label class="progress">{format!("What runs the model {BUILDING}")}<progress /></label>{cancel()}</> }
        }
        Status::Starting => {
            html! { <><label class="progress">{"Opening the model…"}<progress /></label>{cancel()}</> }
        }
        &Status::Ready { ref runner, is_kept, more_bytes } => html! { <>
            if model.passages_read > 0 {
                <label class="progress">
                    {format!("Reading for meaning: {} so far. ", counted(model.passages_read, "passage"))}
                    {meanwhile}
                    <progress />
                </label>
            } else {
                <p role="status">
                    {"Matching by meaning, on your device. It can be wrong, so check what is "}
                    <span class="sample meant">{"marked like this"}</span>{"."}
                    if !is_kept { {" This browser could not keep the model for another visit."} }
                </p>
            }
            if runner.entailment.is_none() && more_bytes > 0 {
                <p>{"Claims and contradictions are not checked without the entailment model."}</p>
                {load_button("primary", &format!("Add it ({} MB)", megabytes(more_bytes)), model, move || Origin::Site(more_bytes))}
            } else if runner.entailment.is_none() {
                <p>{"Claims and contradictions are not checked without the entailment model. "}{how_to_add()}</p>
                {folder_button(model)}
            }
            if is_kept { {if_kept} }
        </> },
    };
    html! { <section id={ID} class="meaning panel" tabindex="-1" aria-label="The model">{content}</section> }
}

fn how_to_add() -> Html {
    html! { <>
        {"Whoever runs this site can add it with "}<code>{"./x model"}</code>{". Or run "}
        <code>{"sumlens model get small"}</code>{", and choose the folder that it fills."}
    </> }
}

/// The button goes once it is pressed, so the focus moves to the panel.
fn load_button(
    class: &'static str,
    label: &str,
    model: &Model,
    origin: impl Fn() -> Origin + 'static,
) -> Html {
    let load = model.load.clone();
    button(class, label, move || {
        browser::focus(ID);
        load.emit(origin())
    })
}

fn folder_button(model: &Model) -> Html {
    let on_files = model.load.reform(|files| {
        browser::focus(ID);
        Origin::Folder(files)
    });
    html! { <FileButton class="" multiple=true folder=true {on_files}>{"Choose a model folder"}</FileButton> }
}
