//! The messages between the page and the worker. They are binary, which is smaller to ship and
//! quicker to read than JSON, so both ends must be of one [`BUILD`]. Documents travel as they are saved.

use std::rc::Rc;
use std::sync::Arc;

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::{Difference, Error};
use sumlens_formats::ducview::Kind;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

pub use crate::packed::Packed;

pub const BUILD: &str = env!("SUMLENS_BUILD");

/// Sent as text, it asks the model's worker why it has no model. The answer is empty if it has one.
pub const MODEL_QUESTION: &str = "model";

#[derive(Serialize, Deserialize)]
pub enum Order {
    Score(Job),
    OpenDucview(String),
    SaveDucview(String, Kind),
}

#[derive(Serialize, Deserialize)]
pub struct Job {
    /// `None` means the same as in the last job, which spares sending a book for each keystroke.
    pub source: Option<Arc<str>>,
    /// Without its source and its grader.
    pub document: String,
    pub with_differences: bool,
    /// Leaves out the pyramid and the yardsticks.
    pub is_quick: bool,
    /// [`Findings`] as a message of their own, which the first module need not be able to read or write.
    pub findings: Vec<u8>,
}

/// What the language layer found in the source, each reference and each candidate, or nothing.
pub type Findings = Vec<Option<Arc<Analysis>>>;

#[derive(Serialize, Deserialize)]
pub enum Reply {
    /// With the worker's [`BUILD`]. It stays first, so that every release can read it.
    Ready(String),
    Done(Vec<Result<Rc<Packed>, Error>>, Vec<Difference>),
    Converted(Result<Converted, String>),
}

#[derive(Serialize, Deserialize)]
pub struct Converted {
    pub text: String,
    pub warnings: Vec<String>,
}

pub fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&to_bytes(message)[..]).into()
}

pub fn decode<T: DeserializeOwned>(event: &Event) -> T {
    read(event.unchecked_ref::<MessageEvent>().data())
}

pub fn read<T: DeserializeOwned>(message: JsValue) -> T {
    from_bytes(&message.unchecked_into::<Uint8Array>().to_vec())
}

pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("both ends are one build")
}
