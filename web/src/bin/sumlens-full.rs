//! All of Sumlens, which the first module downloads when it needs more than it has.

use js_sys::Array;
use wasm_bindgen::prelude::wasm_bindgen;

fn main() {
    sumlens_web::start();
}

#[wasm_bindgen]
pub fn take_over(luggage: &Array) {
    sumlens_web::take_over(luggage);
}
