//! Scoring off the main thread: the page's side, the worker's side and what passes between them.

mod client;
mod wire;
mod worker;

use sumlens_engine::{Answer, Difference, Error, Evidence};
use sumlens_formats::Document;

pub use client::{Health, use_scores};
pub use worker::serve_worker;

/// Answers with the document that they are about, which the user may have edited since.
pub struct Scored {
    pub document: Document,
    /// One for each candidate.
    pub answers: Vec<Result<Answer, Error>>,
    /// Empty unless they were asked for.
    pub differences: Vec<Difference>,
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
        wire::Job::of(&self.document, false) == wire::Job::of(document, false)
    }
}
