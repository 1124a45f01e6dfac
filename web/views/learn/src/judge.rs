//! The job of Learn: whether an attempt reaches a lesson's goal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sumlens_formats::Document;
use sumlens_services::worker::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    /// The position of a lesson that could be read.
    pub lesson: usize,
    pub document: Document,
    /// What the box of numbers holds.
    pub pairs: String,
}

/// The figures by key, or what keeps the attempt from counting.
pub type Judged = Result<BTreeMap<String, f64>, String>;

impl Job for Judge {
    const NAME: &str = "lessons";
    type Progress = ();
    type Output = Judged;
}

impl Judge {
    pub fn run(self) -> Judged {
        let lesson = sumlens_lessons::all()[self.lesson].as_ref().expect("the page shows no other");
        lesson.values(&self.document, &self.pairs)
    }
}
