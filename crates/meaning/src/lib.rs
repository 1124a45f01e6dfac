//! Turns text into vectors with the quantised `Xenova/all-MiniLM-L6-v2`, on the device.
//!
//! It knows nothing of scores: `sumlens_metrics::meaning` decides what to embed, and compares the vectors.

mod error;
mod files;
#[cfg(feature = "js")]
pub mod js;
mod manifest;
mod model;
mod pieces;

pub use error::Error;
pub use manifest::{MANIFEST, Manifest, ModelEntry, ModelFile};
pub use model::{Encoding, Model};

/// The model and the start of its checksum, for signatures.
pub const NAME: &str = "all-MiniLM-L6-v2-q8@afdb6f1a";
