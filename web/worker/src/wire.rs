//! The messages between the page and the worker. They are binary, which is smaller to ship and
//! quicker to read than JSON, so both ends must be of one [`BUILD`]. Documents travel as they are saved.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sumlens_engine::{Answer, Difference, Error, Evidence, Warning, Yardstick};
use sumlens_formats::ducview::Kind;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

pub const BUILD: &str = env!("SUMLENS_BUILD");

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
    /// Without its source.
    pub document: String,
    pub with_differences: bool,
}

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

/// An [`Answer`], whose own serialisation leaves fields out and so suits JSON alone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Packed(
    BTreeMap<String, f64>,
    BTreeMap<String, String>,
    Vec<Warning>,
    String,
    Option<BTreeMap<String, Yardstick>>,
    Option<Box<Evidence>>,
);

impl From<Answer> for Packed {
    fn from(it: Answer) -> Self {
        Self(it.scores, it.undefined, it.warnings, it.signature, it.yardsticks, it.evidence)
    }
}

impl From<Packed> for Answer {
    fn from(packed: Packed) -> Self {
        let mut it = Self::default();
        Packed(it.scores, it.undefined, it.warnings, it.signature, it.yardsticks, it.evidence) = packed;
        it
    }
}

pub fn encode(message: &impl Serialize) -> JsValue {
    Uint8Array::from(&postcard::to_allocvec(message).expect("a message is plain data")[..]).into()
}

pub fn decode<T: DeserializeOwned>(event: &Event) -> T {
    let bytes = event.unchecked_ref::<MessageEvent>().data().unchecked_into::<Uint8Array>().to_vec();
    postcard::from_bytes(&bytes).expect("both ends are one build")
}
