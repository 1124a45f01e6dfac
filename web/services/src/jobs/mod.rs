//! The jobs of the workers that are modules of their own, in `web/workers`.

pub mod documents;
pub mod ducview;
pub mod grader;
pub mod language;
pub mod model;
