//! Running the models. Their worker computes no score: it returns plain data for an evaluator elsewhere.

use serde::{Deserialize, Serialize};
use sumlens_engine::{ModelInputs, ModelOutputs};

use crate::worker::Job;

/// The text of one job, which the model reads in about a second. Between jobs, work can show progress and stop.
pub const BYTES_PER_JOB: usize = 1_500;

/// Any files after these are the entailment model's.
pub const EMBEDDING_FILES: u32 = 2;

/// Its worker starts with the models' files, in the manifest's order.
#[derive(Default, Serialize, Deserialize)]
pub struct Infer(pub ModelInputs);

#[derive(Clone, Serialize, Deserialize)]
pub struct ModelError {
    /// Continues "The model could not be loaded: …".
    pub cause: String,
    /// A file has the wrong checksum.
    pub is_damaged: bool,
}

impl ModelError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), is_damaged: false }
    }
}

impl Job for Infer {
    const NAME: &str = "model";
    const MODULE: Option<&str> = Some("meaning/model");
    type Progress = ();
    type Output = Result<ModelOutputs, ModelError>;
}
