//! The plain data that travels to a model's worker and back.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use base64::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sumlens_metrics::meaning::{Embedding, Logits, Pair};

/// What models are asked to read, each input once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelInputs {
    pub(super) texts: BTreeSet<String>,
    /// In the order in which they were needed.
    pub(super) pairs: VecDeque<Pair>,
}

impl ModelInputs {
    pub fn len(&self) -> usize {
        self.texts.len() + self.pairs.len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether any is for the embedding model.
    pub fn has_texts(&self) -> bool {
        !self.texts.is_empty()
    }

    /// Of text, which is what a model's time goes by.
    pub fn bytes(&self) -> usize {
        self.texts.iter().map(String::len).chain(self.pairs.iter().map(Pair::bytes)).sum()
    }

    pub fn extend(&mut self, mut other: Self) {
        self.texts.extend(other.texts);
        other.pairs.retain(|pair| !self.pairs.contains(pair));
        self.pairs.extend(other.pairs);
    }

    /// Takes as many inputs as fit in `max_bytes`, and at least one if there is any.
    pub fn split_off_front(&mut self, max_bytes: usize) -> Self {
        let (mut front, mut bytes) = (Self::default(), 0);
        while let Some(next) = self.texts.first().map(String::len).or(self.pairs.front().map(Pair::bytes)) {
            bytes += next;
            if bytes > max_bytes && !front.is_empty() {
                break;
            }
            match self.texts.pop_first() {
                Some(text) => _ = front.texts.insert(text),
                None => front.pairs.extend(self.pairs.pop_front()),
            }
        }
        front
    }
}

/// What models made of some inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModelOutputs {
    /// The models' names, for signatures.
    pub(super) embedder: Option<String>,
    pub(super) entailer: Option<String>,
    pub(super) embeddings: Vec<(String, Packed)>,
    pub(super) logits: Vec<(Pair, Logits)>,
}

impl ModelOutputs {
    pub fn extend(&mut self, other: Self) {
        self.embedder = self.embedder.take().or(other.embedder);
        self.entailer = self.entailer.take().or(other.entailer);
        self.embeddings.extend(other.embeddings);
        self.logits.extend(other.logits);
    }
}

/// Serialises as the words' starts and the base64 of the little-endian floats, which is exact and compact.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Packed(pub Arc<Embedding>);

impl Serialize for Packed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (starts, vectors) = self.0.as_parts();
        let bytes: Vec<u8> = vectors.iter().flat_map(|it| it.to_le_bytes()).collect();
        (starts, BASE64_STANDARD.encode(bytes)).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Packed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (starts, encoded) = <(Vec<u32>, String)>::deserialize(deserializer)?;
        let bytes = BASE64_STANDARD.decode(encoded).map_err(de::Error::custom)?;
        let vectors = bytes.as_chunks().0.iter().map(|&it| f32::from_le_bytes(it)).collect();
        Ok(Self(Embedding::new(starts, vectors).into()))
    }
}
