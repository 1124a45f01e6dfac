//! The messages between the page and the worker. They are binary, which is smaller to ship and
//! quicker to read than JSON; both ends are one build, so they need no version.

use std::collections::BTreeMap;
use std::sync::Arc;

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sumlens_engine::{Answer, Difference, Error, Evidence, Metric, Settings, Warning, Yardstick};
use sumlens_formats::{Document, Entry};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

/// What the worker needs of a document.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Job {
    /// `None` means the same as in the last job, which spares sending a book for each keystroke.
    pub source: Option<Arc<str>>,
    pub references: Vec<Arc<str>>,
    pub candidates: Vec<Arc<str>>,
    /// The candidate that gets evidence and yardsticks.
    pub chosen: usize,
    pub overlap: Metric,
    pub settings: Settings,
    pub with_differences: bool,
}

impl Job {
    pub fn of(document: &Document, with_differences: bool) -> Self {
        let texts = |entries: &[Entry]| entries.iter().map(|entry| entry.text.clone()).collect();
        Self {
            source: Some(document.source.clone()),
            references: texts(&document.references),
            candidates: texts(&document.candidates),
            chosen: document.view.candidate,
            overlap: document.view.overlap,
            settings: document.settings,
            with_differences,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub enum Reply {
    Ready,
    Done(Vec<Result<Packed, Error>>, Vec<Difference>),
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
