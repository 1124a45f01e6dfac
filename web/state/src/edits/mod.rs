//! What people change in a document besides its texts.

mod annotation;
mod correction;
mod revision;
mod units;
mod verdicts;

pub use annotation::{Annotation, grid_columns};
pub use correction::{Amendment, Correction};
pub use revision::Revision;
