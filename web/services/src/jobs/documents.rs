//! Reading a document or a Parquet table. Each gets a worker of its own, so that no file can stop the page.

use std::pin::pin;

use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use sumlens_engine::limits::{MAX_FILE_BYTES, MB};
use sumlens_import::Imported;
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
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Purpose {
    Text,
    /// As a file for the reader of tables.
    Table,
}

impl Job for ReadDocument {
    const NAME: &str = "documents";
    const MODULE: Option<&str> = MODULE;
    type Progress = ();
    /// The error continues the file's name.
    type Output = Result<Imported, String>;
}

pub async fn read(file: web_sys::File, purpose: Purpose) -> Result<Imported, String> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(format!("is larger than the limit of {} MB", MAX_FILE_BYTES / MB));
    }
    let content = JsFuture::from(file.array_buffer()).await.map_err(|_| "could not be read")?;
    let job = ReadDocument { name: file.name(), content: Attached(Uint8Array::new(&content)), purpose };
    let unstarted = |fault| if fault == Fault::Unbuilt { BUILDING } else { UNLOADED };
    let worker = Worker::start_if_built().await.map_err(unstarted)?;
    match select(pin!(worker.run(&job)), TimeoutFuture::new(TIMEOUT_MS)).await {
        Either::Left((text, _)) => text.unwrap_or_else(|_| Err("is damaged, or unpacks to too much".into())),
        Either::Right(_) => Err("took more than a minute to read; try a shorter part of it".into()),
    }
}
