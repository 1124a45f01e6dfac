//! Texts with what is derived from them, each part computed on first use and then kept.

mod source;
mod summary;

pub(crate) use source::Recognised;
pub use source::Source;
pub(crate) use summary::Summary;
pub use summary::read_summary;
