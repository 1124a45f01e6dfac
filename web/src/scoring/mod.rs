//! The page's side of the work that is done off the main thread. The other side is `sumlens_worker`.

mod client;
mod connection;
mod task;

use sumlens_engine::{Answer, Difference, Error, Evidence};
use sumlens_formats::export::Row;
use sumlens_formats::{Document, Lens};
use sumlens_worker::wire::Findings;

pub use client::{Health, use_scores};
pub use connection::convert;
pub use sumlens_parts::relay::Relay;
pub use task::Task;

use crate::Shared;
use crate::language::Heard;
use crate::wording::candidate_name;

/// Answers with the document that they are about, which the user may have edited since.
#[derive(Clone)]
pub struct Scored {
    pub document: Document,
    /// One for each candidate.
    pub answers: Vec<Result<Answer, Error>>,
    /// Empty unless they were asked for.
    pub differences: Vec<Difference>,
    pub findings: Findings,
    /// What `findings` came from.
    pub heard: Option<Shared<Heard>>,
    /// The pyramid and the yardsticks, or the scores by meaning, are still to come.
    pub is_partial: bool,
}

impl Scored {
    /// The answer for the candidate in the box.
    pub fn answer(&self) -> Result<&Answer, &Error> {
        self.answers[self.document.view.candidate].as_ref()
    }

    pub fn evidence(&self) -> Option<&Evidence> {
        self.answer().ok()?.evidence.as_deref()
    }

    pub fn pyramid(&self) -> Option<&sumlens_engine::metrics::pyramid::Evidence> {
        self.evidence()?.pyramid.as_ref()
    }

    /// Each candidate's name and answer, or a sentence about the first that has none.
    pub fn rows(&self) -> Result<Vec<Row<'_>>, String> {
        let mut rows = Vec::new();
        for (position, answer) in self.answers.iter().enumerate() {
            let name = candidate_name(&self.document, position);
            let answer = answer.as_ref().map_err(|error| format!("{name} has no scores. {error}"))?;
            rows.push((name, answer));
        }
        Ok(rows)
    }

    /// Whether the answers hold for `document`.
    pub fn is_current(&self, document: &Document) -> bool {
        essentials(&self.document) == essentials(document)
    }
}

/// A document less all that no score or explanation depends on.
pub fn essentials(document: &Document) -> Document {
    let mut document = document.clone();
    document.note.clear();
    document.view.highlights = true;
    if document.view.lens.rarer_metric().is_none() {
        document.view.lens = Lens::default();
    }
    document
}
