//! The first screen: the ways to bring a table in.

use sumlens_controls::buttons::{FileButton, icon, icons};
use sumlens_services::library::{Kind, Record};
use yew::prelude::*;

use super::Store;
use super::paste_box::paste_box;
use super::record::choosing;
use super::state::TITLE_ID;
use crate::messages::Command;

pub fn start(store: &Store, records: &[Record]) -> Html {
    let on_files = {
        let store = store.clone();
        move |files| store.open(files)
    };
    let example = |is_class: bool, title: &str, detail: &str| {
        html! {
            <button class="item panel" onclick={store.sending(move |_| Command::Example { is_class })}>
                <strong>{title}</strong><span>{detail}</span>
            </button>
        }
    };
    let batch = |record: &Record| {
        html! {
            <button class="item panel" onclick={choosing(&record.id)}>
                <strong>{"Back to “"}<bdi>{record.label()}</bdi>{"”"}</strong><span>{record.subtitle()}</span>
            </button>
        }
    };
    let batches: Vec<Html> = records.iter().filter(|it| it.kind == Kind::Batch).map(batch).collect();
    html! {
        <div class="start">
            <h2 id={TITLE_ID} tabindex="-1">{"Score a whole class, or a whole corpus"}</h2>
            <p class="lead">{"Bring a table with a summary in each row. You check the columns before anything is scored."}</p>
            <div class="ways">
                <div class="panel drop">
                    <FileButton class="primary" multiple=true on_files={on_files.clone()}>{icon(icons::FILE)}{"Choose files"}</FileButton>
                    <p>{"or drop them here, or "}<FileButton class="link" multiple=true folder=true {on_files}>{"pick a folder"}</FileButton></p>
                    <p class="aside">
                        {"A spreadsheet (XLSX, CSV, TSV) or JSON Lines; text files with a summary a line, such as \
                          references and each system's output; or a hand-in, text, Word or PDF file for each student."}
                    </p>
                </div>
                {paste_box(store)}
            </div>
            <h3>{"No table at hand? Try an example"}</h3>
            <div class="ways">
                {example(true, "A class", "See which ideas were missed and who copied, then grade a few and get suggestions for the rest.")}
                {example(false, "Two systems", "See whether one really scores higher, and whether the scores follow ratings.")}
            </div>
            if !batches.is_empty() {
                <h3>{"Kept in this browser"}</h3>
                <div class="ways">{batches}</div>
            }
        </div>
    }
}
