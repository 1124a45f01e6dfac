//! The worker's side of the page: it answers orders, one at a time.
//!
//! It is built twice. The page's own module holds what the first screen needs, and `sumlens-full` adds
//! the feature `full`.

mod scorer;
pub mod wire;

use gloo::events::EventListener;
use sumlens_formats::{ducview, saved};
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

use scorer::Scorer;
use wire::{BUILD, Converted, Order, Reply};

pub const IS_FULL: bool = cfg!(feature = "full");

/// The worker's entry point. A failure here is a panic, which the page sees and recovers from.
pub fn serve() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut scorer = Scorer::default();
    let reply = {
        let scope = scope.clone();
        move |reply: Reply| scope.post_message(&wire::encode(&reply)).expect("bytes can be posted")
    };
    reply(Reply::Ready(BUILD.into()));
    let on_message = move |event: &web_sys::Event| {
        reply(match wire::decode(event) {
            Order::Score(job) => scorer.reply(job),
            Order::OpenDucview(xml) if IS_FULL => Reply::Converted(open(&xml)),
            Order::SaveDucview(document, kind) if IS_FULL => Reply::Converted(save(&document, kind)),
            _ => unreachable!("the page sends these to the full worker"),
        })
    };
    EventListener::new(&scope, "message", on_message).forget();
}

fn open(xml: &str) -> Result<Converted, String> {
    let opened = ducview::read(xml).map_err(|error| error.to_string())?;
    Ok(Converted { text: saved::write(&opened.document), warnings: opened.warnings })
}

fn save(json: &str, kind: ducview::Kind) -> Result<Converted, String> {
    let document = saved::read(json).map_err(|error| format!("The document {error}."))?;
    let written = ducview::write(&document, kind).map_err(|error| error.to_string())?;
    Ok(Converted { text: written.xml, warnings: written.warnings })
}
