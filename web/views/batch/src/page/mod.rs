//! The Batch view. It computes nothing: it sends commands to the worker, and draws its updates.

mod charts;
mod class;
mod collection;
mod compare;
mod detail;
mod documents;
mod grade_field;
mod grader;
mod grid;
mod heading;
mod means;
mod model;
mod notices;
mod paste_box;
mod people;
mod planner;
mod questions;
mod record;
mod row;
mod settings;
mod setup;
mod shared_texts;
mod signature;
mod start;
mod state;
mod submissions;
mod summaries;
mod tabs;
mod variance;

use sumlens_controls::confirm::use_confirmation;
use sumlens_controls::mounting::Host;
use sumlens_services::files::{carries_files, dropped};
use sumlens_state::records::use_library;
use yew::prelude::*;

use crate::messages::Notice;
use state::{Store, use_store};

#[component]
pub fn BatchView(host: &Host) -> Html {
    let store = use_store(host.clone());
    let library = use_library();
    record::use_record(&store, &library.records);
    let (dialog, ask) = use_confirmation();
    let model = model::use_batch_model(&store);
    let ondragover = |event: DragEvent| _ = carries_files(&event).then(|| event.prevent_default());
    let ondrop = {
        let store = store.clone();
        move |event: DragEvent| {
            if let Some(transfer) = event.data_transfer().filter(|_| carries_files(&event)) {
                event.prevent_default();
                let (files, store) = (dropped(&transfer), store.clone());
                wasm_bindgen_futures::spawn_local(async move {
                    match files.await {
                        Some(files) => store.open(files),
                        None => store.change(|it| {
                            it.notice = Some(Notice::Failed("That folder could not be read.".into()))
                        }),
                    }
                });
            }
        }
    };
    html! {
        <section class="batch" aria-label="Batch" aria-busy={store.is_busy().to_string()} {ondragover} {ondrop}>
            {notices::banners(&store)}
            if !store.is_loaded {
                <p class="loading">{"Opening Batch…"}</p>
            } else if let Some((collection, has_texts)) = &store.collection {
                {collection::collection(&store, collection, *has_texts)}
            } else if let Some(preview) = &store.preview {
                {setup::setup(&store, preview)}
            } else if let Some(overview) = &store.overview {
                {heading::heading(&store, overview, &ask)}
                {model}
                {tabs::tabs(&store, overview)}
            } else {
                {start::start(&store, &library.records)}
            }
            {dialog}
            <notices::Toast ..store.clone() />
        </section>
    }
}
