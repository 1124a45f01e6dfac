//! Asking the language layer about texts.

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::{Analysis, Question};

use crate::worker::Job;

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub Vec<Question>);

#[derive(Serialize, Deserialize)]
pub struct Analysed {
    /// One for each question.
    pub analyses: Vec<Analysis>,
    /// Why no synonyms are known.
    pub wordnet_fault: Option<String>,
}

impl Job for Analyse {
    const NAME: &str = "language";
    const MODULE: Option<&str> = Some("sumlens-language-worker");
    const FILES: &[&str] = &["wordnet.bin"];
    type Progress = ();
    type Output = Analysed;
}
