//! Plain feedback on a student's summary. It points at words and gives hints, and never writes the summary.
//!
//! ```
//! use sumlens_feedback::{Checker, Task};
//!
//! let mut task = Task::default();
//! task.source = "Bees carry pollen between flowers. Farmers rent hives every spring.".into();
//! task.summary = "Bees move pollen from flower to flower.".into();
//! let feedback = Checker::default().check(&task)?;
//! assert!(feedback.ideas[0].is_covered());
//! # Ok::<(), sumlens_engine::Error>(())
//! ```

mod checker;
mod copying;
mod coverage;
mod feedback;
mod headings;
mod ideas;
mod review;
mod sections;
mod source;
mod stemmed;
mod steps;
pub mod structure;
mod task;
mod unsourced;

pub use checker::Checker;
pub use feedback::{Band, Bands, Feedback, Idea, Length, Lift, Obstacle, Progress, Standing, Step, StepKind};
pub use task::{Assignment, Pointer, Task};

include!("../../../deprecated/items/feedback_checker.rs");
