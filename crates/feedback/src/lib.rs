//! Plain feedback on a student's summary. It points at words and gives hints, and never writes the summary.
//!
//! ```
//! use sumlens_feedback::{Checker, StepKind, Task};
//!
//! let mut task = Task::default();
//! task.source = "Bees carry pollen between flowers. Farmers rent hives every spring.".into();
//! task.summary = "Farmers in Peru pay for bees, which move pollen.".into();
//! let feedback = Checker::default().check(&task)?;
//! assert!(feedback.steps.iter().any(|step| step.kind == StepKind::Strangers && step.hint.contains("“Peru”")));
//! # Ok::<(), sumlens_engine::Error>(())
//! ```

mod checker;
mod claims;
mod copying;
mod coverage;
mod feedback;
mod guesses;
mod headings;
mod ideas;
mod json;
mod languages;
mod length;
mod map;
mod obstacles;
mod outline;
mod proposals;
mod question;
mod review;
mod sections;
mod source;
mod stemmed;
mod steps;
pub mod structure;
mod task;
mod unsourced;
mod verdict;

pub use checker::Checker;
pub use feedback::{
    Band, Bands, Contradiction, Feedback, Idea, IdeaState, Lift, Obstacle, Progress, QuestionPart, Section,
    Standing, Step, StepKind,
};
pub use json::{CheckAnswer, CheckRequest, CheckedIdea, CheckedStep};
pub use length::Length;
pub use proposals::{draw_ideas, wording_of};
pub use task::{Assignment, Pointer, Task};

include!("../../../deprecated/items/feedback_checker.rs");
