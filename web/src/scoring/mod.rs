//! Scoring off the main thread: the page's side, the worker's side and what passes between them.

mod client;
mod worker;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::{Answer, Error, Evidence, Metric, Settings};
use sumlens_formats::Document;

pub use client::{Health, use_scores};
pub use worker::serve_worker;

/// Differs between any two builds whose page and worker might not understand each other.
const BUILD: &str = env!("SUMLENS_BUILD");

/// What the worker needs of a document.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Job {
    /// `None` means the same as in the last job, which spares sending a book for each keystroke.
    source: Option<Arc<str>>,
    references: Vec<Arc<str>>,
    candidates: Vec<Arc<str>>,
    /// The candidate that gets evidence and yardsticks.
    chosen: usize,
    overlap: Metric,
    settings: Settings,
}

impl Job {
    fn of(document: &Document) -> Self {
        let texts =
            |entries: &[sumlens_formats::Entry]| entries.iter().map(|entry| entry.text.clone()).collect();
        Self {
            source: Some(document.source.clone()),
            references: texts(&document.references),
            candidates: texts(&document.candidates),
            chosen: document.view.candidate,
            overlap: document.view.overlap,
            settings: document.settings,
        }
    }
}

#[derive(Serialize, Deserialize)]
enum Reply {
    Ready {
        build: String,
    },
    /// One answer for each candidate.
    Done(Vec<Result<Answer, Error>>),
}

/// Answers with the document that they are about, which the user may have edited since.
pub struct Scored {
    pub document: Document,
    pub answers: Vec<Result<Answer, Error>>,
}

impl Scored {
    /// The answer for the candidate in the box.
    pub fn answer(&self) -> Result<&Answer, &Error> {
        self.answers[self.document.view.candidate].as_ref()
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        self.answer().ok()?.evidence.as_deref()
    }

    /// Whether the answers hold for `document`.
    pub fn is_current(&self, document: &Document) -> bool {
        Job::of(&self.document) == Job::of(document)
    }
}
