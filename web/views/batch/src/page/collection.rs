//! The tables of a class's lessons or annotations.

use sumlens_controls::buttons::FileButton;
use sumlens_course::{Collection, Sheet};
use sumlens_state::numbers::{counted, decimals};
use yew::prelude::*;

use super::Store;
use super::state::TITLE_ID;
use crate::messages::Command;

// A larger table would hold up the page, and is whole in its file.
const MAX_ROWS: usize = 200;
const MAX_COLUMNS: usize = 41;

pub fn collection(store: &Store, collection: &Collection, has_texts: bool) -> Html {
    let adding = store.clone();
    html! {
        <div class="collection">
            <h2 id={TITLE_ID} tabindex="-1">{"Hand-ins from "}{counted(collection.students.len(), "student")}</h2>
            <p class="aside">{"A hand-in can be edited, so it is no exam. These tables are not saved in the browser: keep the files, or save a table."}</p>
            <p class="offers">
                <FileButton class="" multiple=true on_files={move |files| adding.open(files)}>{"Add hand-ins"}</FileButton>
                if has_texts { <button onclick={store.sending(|_| Command::OpenAsReferences)}>{"Open the extracts as references"}</button> }
                <button onclick={store.sending(|_| Command::CloseCollection)}>{"Close"}</button>
            </p>
            if !collection.passed_over.is_empty() {
                <ul class="problem" aria-label="Files that do not count">for it in &collection.passed_over { <li>{it}</li> }</ul>
            }
            if !collection.agreement.is_empty() {
                <section class="panel" aria-label="Agreement">
                    <h3>{"Agreement"}<small>{" kappa and alpha are 0 at chance and 1 when all agree"}</small></h3>
                    for it in &collection.agreement {
                        <p>
                            <b>{&it.name}{" "}if let Some(value) = it.value { <span data-score={it.key.clone()} data-value={value.to_string()}>{decimals(value, 2)}</span> }</b>
                            <br /><span class="aside">{&it.working}</span>
                        </p>
                    }
                </section>
            }
            {for collection.tables.iter().enumerate().rev().map(|(at, it)| sheet(store, at, it))}
        </div>
    }
}

fn sheet(store: &Store, position: usize, Sheet { title, columns, rows, .. }: &Sheet) -> Html {
    let row = |cells: &Vec<String>| {
        html! { <tr><th scope="row"><bdi>{&cells[0]}</bdi></th>for it in cells.iter().take(MAX_COLUMNS).skip(1) { <td><bdi>{it}</bdi></td> }</tr> }
    };
    html! {
        <section class="panel" aria-label={title.clone()}>
            <h3>
                {title}{" "}
                <button class="link small" aria-label={format!("Save as CSV: {title}")} onclick={store.sending(move |_| Command::ExportSheet(position))}>{"Save as CSV"}</button>
            </h3>
            <div class="table-frame" tabindex="0" role="group" aria-label={format!("Table: {title}")}>
                <table>
                    <thead><tr>for it in columns.iter().take(MAX_COLUMNS) { <th scope="col"><bdi>{it}</bdi></th> }</tr></thead>
                    <tbody>{for rows.iter().take(MAX_ROWS).map(row)}</tbody>
                </table>
            </div>
            if rows.is_empty() { <p class="aside">{"There are none."}</p> }
            if rows.len() > MAX_ROWS || columns.len() > MAX_COLUMNS { <p class="aside">{"This is only the start of the table. The file has all of it."}</p> }
        </section>
    }
}
