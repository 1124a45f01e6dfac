//! A worker as a stream of messages.

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, unbounded};
use gloo::events::EventListener;
use sumlens_parts::relay::{listen, spawn};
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
        let _listeners = listen(&worker, on_message, move || _ = sender.unbounded_send(None));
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
