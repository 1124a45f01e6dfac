//! The Batch view. It computes nothing: it sends orders to the keeper, and draws the news.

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
mod notices;
mod people;
mod planner;
mod row;
mod settings;
mod setup;
mod shared_texts;
mod start;
mod state;
mod summaries;
mod tabs;
mod variance;

use sumlens_parts::browser::{carries_files, files_of};
use yew::prelude::*;

use state::{Desk, use_desk};

#[component]
pub fn BatchView() -> Html {
    let desk = use_desk();
    let ondragover = |event: DragEvent| _ = carries_files(&event).then(|| event.prevent_default());
    let ondrop = {
        let desk = desk.clone();
        move |event: DragEvent| {
            if carries_files(&event) {
                event.prevent_default();
                desk.open(files_of(event.data_transfer().and_then(|it| it.files())), None);
            }
        }
    };
    html! {
        <section class="batch" aria-label="Batch" aria-busy={desk.is_busy().to_string()} {ondragover} {ondrop}>
            {notices::banners(&desk)}
            if !desk.is_loaded {
                <p class="loading">{"Opening Batch…"}</p>
            } else if let Some(preview) = &desk.preview {
                <setup::Setup desk={desk.clone()} preview={preview.clone()} />
            } else if let Some(overview) = desk.overview.as_ref().filter(|_| !desk.is_starting) {
                {heading::heading(&desk, overview)}
                {tabs::tabs(&desk, overview)}
            } else {
                {start::start(&desk)}
            }
            <notices::Toast ..desk.clone() />
        </section>
    }
}
