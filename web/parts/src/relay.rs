//! A worker that answers text with text. One message is in flight, and the newest waiting one supersedes the rest.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};
use yew::Callback;

#[wasm_bindgen]
extern "C" {
    /// The address of this module's JavaScript.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static GLUE_URL: JsValue;
}

/// Starts a worker from its JavaScript and WebAssembly or, for `None`, from the page's own module.
pub fn spawn(module: Option<(JsValue, JsValue)>) -> Option<Worker> {
    let worker = Worker::new("worker-loader.js").ok()?;
    let (glue, module) = module.unwrap_or_else(|| (GLUE_URL.with(Clone::clone), wasm_bindgen::module()));
    worker.post_message(&js_sys::Array::of2(&glue, &module)).ok().map(|()| worker)
}

pub struct Relay<T> {
    line: Rc<RefCell<Line<T>>>,
    _listeners: [EventListener; 2],
}

struct Line<T> {
    worker: Worker,
    /// What the worker gets first, once its own first message shows that it listens.
    gift: Option<JsValue>,
    is_ready: bool,
    running: Option<T>,
    waiting: Option<(T, String)>,
}

impl<T> Line<T> {
    fn advance(&mut self) {
        if let Some((subject, message)) = self.waiting.take_if(|_| self.is_ready && self.running.is_none()) {
            _ = self.worker.post_message(&message.into());
            self.running = Some(subject);
        }
    }
}

impl<T: 'static> Relay<T> {
    /// `module` is the worker's JavaScript and WebAssembly, or `None` for the page's own. `on_reply` gets what a
    /// message was about with the answer, or `None` if the worker died.
    pub fn start(
        module: Option<(JsValue, JsValue)>,
        gift: Option<JsValue>,
        on_reply: Callback<Option<(T, String)>>,
    ) -> Option<Self> {
        let worker = spawn(module)?;
        let line = Rc::new(RefCell::new(Line {
            worker: worker.clone(),
            gift,
            is_ready: false,
            running: None,
            waiting: None,
        }));
        let on_message = {
            let (line, on_reply) = (line.clone(), on_reply.clone());
            move |event: &Event| {
                let mut line = line.borrow_mut();
                _ = line.gift.take().map(|gift| line.worker.post_message(&gift));
                line.is_ready = true;
                let answered =
                    line.running.take().zip(event.unchecked_ref::<MessageEvent>().data().as_string());
                line.advance();
                drop(line);
                _ = answered.map(|answered| on_reply.emit(Some(answered)));
            }
        };
        let on_error = move |event: &Event| {
            event.prevent_default();
            on_reply.emit(None);
        };
        let _listeners = [
            EventListener::new(&worker, "message", on_message),
            EventListener::new_with_options(
                &worker,
                "error",
                EventListenerOptions::enable_prevent_default(),
                on_error,
            ),
        ];
        Some(Self { line, _listeners })
    }

    pub fn send(&self, subject: T, message: String) {
        let mut line = self.line.borrow_mut();
        line.waiting = Some((subject, message));
        line.advance();
    }
}

impl<T> Drop for Relay<T> {
    fn drop(&mut self) {
        self.line.borrow().worker.terminate();
    }
}
