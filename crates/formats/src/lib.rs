//! What Sumlens stores and exchanges. `docs/formats.md` describes each format.

mod document;
pub mod ducview;
pub mod export;
mod fixing;
pub mod link;
pub mod saved;

pub use document::{Document, Entry, Lens, View};
