//! The worker's side.

use futures::StreamExt;
use futures::channel::mpsc::unbounded;
use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::DedicatedWorkerGlobalScope;

use super::Job;
use super::wire::{self, Reply};

#[wasm_bindgen]
extern "C" {
    /// What `worker-loader.js` was given.
    #[wasm_bindgen(thread_local_v2, js_name = sumlensFiles)]
    static FILES: Array;
}

/// If this worker was started for `J`, answers each job in turn. A failure is a panic, which the caller sees.
pub fn serve<J: Job>(mut answer: impl AsyncFnMut(J) -> J::Output + 'static) {
    if scope().name() != J::NAME {
        return;
    }
    let (sender, mut jobs) = unbounded();
    let on_message =
        move |event: &_| _ = sender.unbounded_send(wire::decode(event).expect("a job can be read"));
    EventListener::new(&scope(), "message", on_message).forget();
    wasm_bindgen_futures::spawn_local(async move {
        while let Some(job) = jobs.next().await {
            post::<J>(Reply::Done(answer(job).await));
        }
    });
    post::<J>(Reply::Ready);
}

pub fn report<J: Job>(progress: J::Progress) {
    post::<J>(Reply::Progress(progress));
}

/// The content of the files that this worker was started with.
pub fn take_files() -> Vec<Vec<u8>> {
    let files = FILES.with(Clone::clone);
    std::iter::from_fn(|| files.shift().dyn_into::<Uint8Array>().ok()).map(|it| it.to_vec()).collect()
}

fn post<J: Job>(reply: Reply<J::Progress, J::Output>) {
    scope().post_message(&wire::encode(&reply)).expect("a message can be posted");
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
