//! A worker as a stream of messages, and a task that ends when it is dropped.

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use futures::future::{AbortHandle, abortable};
use gloo::events::{EventListener, EventListenerOptions};
use sumlens_parts::relay::spawn;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent, Worker};

pub struct Link {
    pub worker: Worker,
    messages: UnboundedReceiver<Option<JsValue>>,
    _listeners: [EventListener; 2],
}

impl Link {
    /// Waits for the worker's first message, which shows that it listens. `module` is as for [`spawn`].
    pub async fn open(module: Option<(JsValue, JsValue)>) -> Option<Self> {
        let (worker, (sender, messages)) = (spawn(module)?, unbounded());
        let on_message = {
            let sender = sender.clone();
            move |event: &Event| _ = sender.unbounded_send(Some(event.unchecked_ref::<MessageEvent>().data()))
        };
        let on_error = move |event: &Event| {
            event.prevent_default();
            _ = sender.unbounded_send(None);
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
        let mut link = Self { worker, messages, _listeners };
        link.next().await.map(|_| link)
    }

    pub fn send(&self, message: &JsValue) {
        _ = self.worker.post_message(message);
    }

    /// `None` if the worker died.
    pub async fn next(&mut self) -> Option<JsValue> {
        self.messages.next().await.flatten()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Posts from a worker to whoever started it.
pub fn reply(message: &JsValue) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(message).expect("plain data can be posted");
}

pub struct Task(AbortHandle);

impl Task {
    pub fn spawn(work: impl Future<Output = ()> + 'static) -> Self {
        let (work, handle) = abortable(work);
        wasm_bindgen_futures::spawn_local(async move { _ = work.await });
        Self(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}
