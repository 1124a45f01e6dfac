//! Runs the two kinds of model on the device: [`Model`] turns a text into vectors, and [`EntailmentModel`] tells
//! whether one text follows from another.
//!
//! It knows nothing of scores: `sumlens_metrics` decides what to ask, and what to make of the answers.

mod embedding;
mod entailment;
mod error;
mod files;
#[cfg(feature = "js")]
pub mod js;
mod manifest;
mod network;

pub use embedding::{Encoding, Model};
pub use entailment::{EntailmentModel, convert};
pub use error::Error;
pub use manifest::{MANIFEST, Manifest, ModelEntry, ModelFile};

/// The embedding model and the start of its checksum, for signatures.
pub const NAME: &str = "all-MiniLM-L6-v2-q8@afdb6f1a";
