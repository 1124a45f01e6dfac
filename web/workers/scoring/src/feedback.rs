//! The job of Check my summary.

use serde::{Deserialize, Serialize};
use sumlens_feedback::{Feedback, Task};

use crate::Evaluation;

#[derive(Serialize, Deserialize)]
pub struct Check(pub Task);

impl Evaluation for Check {
    const NAME: &str = "feedback";
    const PATIENCE_MS: Option<u32> = None;
    type Output = Result<Feedback, sumlens_engine::Error>;
}
