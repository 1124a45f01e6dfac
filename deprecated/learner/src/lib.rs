//! Now `sumlens-grading`.
#![deprecated(note = "use `sumlens-grading`")]

pub use sumlens_grading::*;
