//! Reading a Word, PDF, Markdown or HTML file. Each gets a worker of its own, so that no file can stop the page.

use std::fmt;
use std::pin::pin;

use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use sumlens_engine::limits::{MAX_FILE_BYTES, MB};
use wasm_bindgen_futures::JsFuture;

use crate::worker::{Attached, Fault, Job, Worker};

pub(super) const MODULE: Option<&str> = Some("sumlens-documents-worker");
const TIMEOUT_MS: u32 = 60_000;
const UNLOADED: &str = "needs a reader that could not be downloaded; check the network, and reload";
const BUILDING: &str = "needs a reader that is still being built; try again in a few minutes";

#[derive(Serialize, Deserialize)]
pub struct ReadDocument {
    pub name: String,
    pub content: Attached<Uint8Array>,
}

impl Job for ReadDocument {
    const NAME: &str = "documents";
    const MODULE: Option<&str> = MODULE;
    type Progress = ();
    type Output = Result<String, ReadError>;
}

/// Why a file gave no text. It displays as words that continue the file's name.
#[derive(Serialize, Deserialize)]
pub struct ReadError {
    pub cause: String,
    /// It is a sound document with nothing in it.
    pub is_blank: bool,
}

impl ReadError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), is_blank: false }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.cause)
    }
}

pub(crate) async fn read(file: web_sys::File) -> Result<String, ReadError> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(ReadError::new(format!("is larger than the limit of {} MB", MAX_FILE_BYTES / MB)));
    }
    let content =
        JsFuture::from(file.array_buffer()).await.map_err(|_| ReadError::new("could not be read"))?;
    let job = ReadDocument { name: file.name(), content: Attached(Uint8Array::new(&content)) };
    let unstarted = |fault| ReadError::new(if fault == Fault::Unbuilt { BUILDING } else { UNLOADED });
    let worker = Worker::start_if_built().await.map_err(unstarted)?;
    match select(pin!(worker.run(&job)), TimeoutFuture::new(TIMEOUT_MS)).await {
        Either::Left((text, _)) => {
            text.unwrap_or_else(|_| Err(ReadError::new("is damaged, or unpacks to too much")))
        }
        Either::Right(_) => Err(ReadError::new("took more than a minute to read; try a shorter part of it")),
    }
}
