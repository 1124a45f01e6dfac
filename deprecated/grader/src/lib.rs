//! Now `sumlens-feedback`.
#![deprecated(note = "use `sumlens-feedback`")]

pub use sumlens_feedback::*;
