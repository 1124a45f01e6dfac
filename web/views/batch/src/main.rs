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

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, on_visit: js_sys::Function) {
    sumlens_controls::mounting::mount::<page::BatchView>(root, on_visit);
}
