//! The jobs of Check my summary.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_feedback::{Feedback, Task};
use sumlens_grading::{Grader, Suggestion, Summary};
use sumlens_services::worker::Job;

use crate::Evaluation;

#[derive(Serialize, Deserialize)]
pub struct Check(pub Task);

impl Evaluation for Check {
    const NAME: &str = "feedback";
    const PATIENCE_MS: Option<u32> = None;
    type Output = Result<Feedback, sumlens_engine::Error>;
}

/// Asks a teacher's grader about a summary.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Suggest {
    /// Its file.
    pub grader: Arc<str>,
    pub summary: Summary,
}

impl Job for Suggest {
    const NAME: &str = "grader";
    type Progress = ();
    type Output = Option<Suggestion>;
}

impl Suggest {
    pub(crate) fn run(self) -> Option<Suggestion> {
        Grader::read(&self.grader).ok()?.suggest(&[self.summary]).pop()?
    }
}
