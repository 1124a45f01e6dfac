//! Learn: short lessons that run the real scores. One module is the view and its workers. The lessons themselves are
//! data, in `sumlens_lessons`.

mod annotating;
mod contents;
mod goal;
mod judge;
mod lesson;
mod practice;
mod progress;
mod setting;
mod task;
mod units;
mod view;

use sumlens_controls::mounting;
use sumlens_services::worker;
use wasm_bindgen::prelude::*;

/// The view waits for [`mount`].
fn main() {
    if web_sys::window().is_none() {
        sumlens_worker::serve_scores();
        worker::serve(async |job: judge::Judge| job.run());
    }
}

#[wasm_bindgen]
pub fn mount(root: web_sys::Element, on_visit: js_sys::Function) {
    mounting::mount::<view::LearnView>(root, on_visit);
}
