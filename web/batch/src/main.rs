//! The Batch view. One module is the view, the keeper (a worker that holds the table and does all the work
//! on it), and the keeper's trainer.

mod keeper;
mod link;
mod page;
mod task;
mod trainer;
mod wire;

use gloo::events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{Element, MessageEvent};

/// Names the state of the sources.
const BUILD: &str = env!("SUMLENS_BUILD");

/// The view waits for [`mount`]. A worker is a trainer if it is sent text, and otherwise the keeper.
fn main() {
    if web_sys::window().is_some() {
        return;
    }
    let mut orders = None;
    let on_message = move |event: &web_sys::Event| {
        let message = event.unchecked_ref::<MessageEvent>().data();
        match message.as_string() {
            Some(json) => trainer::learn(&json),
            None => _ = orders.get_or_insert_with(keeper::start).unbounded_send(wire::decode(&message)),
        }
    };
    EventListener::new(js_sys::global().unchecked_ref(), "message", on_message).forget();
    link::reply(&"ready".into());
}

/// Draws the view in `root`, for as long as the page lives.
#[wasm_bindgen]
pub fn mount(root: Element) {
    yew::Renderer::<page::BatchView>::with_root(root).render();
}
