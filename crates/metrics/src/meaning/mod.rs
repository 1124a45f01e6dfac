//! Comparing texts with models. The models themselves are elsewhere, behind [`Embedder`] and [`Entailer`].

mod cache;
pub mod closest;
mod embedding;
mod entailment;
mod pair;
pub mod semantic;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use cache::Cache;
pub use embedding::Embedding;
pub(crate) use embedding::{Embedded, cosine, parts};
pub use entailment::{Entailer, Entailment, Logits};
pub use pair::Pair;

use crate::Undefined;
use crate::text::Text;

include!("../../../../deprecated/items/metrics_meaning.rs");

/// Bytes of embeddings to keep. A request within the limits needs fewer.
const KEPT_EMBEDDINGS: usize = 80_000_000;
/// The same for the pairs that the entailment model has read.
const KEPT_PAIRS: usize = 20_000_000;
/// A text counts as having at least one word in this many bytes, since the model reads marks too.
const MAX_BYTES_PER_WORD: usize = 10;

/// A model that turns a text into vectors.
pub trait Embedder: Send + Sync {
    /// For signatures.
    fn name(&self) -> &str;

    /// The same text must always give the same vectors.
    fn embed(&self, text: &str) -> Result<Embedding, String>;
}

/// An embedding model, and perhaps an entailment model, with their latest outputs, so that nothing is read twice.
/// Clones share those. No lock is held while a model runs, so threads can share it.
#[derive(Clone)]
pub struct Meaning {
    embedding: Arc<Cached<dyn Embedder, String, Arc<Embedding>>>,
    entailment: Option<Arc<Cached<dyn Entailer, Pair, Logits>>>,
    faults: Arc<Mutex<Faults>>,
}

struct Cached<Model: ?Sized, Input, Output> {
    model: Arc<Model>,
    outputs: Cache<Input, Output>,
}

#[derive(Default)]
struct Faults {
    first: Option<String>,
    count: u64,
}

impl Meaning {
    pub fn new(embedder: Arc<dyn Embedder>) -> Self {
        let embedding = Cached { model: embedder, outputs: Cache::new(KEPT_EMBEDDINGS) };
        Self { embedding: embedding.into(), entailment: None, faults: Arc::default() }
    }

    /// The same embeddings, with an entailment model.
    pub fn with_entailer(&self, entailer: Arc<dyn Entailer>) -> Self {
        let entailment = Cached { model: entailer, outputs: Cache::new(KEPT_PAIRS) };
        Self { entailment: Some(entailment.into()), ..self.clone() }
    }

    /// The embedding model's.
    pub fn name(&self) -> &str {
        self.embedder().name()
    }

    pub fn embedder(&self) -> &dyn Embedder {
        &*self.embedding.model
    }

    pub fn entailer(&self) -> Option<&dyn Entailer> {
        self.entailment.as_ref().map(|it| &*it.model)
    }

    /// A model's first failure since this was last called. Whatever was worked out meanwhile is void.
    pub fn take_fault(&self) -> Option<String> {
        self.faults().first.take()
    }

    /// How often a model has failed. Whatever was worked out while this rose is void.
    pub fn failures(&self) -> u64 {
        self.faults().count
    }

    /// Keeps an embedding that the same model made elsewhere.
    pub fn remember(&self, text: &str, embedding: Arc<Embedding>) {
        let bytes = text.len() + embedding.bytes();
        self.embedding.outputs.insert(text.into(), embedding, bytes);
    }

    /// Keeps what the same entailment model said elsewhere.
    pub fn remember_pair(&self, pair: Pair, logits: Logits) {
        let bytes = pair.bytes() + size_of::<(Pair, Logits)>();
        _ = self.entailment.as_ref().map(|it| it.outputs.insert(pair, logits, bytes));
    }

    /// Empty if the model fails.
    pub fn embed(&self, text: &str) -> Arc<Embedding> {
        let embed = || {
            let embedding = Arc::new(self.noting_fault(self.embedder().embed(text))?);
            self.remember(text, embedding.clone());
            Some(embedding)
        };
        self.embedding.outputs.get(text).or_else(embed).unwrap_or_default()
    }

    /// One for each pair: `None` if the entailment model fails or is absent.
    pub fn classify(&self, pairs: &[Pair]) -> Vec<Option<Logits>> {
        let Some(Cached { model, outputs }) = self.entailment.as_deref() else {
            return vec![None; pairs.len()];
        };
        let mut seen = foldhash::HashSet::default();
        let new: Vec<_> =
            pairs.iter().filter(|&it| outputs.get(it).is_none() && seen.insert(it)).cloned().collect();
        if !new.is_empty() {
            let answers = self.noting_fault(model.classify(&new)).unwrap_or_default();
            new.into_iter().zip(answers).for_each(|(pair, logits)| self.remember_pair(pair, logits));
        }
        pairs.iter().map(|pair| outputs.get(pair)).collect()
    }

    fn noting_fault<T>(&self, outcome: Result<T, String>) -> Option<T> {
        let note = |fault| {
            let faults = &mut *self.faults();
            faults.first.get_or_insert(fault);
            faults.count += 1;
        };
        outcome.map_err(note).ok()
    }

    fn faults(&self) -> MutexGuard<'_, Faults> {
        self.faults.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Meaning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

/// How much text of each kind a model is asked to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    Candidate,
    /// All of them together, or all given units.
    References,
    Source,
}

impl Limit {
    pub fn check<'a>(self, texts: impl IntoIterator<Item = &'a Text>) -> Result<(), Undefined> {
        self.check_size(texts.into_iter().map(|text| size(text.word_count(), text.raw().len())).sum())
    }

    pub(crate) fn check_size(self, words: usize) -> Result<(), Undefined> {
        let (most, wording) = match self {
            Self::Candidate => (2_000, "a summary of 2,000 words when matching by meaning"),
            Self::References => (10_000, "10,000 words of references or units when matching by meaning"),
            Self::Source => (20_000, "a source of 20,000 words when matching by meaning"),
        };
        if words > most { Err(Undefined::TooLong(wording)) } else { Ok(()) }
    }
}

pub(crate) fn size(words: usize, bytes: usize) -> usize {
    words.max(bytes / MAX_BYTES_PER_WORD)
}
