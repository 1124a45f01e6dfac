//! The caller's side.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::pin::pin;
use std::rc::Rc;

use futures::StreamExt;
use futures::channel::{mpsc, oneshot};
use futures::future::{Either, select};
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::Job;
use super::wire::{self, Reply};
use crate::site::{self, Download};

#[wasm_bindgen]
extern "C" {
    /// The address of this module's JavaScript.
    #[wasm_bindgen(thread_local_v2, js_namespace = ["import", "meta"], js_name = url)]
    static OWN_SCRIPT: JsValue;
}

/// Why a worker is of no use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// It could not be downloaded or started.
    Unloaded,
    /// Its module is [still being built](Download::Building).
    Unbuilt,
    Died,
    /// It is of another release.
    Outdated,
}

impl Fault {
    pub fn message(self) -> &'static str {
        match self {
            Self::Unloaded => "This needs a part of Sumlens that could not be downloaded. Check the network.",
            Self::Unbuilt => {
                "This needs a part of Sumlens that is still being built. Try again in a few minutes."
            }
            Self::Died => "Sumlens's worker stopped unexpectedly.",
            Self::Outdated => "Sumlens was updated since this page was opened, so it must be reloaded.",
        }
    }
}

/// What happens to a worker, besides its answers.
pub enum Event<P> {
    Download(Download),
    /// It has all its files.
    Starting,
    Progress(P),
    /// After it had started.
    Died,
}

/// A running worker, which ends when this is dropped.
pub struct Worker<J: Job> {
    worker: web_sys::Worker,
    callers: Rc<RefCell<Callers<J::Output>>>,
    _listeners: [EventListener; 2],
}

/// Who waits for the worker.
struct Callers<O> {
    for_start: Option<oneshot::Sender<()>>,
    /// In the order of their jobs.
    for_output: VecDeque<oneshot::Sender<O>>,
    fault: Option<Fault>,
}

impl<J: Job> Worker<J> {
    pub async fn start(on_event: impl Fn(Event<J::Progress>) + 'static) -> Result<Self, Fault> {
        Self::start_with(Array::new(), on_event).await
    }

    /// The worker gets `files`, which are blobs, after those of [`Job::FILES`].
    pub async fn start_with(
        files: Array,
        on_event: impl Fn(Event<J::Progress>) + 'static,
    ) -> Result<Self, Fault> {
        let on_event: Rc<dyn Fn(Event<J::Progress>)> = Rc::new(on_event);
        let report = on_event.clone();
        let report = Rc::new(move |download| report(Event::Download(download)));
        let worker = spawn(J::NAME, J::MODULE, J::FILES, files, report).await.ok_or(Fault::Unloaded)?;
        let (for_start, started) = oneshot::channel();
        let callers = Callers { for_start: Some(for_start), for_output: VecDeque::new(), fault: None };
        let callers = Rc::new(RefCell::new(callers));
        let fail = {
            let (callers, on_event) = (callers.clone(), on_event.clone());
            move |fault| {
                let failed = Callers { for_start: None, for_output: VecDeque::new(), fault: Some(fault) };
                if let Callers { for_start: None, fault: None, .. } = callers.replace(failed) {
                    on_event(Event::Died);
                }
            }
        };
        let on_message = {
            let (callers, on_event, fail) = (callers.clone(), on_event.clone(), fail.clone());
            move |event: &_| match wire::decode(event) {
                Some(Reply::Ready) => _ = callers.borrow_mut().for_start.take().map(|it| it.send(())),
                Some(Reply::Progress(progress)) => on_event(Event::Progress(progress)),
                Some(Reply::Done(output)) => {
                    _ = callers.borrow_mut().for_output.pop_front().map(|it| it.send(output))
                }
                None => fail(Fault::Outdated),
            }
        };
        // The death is handled here, so the console omits it.
        let on_error = move |event: &web_sys::Event| {
            event.prevent_default();
            fail(Fault::Died);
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
        let worker = Self { worker, callers, _listeners };
        on_event(Event::Starting);
        started.await.map(|()| worker).map_err(|_| Fault::Unloaded)
    }

    /// For what the user asks once. Minutes later, its result would replace what was typed meanwhile.
    pub async fn start_if_built() -> Result<Self, Fault> {
        let (sender, mut unbuilt) = mpsc::unbounded();
        let on_event = move |event| {
            _ = matches!(event, Event::Download(Download::Building)).then(|| sender.unbounded_send(()))
        };
        match select(pin!(Self::start(on_event)), unbuilt.next()).await {
            Either::Left((worker, _)) => worker,
            Either::Right(_) => Err(Fault::Unbuilt),
        }
    }

    /// Sends the job at once. It is done even if nobody waits for the output.
    pub fn run(&self, job: &J) -> impl Future<Output = Result<J::Output, Fault>> + use<J> {
        let ((sender, output), callers) = (oneshot::channel(), Rc::downgrade(&self.callers));
        if self.callers.borrow().fault.is_none() && self.worker.post_message(&wire::encode(job)).is_ok() {
            self.callers.borrow_mut().for_output.push_back(sender);
        }
        let fault = move |_| callers.upgrade().and_then(|it| it.borrow().fault).unwrap_or(Fault::Died);
        async move { output.await.map_err(fault) }
    }

    /// Does one job in a worker of its own.
    pub async fn run_once(job: &J) -> Result<J::Output, Fault> {
        Self::start_if_built().await?.run(job).await
    }
}

impl<J: Job> Drop for Worker<J> {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

async fn spawn(
    name: &str,
    module: Option<&str>,
    site_files: &[&str],
    mut files: Array,
    report: Rc<dyn Fn(Download)>,
) -> Option<web_sys::Worker> {
    let (script, wasm) = match module {
        None => (OWN_SCRIPT.with(Clone::clone), wasm_bindgen::module()),
        Some(module) => {
            let wasm = format!("{module}_bg.wasm");
            files =
                site::download(&[&[&*wasm], site_files].concat(), move |it| report(it)).await?.concat(&files);
            (site::address(&format!("{module}.js")).into(), files.shift())
        }
    };
    site::spawn(name, &Array::of3(&script, &wasm, &files)).ok()
}
