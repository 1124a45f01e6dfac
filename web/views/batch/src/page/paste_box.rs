//! Where cells from a spreadsheet are pasted.

use gloo::utils::document;
use sumlens_engine::limits::MB;
use sumlens_tables::limits::MAX_FILE_BYTES;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlTextAreaElement};
use yew::prelude::*;

use super::Store;
use crate::messages::{Command, Notice};

const PASTE_ID: &str = "pasted-cells";

pub fn paste_box(store: &Store) -> Html {
    let read = {
        let store = store.clone();
        Callback::from(move |text: String| match text.len() {
            ..=MAX_FILE_BYTES => {
                store.send(Command::Paste(text, store.preview.as_ref().map(|_| store.plan.clone())))
            }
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
    html! {
        <div class="panel pasting">
            <label for={PASTE_ID}>{"Or paste cells from a spreadsheet"}</label>
            <textarea id={PASTE_ID} rows="4" dir="auto" spellcheck="false" {onpaste} />
            <button onclick={read.reform(|_| typed())}>{"Use these cells"}</button>
        </div>
    }
}

fn typed() -> String {
    document()
        .get_element_by_id(PASTE_ID)
        .map(|it| it.unchecked_into::<HtmlTextAreaElement>().value())
        .unwrap_or_default()
}
