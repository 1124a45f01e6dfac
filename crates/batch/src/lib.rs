//! A class or a corpus, scored as a table. The Batch view and `sumlens batch` are both built on it.
//!
//! ```
//! use sumlens_batch::{Batch, Plan, Work};
//! use sumlens_tables::{Options, read_pasted};
//!
//! let table = read_pasted("reference\tcandidate\nthe cat sat down\tthe cat", &Options::default())?;
//! let plan = Plan::guess(&table);
//! let mut batch = Batch::new(table.into(), plan, Work::default())?;
//! while batch.score_next() {}
//! assert_eq!(batch.scores.get("rouge1.recall", 0), Some(0.5));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod append;
mod batch;
mod class;
mod classmates;
mod copies;
mod export;
mod fields;
mod grading;
mod identity;
mod items;
mod lists;
mod overrides;
mod pairing;
mod plan;
mod query;
mod ratings;
pub mod saved;
mod scores;
mod students;
mod study;
mod teaching;

pub use append::append;
pub use batch::Batch;
pub use class::{Class, Review, Work};
pub use classmates::Likeness;
pub use copies::Case;
pub use export::Layout;
pub use fields::Field;
pub use grading::{Grading, TrainingSet, open_grader};
pub use items::{Item, Items};
pub use lists::Lists;
pub use plan::{Error, MAX_IN_CLASS, MAX_SUMMARIES, Plan, metric_choices};
pub use query::{Query, Show};
pub use scores::{Remarks, Scores};
pub use study::{Means, Validation};

include!("../../../deprecated/items/batch.rs");
