//! The messages between the page and the worker. They are binary, which is smaller to ship and
//! quicker to read than JSON, so both ends must be of one [`BUILD`]. Documents travel as they are saved.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::metrics::text::transcript;
use sumlens_engine::metrics::{accuracy, bleu, divergence, pyramid, rouge};
use sumlens_engine::{Answer, Difference, Error, Evidence, ShapeEvidence, Warning, Yardstick};
use sumlens_formats::ducview::Kind;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, MessageEvent};

use crate::IS_FULL;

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
    /// Without its source.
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

/// An [`Answer`], whose own serialisation leaves fields out and so suits JSON alone.
#[derive(Clone, Serialize, Deserialize)]
pub struct Packed(
    BTreeMap<String, f64>,
    BTreeMap<String, String>,
    Vec<Warning>,
    String,
    Option<BTreeMap<String, Yardstick>>,
    Option<Box<PackedEvidence>>,
);

/// The rarer metrics' evidence is a message of its own, which the first module need not be able to read.
#[derive(Clone, Serialize, Deserialize)]
struct PackedEvidence(
    BTreeMap<String, rouge::Evidence>,
    Option<bleu::Bleu>,
    Option<pyramid::Evidence>,
    Option<accuracy::Evidence>,
    Option<divergence::Evidence>,
    Option<ShapeEvidence>,
    (Option<transcript::Evidence>, Option<transcript::BrokenCue>),
    Vec<u8>,
);

impl PackedEvidence {
    fn new(it: Evidence) -> Self {
        let rarer = (
            it.coverage,
            it.extract,
            it.relative_utility,
            it.word_network,
            it.word_pyramid,
            it.recognition,
            it.readability,
            it.semantic,
            it.closest_passage,
        );
        let rarer = if IS_FULL { to_bytes(&rarer) } else { Vec::new() };
        Self(
            it.rouge,
            it.bleu,
            it.pyramid,
            it.summary_accuracy,
            it.js,
            it.shape,
            (it.transcript, it.broken_cue),
            rarer,
        )
    }

    fn unpack(self) -> Evidence {
        let (mut it, rarer) = (Evidence::default(), self.7);
        (it.rouge, it.bleu, it.pyramid, it.summary_accuracy) = (self.0, self.1, self.2, self.3);
        (it.js, it.shape, (it.transcript, it.broken_cue)) = (self.4, self.5, self.6);
        if IS_FULL {
            (
                it.coverage,
                it.extract,
                it.relative_utility,
                it.word_network,
                it.word_pyramid,
                it.recognition,
                it.readability,
                it.semantic,
                it.closest_passage,
            ) = from_bytes(&rarer);
        }
        it
    }
}

impl From<Answer> for Packed {
    fn from(it: Answer) -> Self {
        Self(
            it.scores,
            it.undefined,
            it.warnings,
            it.signature,
            it.yardsticks,
            it.evidence.map(|it| PackedEvidence::new(*it).into()),
        )
    }
}

impl From<Packed> for Answer {
    fn from(packed: Packed) -> Self {
        let mut it = Self::default();
        Packed(it.scores, it.undefined, it.warnings, it.signature, it.yardsticks, _) = packed;
        it.evidence = packed.5.map(|evidence| evidence.unpack().into());
        it
    }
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
