//! The highlights behind each score, and the report that the page, the command and notebooks all write.

pub mod highlights;
mod html;
pub mod names;
pub mod segments;
mod shared;

pub use html::Report;
pub use shared::Shared;
