//! The one way to a worker. A [`Job`] names what a worker is sent and what it answers; [`Worker`] is the caller's
//! side, [`serve`] the worker's, and [`Queue`] lets the newest of many jobs supersede the rest.

mod client;
mod queue;
mod server;
mod wire;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use client::{Event, Fault, Worker};
pub use queue::{Health, Interrupt, Queue, Submitter};
pub use server::{report, serve, take_files};
pub use wire::Attached;

/// A message to a worker. Each type of job has workers of its own, which answer in order.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// The name of its workers.
    const NAME: &str;
    /// The module that they run. `None` is the caller's own, which is compiled already.
    const MODULE: Option<&str> = None;
    /// Other files of the site that they start with.
    const FILES: &[&str] = &[];
    /// How long a job in a [`Queue`] may keep a newer one waiting. `None` is as long as it takes.
    const PATIENCE_MS: Option<u32> = None;
    /// What they report besides their answers.
    type Progress: Serialize + DeserializeOwned;
    type Output: Serialize + DeserializeOwned;
}
