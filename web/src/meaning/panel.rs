//! Says what the model takes, gets it, and says how far it is.

use sumlens_parts::controls::FileButton;
use yew::prelude::*;

use super::loading::{self, Origin};
use super::{SWITCH_ID, Status};
use crate::browser;
use crate::components::Scene;
use crate::components::controls::button;
use crate::state::{Action, Dispatch};
use crate::wording::{counted, decimals};

const ID: &str = "meaning";
const MEANWHILE: &str = "Until then, everything is matched by words.";

pub fn panel(scene: &Scene) -> Html {
    let (meaning, dispatch) = (&scene.meaning, &scene.dispatch);
    let megabytes = |bytes: u32| decimals(f64::from(bytes) / 1e6, 0);
    let cancel = || action("", "Cancel", dispatch, |dispatch| loading::load(Origin::Nowhere, dispatch));
    let content = match &meaning.status {
        _ if !scene.document.meaning => return Html::default(),
        Status::Off => html! { <p>{"Looking for the model…"}</p> },
        &Status::Waiting { bytes, ref fault } => html! { <>
            if let Some(fault) = fault {
                <p class="problem" role="alert">{format!("The model could not be loaded: {fault}. Everything is still matched by words.")}</p>
            } else if bytes > 0 {
                <p>{format!("Matching by meaning needs a model of {} MB, for English. It comes from this site once, and runs on your device. {MEANWHILE}", megabytes(bytes))}</p>
            }
            if bytes > 0 {
                {action("primary", &format!("Load the model ({} MB)", megabytes(bytes)), dispatch, move |dispatch| loading::load(Origin::Site(bytes), dispatch))}
            } else {
                <p>
                    {"This site lacks the model. Whoever runs it can add it with "}<code>{"./x model"}</code>
                    {". Or save "}<code>{"model_quantized.onnx"}</code>{" and "}<code>{"tokenizer.json"}</code>{" from "}
                    <a href="https://huggingface.co/Xenova/all-MiniLM-L6-v2/tree/main" target="_blank" rel="noreferrer">{"Xenova/all-MiniLM-L6-v2"}</a>
                    {" in a folder, and choose that. "}{fault.is_none().then_some(MEANWHILE)}
                </p>
            }
            {folder_button(dispatch)}
        </> },
        &Status::Loading { bytes, of } => html! { <>
            <label class="progress">
                {format!("Getting the model: {} of {} MB. {MEANWHILE}", megabytes(bytes), megabytes(of))}
                <progress max={of.to_string()} value={bytes.to_string()} />
            </label>
            {cancel()}
        </> },
        Status::Starting => {
            html! { <><label class="progress">{"Opening the model…"}<progress /></label>{cancel()}</> }
        }
        &Status::Ready { is_kept, .. } => html! { <>
            if meaning.passages_read > 0 {
                <label class="progress">
                    {format!("Reading for meaning: {} so far. ", counted(meaning.passages_read as usize, "passage"))}
                    {meaning.scored.is_none().then_some(MEANWHILE)}
                    <progress />
                </label>
            } else {
                <p role="status">
                    {"Matching by meaning, on your device. It can be wrong, so check what is "}
                    <span class="sample meant">{"marked like this"}</span>{"."}
                    if !is_kept { {" This browser could not keep the model for another visit."} }
                </p>
            }
            if is_kept { {action("link small", "Remove the model", dispatch, remove)} }
        </> },
    };
    html! { <section id={ID} class="meaning panel" tabindex="-1" aria-label="The model">{content}</section> }
}

fn remove(dispatch: &Dispatch) {
    loading::forget();
    browser::focus(SWITCH_ID);
    dispatch.emit(Action::MatchByMeaning(false));
    dispatch.emit(Action::Tell("The model is removed from this browser.".into()));
}

/// The button goes once it is pressed, so the focus moves to the panel.
fn action(class: &'static str, label: &str, dispatch: &Dispatch, act: impl Fn(&Dispatch) + 'static) -> Html {
    let dispatch = dispatch.clone();
    button(class, label, move || {
        browser::focus(ID);
        act(&dispatch)
    })
}

fn folder_button(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let on_files = move |files| {
        browser::focus(ID);
        loading::load(Origin::Folder(files), &dispatch)
    };
    html! { <FileButton class="" multiple=true folder=true {on_files}>{"Choose a model folder"}</FileButton> }
}
