//! Now `sumlens-import`.
#![deprecated(note = "use `sumlens-import`")]

pub use sumlens_import::*;
