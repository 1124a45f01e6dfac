//! Stands in for models that run elsewhere, and notes what they are asked.

use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use sumlens_metrics::meaning::{Embedder, Embedding, Entailer, Entailment, Logits, Pair};

use super::ModelInputs;
use crate::Error;

/// No more are noted at once, since that takes the model many seconds. The next pass finds the rest.
const MAX_PAIRS: usize = 250;

#[derive(Debug, Default)]
pub(super) struct Deferred {
    /// The names come with the first outputs.
    pub embedder: OnceLock<String>,
    pub entailer: OnceLock<String>,
    missing: Mutex<(BTreeSet<String>, Vec<Pair>)>,
}

impl Deferred {
    /// Pairs are chosen by embeddings. So while one of those is missing, the pairs that were asked for are not needed.
    pub fn take_missing(&self) -> ModelInputs {
        let (texts, pairs) = std::mem::take(&mut *self.missing());
        ModelInputs { pairs: if texts.is_empty() { pairs.into() } else { Default::default() }, texts }
    }

    pub fn missing(&self) -> MutexGuard<'_, (BTreeSet<String>, Vec<Pair>)> {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Embedder for Deferred {
    fn name(&self) -> &str {
        self.embedder.get().map_or("", String::as_str)
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        self.missing().0.insert(text.into());
        Err(Error::AwaitingModel.to_string())
    }
}

impl Entailer for Deferred {
    fn size(&self) -> Entailment {
        Entailment::Small
    }

    fn name(&self) -> &str {
        self.entailer.get().map_or("", String::as_str)
    }

    fn classify(&self, pairs: &[Pair]) -> Result<Vec<Logits>, String> {
        let noted = &mut self.missing().1;
        for pair in pairs {
            if noted.len() < MAX_PAIRS && !noted.contains(pair) {
                noted.push(pair.clone());
            }
        }
        Err(Error::AwaitingModel.to_string())
    }
}
