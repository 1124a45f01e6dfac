//! Starts workers, and talks to one that answers each message with one.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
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
    let (glue, module) = module.unwrap_or_else(|| (GLUE_URL.with(Clone::clone), wasm_bindgen::module()));
    load(&Array::of2(&glue, &module))
}

/// Starts the page's own module with the model that `script` opens from `files`.
pub fn spawn_with_model(script: &str, files: &JsValue) -> Option<Worker> {
    load(&Array::of4(&GLUE_URL.with(Clone::clone), &wasm_bindgen::module(), &script.into(), files))
}

fn load(what: &Array) -> Option<Worker> {
    let worker = Worker::new("worker-loader.js").ok()?;
    worker.post_message(what).ok().map(|()| worker)
}

/// Hears a worker for as long as the listeners are kept. Its death is handled here, so the console omits it.
pub fn listen(
    worker: &Worker,
    on_message: impl FnMut(&Event) + 'static,
    on_death: impl Fn() + 'static,
) -> [EventListener; 2] {
    let on_error = move |event: &Event| {
        event.prevent_default();
        on_death();
    };
    let cancellable = EventListenerOptions::enable_prevent_default();
    [
        EventListener::new(worker, "message", on_message),
        EventListener::new_with_options(worker, "error", cancellable, on_error),
    ]
}

/// One message is in flight, and the newest waiting one supersedes the rest.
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
    waiting: Option<(T, JsValue)>,
}

impl<T> Line<T> {
    fn advance(&mut self) {
        if let Some((subject, message)) = self.waiting.take_if(|_| self.is_ready && self.running.is_none()) {
            _ = self.worker.post_message(&message);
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
        let as_text =
            |reply: Option<(T, JsValue)>| reply.and_then(|(subject, it)| Some((subject, it.as_string()?)));
        Some(Self::over(spawn(module)?, gift, on_reply.reform(as_text)))
    }

    /// For answers that need not be text.
    pub fn over(worker: Worker, gift: Option<JsValue>, on_reply: Callback<Option<(T, JsValue)>>) -> Self {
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
                    line.running.take().map(|it| (it, event.unchecked_ref::<MessageEvent>().data()));
                line.advance();
                drop(line);
                _ = answered.map(|answered| on_reply.emit(Some(answered)));
            }
        };
        Self { line, _listeners: listen(&worker, on_message, move || on_reply.emit(None)) }
    }

    pub fn send(&self, subject: T, message: impl Into<JsValue>) {
        let mut line = self.line.borrow_mut();
        line.waiting = Some((subject, message.into()));
        line.advance();
    }
}

impl<T> Drop for Relay<T> {
    fn drop(&mut self) {
        self.line.borrow().worker.terminate();
    }
}
