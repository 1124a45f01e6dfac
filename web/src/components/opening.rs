//! Work that comes in whole: a saved file, or a link in the address.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use sumlens_engine::limits::{MAX_FILE_BYTES, MB};
use sumlens_formats::{link, saved};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::controls::FileButton;
use super::ducview;
use crate::browser::has_extension;
use crate::handover::Errand;
use crate::route::Route;
use crate::state::{Action, Dispatch};
use crate::{IS_FULL, browser, check};

/// The format of a trained grader's file.
const GRADER: &str = "sumlens-grader";

pub fn open_file_item(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let on_files = move |files: Vec<web_sys::File>| {
        browser::close_menus();
        files.into_iter().for_each(|file| open_file(file, dispatch.clone()));
    };
    html! {
        <FileButton class="item" multiple=false {on_files}>
            <strong>{"Open a saved file"}</strong>
            <span>{"Work saved from Sumlens, or a DUCView pyramid. For a text, Word or PDF file, drop it on a box."}</span>
        </FileButton>
    }
}

/// Whether a file replaces the page, rather than one box's text.
pub fn is_whole_document(file: &web_sys::File) -> bool {
    has_extension(&file.name(), &["json", "pyr", "pan"])
}

pub fn open_file(file: web_sys::File, dispatch: Dispatch) {
    async fn open(file: web_sys::File, dispatch: &Dispatch) -> Result<(), String> {
        let name = file.name();
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err(format!("is larger than the limit of {} MB", MAX_FILE_BYTES / MB));
        }
        let text = browser::read_text(file).await?;
        if has_extension(&name, &["pyr", "pan", "xml"]) {
            ducview::open(name, text, dispatch.clone());
            return Ok(());
        }
        let document = match saved::read(&text) {
            Err(saved::Error::Foreign) if IS_FULL && text.contains(GRADER) => {
                return check::open_grader(text).map(|action| dispatch.emit(action));
            }
            Err(saved::Error::Foreign) if text.contains(GRADER) => {
                Err("is a grader, which Check my summary opens")?
            }
            other => other.map_err(|error| error.to_string())?,
        };
        document
            .check_sizes()
            .map_err(|error| format!("holds too much. {}", error.to_string().trim_end_matches('.')))?;
        dispatch.emit(Action::Open(document, format!("Opened “{name}”. Undo brings back what was here.")));
        Ok(())
    }
    wasm_bindgen_futures::spawn_local(async move {
        let (name, _errand) = (file.name(), Errand::begin());
        if let Err(problem) = open(file, &dispatch).await {
            dispatch.emit(Action::Fail(format!("“{name}” {problem}. Your texts are unchanged.")));
        }
    });
}

/// Follows the address, now and whenever it changes: its view, and any share link.
#[hook]
pub fn use_address(dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let (dispatch, go) = (dispatch.clone(), dispatch.clone());
        let follow = move || {
            let Some(outcome) = link::read(&window().location().hash().unwrap_or_default()) else { return };
            // Left in the address, the link would replace the visitor's edits at every reload.
            _ = history().replace_state_with_url(&JsValue::NULL, "", Some(Route::current().fragment()));
            dispatch.emit(match outcome {
                Ok(document) => {
                    Action::Open(document, "Link opened. Any work of your own is kept under Open.".into())
                }
                Err(error) => Action::Fail(format!("This link {}.", error.to_string().trim_end_matches('.'))),
            });
        };
        // A link comes first, so that a view does not open its example over it.
        let arrive = move || {
            follow();
            go.emit(Action::Go(Route::current()));
        };
        arrive();
        let listener = EventListener::new(&window(), "hashchange", move |_| arrive());
        move || drop(listener)
    });
}
