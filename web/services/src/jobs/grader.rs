//! Reading a teacher's grader, and asking it about a summary.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_grading::{Suggestion, Summary};

use super::documents::MODULE;
use crate::worker::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AskGrader {
    pub file: Arc<str>,
    pub summary: Option<Summary>,
}

impl Job for AskGrader {
    const NAME: &str = "grader";
    const MODULE: Option<&str> = MODULE;
    type Progress = ();
    /// The error continues the file's name.
    type Output = Result<GraderReply, String>;
}

#[derive(Serialize, Deserialize)]
pub struct GraderReply {
    /// The text that it learned on.
    pub source: Arc<str>,
    pub grades_learned: usize,
    pub mean_error: f64,
    /// Of the error, in the plural.
    pub unit: String,
    pub suggestion: Option<Suggestion>,
}
