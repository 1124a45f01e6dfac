//! Now the feature `js` of `sumlens-meaning`.

pub use sumlens_meaning::js::{Encoding, Model};
