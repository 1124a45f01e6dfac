//! The first screen: the ways to bring a table in.

use gloo::utils::document;
use sumlens_controls::buttons::{FileButton, icon, icons};
use sumlens_engine::limits::MB;
use sumlens_tables::limits::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::Store;
use super::state::TITLE_ID;
use crate::messages::{Command, Notice};

const PASTE_ID: &str = "pasted-cells";

pub fn start(store: &Store) -> Html {
    let on_files = {
        let store = store.clone();
        move |files| store.open(files, None)
    };
    let read = {
        let store = store.clone();
        Callback::from(move |text: String| match text.len() {
            ..=MAX_FILE_BYTES => store.send(Command::Paste(text)),
            _ => store.change(|state| {
                let problem = format!("That is more than the limit of {} MB.", MAX_FILE_BYTES / MB);
                state.notice = Some(Notice::Failed(problem))
            }),
        })
    };
    // A large paste would freeze the box, so it never enters it.
    let onpaste = {
        let read = read.clone();
        move |event: Event| {
            let text = event
                .unchecked_ref::<ClipboardEvent>()
                .clipboard_data()
                .and_then(|it| it.get_data("text").ok());
            if let Some(text) = text.filter(|text| text.trim().contains('\n') && typed().is_empty()) {
                event.prevent_default();
                read.emit(text);
            }
        }
    };
    let example = |is_class: bool, title: &str, detail: &str| {
        html! {
            <button class="item panel" onclick={store.sending(move |_| Command::Example { is_class })}>
                <strong>{title}</strong><span>{detail}</span>
            </button>
        }
    };
    html! {
        <div class="start">
            <h2 id={TITLE_ID} tabindex="-1">{"Score a whole class, or a whole corpus"}</h2>
            <p class="lead">{"Bring a table with a summary in each row. You check the columns before anything is scored."}</p>
            <div class="ways">
                <div class="panel drop">
                    <FileButton class="primary" multiple=true {on_files}>{icon(icons::FILE)}{"Choose files"}</FileButton>
                    <p>{"or drop them here"}</p>
                    <p class="aside">
                        {"A spreadsheet (XLSX, CSV, TSV) or JSON Lines; text files with a summary a line, such as \
                          references and each system's output; or a text, Word or PDF file for each student."}
                    </p>
                </div>
                <div class="panel pasting">
                    <label for={PASTE_ID}>{"Or paste cells from a spreadsheet"}</label>
                    <textarea id={PASTE_ID} rows="4" dir="auto" spellcheck="false" {onpaste} />
                    <button onclick={read.reform(|_| typed())}>{"Use these cells"}</button>
                </div>
            </div>
            <h3>{"No table at hand? Try an example"}</h3>
            <div class="ways">
                {example(true, "A class", "See which ideas were missed and who copied, then grade a few and get suggestions for the rest.")}
                {example(false, "Two systems", "See whether one really scores higher, and whether the scores follow ratings.")}
            </div>
            if let Some(overview) = &store.overview {
                <p>
                    <button class="link" onclick={store.changing(|state, _| state.is_starting = false)}>
                        {format!("Back to “{}”", overview.name)}
                    </button>
                </p>
            }
        </div>
    }
}

fn typed() -> String {
    document()
        .get_element_by_id(PASTE_ID)
        .map(|it| it.unchecked_into::<HtmlTextAreaElement>().value())
        .unwrap_or_default()
}
