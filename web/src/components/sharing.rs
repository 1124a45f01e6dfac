//! Passing work on: links, files and copied scores, going out and coming in.

use gloo::events::EventListener;
use gloo::utils::{history, window};
use sumlens_engine::limits::{MB, MOST_FILE_BYTES};
use sumlens_formats::ducview::Kind;
use sumlens_formats::export::{self, Format};
use sumlens_formats::{link, saved};
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::app::Scene;
use super::controls::FileButton;
use super::ducview;
use super::menu::menu_item;
use crate::browser::has_extension;
use crate::handover::Errand;
use crate::route::Route;
use crate::state::{Action, Dispatch};
use crate::wording::candidate_name;
use crate::{IS_FULL, browser, check};

const FILE_NAME: &str = "summary.sumlens.json";
/// The format of a trained grader's file.
const GRADER: &str = "sumlens-grader";

/// The entries of the Share menu. The link is made only while it is open.
#[component]
pub fn ShareItems(scene: &Scene) -> Html {
    let Scene { document, dispatch, .. } = scene;
    let address = use_memo(document.clone(), |document| {
        link::write(document).map(|fragment| browser::page_address() + &fragment)
    });
    let save = Callback::from({
        let (document, dispatch) = (document.clone(), dispatch.clone());
        move |_| match document.check_sizes() {
            Ok(()) => browser::download(FILE_NAME, &saved::write(&document)),
            Err(error) => dispatch.emit(Action::Fail(format!("Not saved. {error}"))),
        }
    });
    let copy_scores = |&format: &Format| {
        let scene = scene.clone();
        let onclick = move |_| match scores_as(&scene, format) {
            Ok(table) => {
                browser::copy(table, format!("Scores copied as {}.", format.name()), scene.dispatch.clone())
            }
            Err(problem) => scene.dispatch.emit(Action::Fail(problem)),
        };
        format_button(format.name(), onclick.into())
    };
    let save_ducview = |(label, kind)| {
        let (document, dispatch) = (document.clone(), dispatch.clone());
        format_button(label, (move |_| ducview::save(&document, kind, dispatch.clone())).into())
    };
    html! { <>
        if let Ok(address) = &*address {
            {link_items(address, dispatch)}
        } else {
            <p role="status">{"These texts are too long for a link. Save them as a file instead."}</p>
        }
        {menu_item(
            "Share",
            "Save as a file",
            "Everything on the page, to open here later or on another computer.",
            save,
        )}
        {menu_item("Share", "Save a report", "The scores and the highlighted texts, to read or print.", dispatch.reform(|_| Action::WantReport(true)))}
        <h2>{"Copy the scores, with their signature"}</h2>
        <p class="formats">{for Format::ALL.iter().map(copy_scores)}</p>
        <h2>{"Save for DUCView"}</h2>
        <p class="formats">
            {for [("Pyramid (.pyr)", Kind::Pyramid), ("With the candidate (.pan)", Kind::Annotation)].map(save_ducview)}
        </p>
    </> }
}

fn format_button(label: &str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button popovertarget="share-menu" popovertargetaction="hide" {onclick}>{label}</button> }
}

fn link_items(address: &str, dispatch: &Dispatch) -> Html {
    const DETAIL: &str = "It holds the texts, corrections, settings and the chosen score. No server sees them, but \
        anyone with the link can.";
    let (copied, dispatch) = (address.to_owned(), dispatch.clone());
    let copy =
        Callback::from(move |_| browser::copy(copied.clone(), "Link copied.".into(), dispatch.clone()));
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    html! { <>
        {menu_item("Share", "Copy link", DETAIL, copy)}
        <p><input readonly=true aria-label="Link" value={address.to_owned()} {onfocus} /></p>
    </> }
}

fn scores_as(scene: &Scene, format: Format) -> Result<String, String> {
    let document = &scene.document;
    let scored = scene
        .scored
        .as_ref()
        .filter(|scored| scored.is_current(document) && !scene.is_busy)
        .ok_or("The scores are not ready yet. Try again in a moment.")?;
    let names: Vec<_> =
        (0..scored.answers.len()).map(|position| candidate_name(document, position)).collect();
    let mut rows = Vec::new();
    for (name, answer) in names.iter().zip(&scored.answers) {
        rows.push((
            name.as_str(),
            answer.as_ref().map_err(|error| format!("Nothing was copied: {name} has no scores. {error}"))?,
        ));
    }
    Ok(export::write(format, &rows, document.view.overlap))
}

pub fn open_file_item(dispatch: &Dispatch) -> Html {
    let dispatch = dispatch.clone();
    let on_files = move |files: Vec<web_sys::File>| {
        browser::close_menus();
        files.into_iter().for_each(|file| open_file(file, dispatch.clone()));
    };
    html! {
        <FileButton class="item" multiple=false {on_files}>
            <strong>{"Open a saved file"}</strong>
            <span>{"One that was made with Share, or a DUCView .pyr or .pan. For a text, Word or PDF file, drop it on a box."}</span>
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
        if file.size() > MOST_FILE_BYTES as f64 {
            return Err(format!("is larger than the limit of {} MB", MOST_FILE_BYTES / MB));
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
pub fn use_share_links(dispatch: &Dispatch) {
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
