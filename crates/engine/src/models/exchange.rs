//! The plain data that travels to a model's worker and back.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base64::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sumlens_metrics::meaning::Embedding;

/// What models are asked to read, each input once.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ModelInputs {
    pub(super) texts: BTreeSet<String>,
}

impl ModelInputs {
    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn is_empty(&self) -> bool {
        self.texts.is_empty()
    }

    /// Of text, which is what a model's time goes by.
    pub fn bytes(&self) -> usize {
        self.texts.iter().map(String::len).sum()
    }

    pub fn extend(&mut self, other: Self) {
        self.texts.extend(other.texts);
    }

    /// Takes as many inputs as fit in `max_bytes`, and at least one if there is any.
    pub fn split_off_front(&mut self, max_bytes: usize) -> Self {
        let (mut front, mut bytes) = (Self::default(), 0);
        while let Some(text) = self.texts.first() {
            bytes += text.len();
            if bytes > max_bytes && !front.is_empty() {
                break;
            }
            front.texts.extend(self.texts.pop_first());
        }
        front
    }
}

/// What models made of some inputs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ModelOutputs {
    /// The embedding model's name, for signatures.
    pub(super) embedder: Option<String>,
    pub(super) embeddings: BTreeMap<String, Packed>,
}

impl ModelOutputs {
    pub fn extend(&mut self, other: Self) {
        self.embedder = self.embedder.take().or(other.embedder);
        self.embeddings.extend(other.embeddings);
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
