//! The Batch view. It computes nothing: it sends commands to the worker, and draws its updates.

mod charts;
mod class;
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
use sumlens_services::files::{carries_files, files_of};
use sumlens_state::records::use_library;
use yew::prelude::*;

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
            if carries_files(&event) {
                event.prevent_default();
                store.open(files_of(event.data_transfer().and_then(|it| it.files())));
            }
        }
    };
    html! {
        <section class="batch" aria-label="Batch" aria-busy={store.is_busy().to_string()} {ondragover} {ondrop}>
            {notices::banners(&store)}
            if !store.is_loaded {
                <p class="loading">{"Opening Batch…"}</p>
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
