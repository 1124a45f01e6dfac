//! What Sumlens stores and exchanges. `docs/formats.md` describes each format.

mod document;
pub mod ducview;
pub mod exercise;
pub mod export;
mod fixing;
pub mod grid;
mod grounds;
pub mod hand_in;
pub mod ideas;
pub mod link;
mod marking;
pub mod ratings;
mod request;
pub mod saved;
mod schoolwork;
pub mod sources;
mod view;

pub use document::{Document, Entry};
pub use marking::Refusal;
pub use schoolwork::{Review, Steps};
pub use view::{Lens, View};
