//! One running worker.

use gloo::events::{EventListener, EventListenerOptions};
use sumlens_parts::relay::spawn;
use sumlens_worker::wire::{self, BUILD, Converted, Order, Reply};
use wasm_bindgen::prelude::*;
use web_sys::{Event, Worker};

use crate::browser::file_address;
use crate::handover::Errand;

/// Why a worker is of no further use.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    Died,
    /// The full worker could not be downloaded.
    Unloaded,
    /// The full worker is of another release.
    Outdated,
}

impl Fault {
    pub fn message(self) -> &'static str {
        match self {
            Self::Died => "Sumlens's worker stopped unexpectedly.",
            Self::Unloaded => "This needs a part of Sumlens that could not be downloaded. Check the network.",
            Self::Outdated => "Sumlens was updated since this page was opened, so it must be reloaded.",
        }
    }
}

pub struct Connection {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Connection {
    /// Starts the page's own module as a worker or, if that is not `full` enough, downloads the full one.
    pub fn open(full: bool, on_reply: yew::Callback<Result<Reply, Fault>>) -> Option<Self> {
        let full = full && !crate::IS_FULL;
        let address = |file: &str| JsValue::from(file_address(file, 0));
        let worker = spawn(full.then(|| (address("sumlens-full.js"), address("sumlens-full_bg.wasm"))))?;
        let is_loading = std::rc::Rc::new(std::cell::Cell::new(full));
        let on_message = {
            let (on_reply, is_loading) = (on_reply.clone(), is_loading.clone());
            move |event: &Event| {
                is_loading.set(false);
                on_reply.emit(match wire::decode(event) {
                    Reply::Ready(build) if build != BUILD => Err(Fault::Outdated),
                    reply => Ok(reply),
                })
            }
        };
        let on_error = move |event: &Event| {
            event.prevent_default();
            on_reply.emit(Err(if is_loading.get() { Fault::Unloaded } else { Fault::Died }));
        };
        let cancellable = EventListenerOptions::enable_prevent_default();
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new_with_options(&worker, "error", cancellable, on_error),
        ];
        Some(Self { worker, _listeners })
    }

    /// Only once the worker is [ready](Reply::Ready).
    pub fn send(&self, order: &Order) {
        _ = self.worker.post_message(&wire::encode(order));
    }
}

/// Has a full worker of its own convert a file, so that scoring need not wait.
pub fn convert(order: Order, done: yew::Callback<Result<Converted, String>>) {
    let held = std::rc::Rc::new(std::cell::RefCell::new(None::<Connection>));
    let on_reply = {
        let (held, done, errand) = (held.clone(), done.clone(), Errand::begin());
        move |reply| {
            let _lasts_as_long = &errand;
            let outcome = match reply {
                Ok(Reply::Converted(outcome)) => outcome,
                Ok(_) => return held.borrow().iter().for_each(|connection| connection.send(&order)),
                Err(fault) => Err(Fault::message(fault).into()),
            };
            let _ended = held.take();
            done.emit(outcome);
        }
    };
    match Connection::open(true, on_reply.into()) {
        Some(connection) => _ = held.replace(Some(connection)),
        None => done.emit(Err(Fault::Died.message().into())),
    }
}
