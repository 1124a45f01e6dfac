//! Gets the model from this browser, this site or a folder, and starts its worker.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Promise};
use sumlens_parts::relay::{Relay, spawn_with_model};
use sumlens_worker::wire::MODEL_QUESTION;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::{Line, News, Status};
use crate::Shared;
use crate::browser::{file_address, import};
use crate::state::{Action, Dispatch};

/// Progress is shown in steps of this many bytes.
const PROGRESS_BYTES: u32 = 500_000;
const DIED: &str = "its worker stopped unexpectedly";

#[wasm_bindgen]
extern "C" {
    /// `meaning.js`.
    #[derive(Clone)]
    type Files;
    #[wasm_bindgen(method)]
    fn offer(this: &Files) -> Promise;
    #[wasm_bindgen(method)]
    fn kept(this: &Files) -> Promise;
    #[wasm_bindgen(method)]
    fn keep(this: &Files, blobs: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn forget(this: &Files) -> Promise;
    #[wasm_bindgen(method, js_name = fetchFiles)]
    fn fetch(this: &Files, on_bytes: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn cancel(this: &Files);
    #[wasm_bindgen(method)]
    fn pick(this: &Files, files: &Array) -> Promise;
}

thread_local! {
    /// Only the latest attempt may report.
    static LATEST: Cell<u32> = const { Cell::new(0) };
    static FILES: RefCell<Option<Files>> = const { RefCell::new(None) };
}

pub enum Origin {
    /// Back to the visitor's choice.
    Nowhere,
    /// What this browser has kept, if anything.
    Kept,
    /// Unless it is kept. With the bytes to expect.
    Site(u32),
    Folder(Vec<web_sys::File>),
}

#[derive(Clone)]
struct Attempt {
    number: u32,
    dispatch: Dispatch,
}

/// Ends whatever is being loaded.
pub fn cancel() {
    LATEST.set(LATEST.get() + 1);
    FILES.with_borrow(|files| files.iter().for_each(Files::cancel));
}

/// Removes the model from this browser.
pub fn forget() {
    FILES.with_borrow(|files| files.iter().for_each(|files| spawn_local(remove(files.clone()))));
}

pub fn load(origin: Origin, dispatch: &Dispatch) {
    cancel();
    let attempt = Attempt { number: LATEST.get(), dispatch: dispatch.clone() };
    spawn_local(async move {
        match attempt.load(origin).await {
            Ok(Some(ready)) => attempt.report(ready),
            outcome => attempt.wait(outcome.err()).await,
        }
    });
}

impl Attempt {
    fn report(&self, status: Status) {
        if self.number == LATEST.get() {
            self.dispatch.emit(Action::Mean(News::Status(status)));
        }
    }

    async fn wait(&self, fault: Option<String>) {
        let bytes = async { settled(self.files().await?.offer()).await }.await;
        let fault = fault.or(bytes.clone().err());
        self.report(Status::Waiting {
            bytes: bytes.ok().and_then(|it| it.as_f64()).unwrap_or(0.0) as u32,
            fault,
        });
    }

    fn script(&self) -> String {
        file_address("meaning.js", if FILES.with_borrow(Option::is_some) { 0 } else { self.number })
    }

    async fn files(&self) -> Result<Files, String> {
        if let Some(files) = FILES.with_borrow(Clone::clone) {
            return Ok(files);
        }
        let files: Files = settled(import(&self.script())).await?.unchecked_into();
        FILES.set(Some(files.clone()));
        Ok(files)
    }

    /// `None` if there is nothing to load.
    async fn load(&self, origin: Origin) -> Result<Option<Status>, String> {
        let files = self.files().await?;
        let kept = match origin {
            Origin::Kept | Origin::Site(_) => settled(files.kept()).await?,
            _ => JsValue::UNDEFINED,
        };
        let was_kept = !kept.is_undefined();
        let blobs = match origin {
            _ if was_kept => Promise::resolve(&kept),
            Origin::Nowhere | Origin::Kept => return Ok(None),
            Origin::Site(of) => files.fetch(&self.progress(of)),
            Origin::Folder(all) => files.pick(&all.into_iter().collect()),
        };
        let blobs = settled(blobs).await?;
        if self.number != LATEST.get() {
            return Ok(None);
        }
        self.report(Status::Starting);
        let started = self.start(&blobs).await;
        if was_kept && started.as_ref().is_err_and(|fault| fault.contains("checksum")) {
            remove(files.clone()).await;
        }
        let line = started?;
        let is_kept = was_kept || (self.number == LATEST.get() && settled(files.keep(&blobs)).await.is_ok());
        Ok(Some(Status::Ready { line, is_kept }))
    }

    fn progress(&self, of: u32) -> JsValue {
        let (attempt, mut bytes) = (self.clone(), 0);
        self.report(Status::Loading { bytes, of });
        let count = move |more: u32| {
            bytes += more;
            if bytes / PROGRESS_BYTES > (bytes - more) / PROGRESS_BYTES {
                attempt.report(Status::Loading { bytes, of });
            }
        };
        Closure::<dyn FnMut(u32)>::new(count).into_js_value()
    }

    async fn start(&self, blobs: &JsValue) -> Result<Shared<Line>, String> {
        let mut verdict = None;
        let opened = Promise::new(&mut |resolve, _| verdict = Some(resolve));
        let verdict =
            Callback::from(move |fault: JsValue| _ = verdict.as_ref().map(|it| it.call1(&fault, &fault)));
        let on_reply = {
            let (attempt, verdict) = (self.clone(), verdict.clone());
            move |reply: Option<(Callback<JsValue>, JsValue)>| match reply {
                Some((callback, answer)) => callback.emit(answer),
                None => {
                    verdict.emit(DIED.into());
                    let attempt = attempt.clone();
                    spawn_local(async move { attempt.wait(Some(DIED.into())).await });
                }
            }
        };
        let line = Relay::over(spawn_with_model(&self.script(), blobs).ok_or(DIED)?, None, on_reply.into());
        line.send(verdict, MODEL_QUESTION);
        match settled(opened).await?.as_string().filter(|fault| !fault.is_empty()) {
            Some(fault) => Err(fault),
            None => Ok(line.into()),
        }
    }
}

async fn remove(files: Files) {
    _ = settled(files.forget()).await;
}

/// An error as words that continue "The model could not be loaded: …".
async fn settled(promise: Promise) -> Result<JsValue, String> {
    JsFuture::from(promise).await.map_err(|error| match error.dyn_into::<js_sys::Error>() {
        Ok(error) if error.name() == "Error" => error.message().into(),
        _ => "the download failed. Check the network".into(),
    })
}
