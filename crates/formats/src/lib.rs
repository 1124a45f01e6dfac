//! What Sumlens stores and exchanges. `docs/formats.md` describes each format.

mod document;
pub mod export;
pub mod link;
pub mod saved;

pub use document::{Document, Entry, Lens, View};
