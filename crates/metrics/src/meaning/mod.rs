//! Comparing texts by their embeddings. The model itself is elsewhere, behind [`Embedder`].

pub mod closest;
mod embedding;
pub mod semantic;

use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

pub use embedding::Embedding;
pub(crate) use embedding::{Embedded, cosine};

use crate::Undefined;
use crate::text::Text;

include!("../../../../deprecated/items/metrics_meaning.rs");

/// At least this many bytes of the latest embeddings are kept, and at most twice as many. A request within
/// the limits needs fewer.
const KEPT_BYTES: usize = 80_000_000;
/// A text counts as having at least one word in this many bytes, since the model reads marks too.
const MAX_BYTES_PER_WORD: usize = 10;

/// A model that turns a text into vectors.
pub trait Embedder: Send + Sync {
    /// For signatures.
    fn name(&self) -> &str;

    /// The same text must always give the same vectors.
    fn embed(&self, text: &str) -> Result<Embedding, String>;
}

/// A model with the embeddings that it made last, so that a sentence is read once. Clones share them.
#[derive(Clone)]
pub struct Meaning(Arc<(Arc<dyn Embedder>, Mutex<Memory>)>);

#[derive(Default)]
struct Memory {
    newer: HashMap<Box<str>, Arc<Embedding>>,
    newer_bytes: usize,
    older: HashMap<Box<str>, Arc<Embedding>>,
    fault: Option<String>,
    failures: u64,
}

impl Meaning {
    pub fn new(embedder: Arc<dyn Embedder>) -> Self {
        Self(Arc::new((embedder, Mutex::default())))
    }

    pub fn name(&self) -> &str {
        self.0.0.name()
    }

    pub fn embedder(&self) -> &dyn Embedder {
        &*self.0.0
    }

    /// The model's first failure since this was last called. Whatever was worked out meanwhile is void.
    pub fn take_fault(&self) -> Option<String> {
        self.memory().fault.take()
    }

    /// How often the model has failed. Whatever was worked out while this rose is void.
    pub fn failures(&self) -> u64 {
        self.memory().failures
    }

    /// Keeps an embedding that the same model made elsewhere.
    pub fn remember(&self, text: &str, embedding: Arc<Embedding>) {
        let memory = &mut *self.memory();
        if memory.newer_bytes > KEPT_BYTES {
            (memory.older, memory.newer_bytes) = (std::mem::take(&mut memory.newer), 0);
        }
        memory.newer_bytes += text.len() + embedding.bytes();
        memory.newer.insert(text.into(), embedding);
    }

    /// Empty if the model fails. The lock is not held while the model runs, so threads can share it.
    pub fn embed(&self, text: &str) -> Arc<Embedding> {
        if let Some(known) = self.memory().newer.get(text) {
            return known.clone();
        }
        let older = self.memory().older.remove(text);
        match older.map_or_else(|| self.embedder().embed(text).map(Arc::new), Ok) {
            Ok(embedding) => {
                self.remember(text, embedding.clone());
                embedding
            }
            Err(fault) => {
                let memory = &mut *self.memory();
                memory.fault.get_or_insert(fault);
                memory.failures += 1;
                Arc::default()
            }
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.0.1.lock().unwrap_or_else(PoisonError::into_inner)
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
