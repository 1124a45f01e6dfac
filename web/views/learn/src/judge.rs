//! The job of Learn: whether an attempt reaches a lesson's goal.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sumlens_formats::Document;
use sumlens_lessons::Lesson;
use sumlens_services::worker::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Judge {
    /// The end of the lesson's link, or else the task that holds a lecturer's own.
    pub slug: String,
    pub task: Option<Document>,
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
        let own = self.task.as_ref().and_then(Lesson::of_task);
        let lesson = own.as_ref().or(sumlens_lessons::named(&self.slug)).expect("the page shows no other");
        lesson.values(&self.document, &self.pairs)
    }
}
