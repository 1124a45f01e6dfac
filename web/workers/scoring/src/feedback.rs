//! The job of Check my summary.

use serde::{Deserialize, Serialize};
use sumlens_engine::Error;
use sumlens_feedback::{Checker, Feedback, Task};

use crate::Evaluation;

#[derive(Serialize, Deserialize)]
pub struct Check(pub Task);

impl Evaluation for Check {
    const NAME: &str = "feedback";
    const PATIENCE_MS: Option<u32> = None;
    type Output = Result<Feedback, Error>;
}

impl Check {
    /// By words while embeddings are missing.
    pub(crate) fn run(self, checker: &mut Checker) -> Result<Feedback, Error> {
        let Self(mut task) = self;
        match checker.check_so_far(&task) {
            Err(Error::AwaitingModel) => {
                (task.meaning, task.entailment) = (false, None);
                checker.check(&task)
            }
            outcome => outcome,
        }
    }
}
