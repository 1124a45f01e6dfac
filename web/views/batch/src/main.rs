//! The Batch view. One module is the view, the worker that holds the table and does all the work on it, and the
//! worker that trains a grader.

mod messages;
mod page;
mod trainer;
mod worker;

use wasm_bindgen::prelude::*;

/// The view waits for [`mount`].
fn main() {
    if web_sys::window().is_none() {
        worker::serve();
        trainer::serve();
    }
}

/// Draws the view in `root`, for as long as the page lives. `on_visit` gets a route, and a saved document to open there.
#[wasm_bindgen]
pub fn mount(root: web_sys::Element, on_visit: js_sys::Function) {
    yew::Renderer::<page::BatchView>::with_root_and_props(root, page::Props { on_visit }).render();
}
