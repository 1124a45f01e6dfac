//! The Sumlens page. One module serves as both the page and its workers, so it is downloaded and compiled once.

mod address;
mod app;
mod autosave;
mod events;
mod module_view;
mod saved_work;
mod startup;
mod toolbar;
mod welcome;

use sumlens_controls::page_flag::LARGE_TYPE;
use sumlens_services::{browser, tab};

fn main() {
    if web_sys::window().is_none() {
        return sumlens_worker::serve();
    }
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    wasm_bindgen_futures::spawn_local(async {
        let first = startup::first_state().await.into();
        if !browser::is_embedded() {
            gloo::utils::document_element().set_class_name(&tab::recall(LARGE_TYPE));
        }
        yew::Renderer::<app::App>::with_root_and_props(root, app::Props { first }).render();
    });
}
