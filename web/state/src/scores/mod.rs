//! The scores of a document.

mod scoring;

use sumlens_engine::{Answer, Difference, Error, Evidence};
use sumlens_formats::Document;
use sumlens_formats::export::Row;
use sumlens_worker::scores::Findings;

pub use scoring::{Scores, Scoring, use_scores};
pub use sumlens_report::highlights::chosen_coverage;

use crate::Shared;
use crate::language::Analyses;
use crate::model::ModelRunner;
use crate::wording::candidate_name;

/// Answers with the document that they are about, which the user may have edited since.
pub struct Scored {
    pub document: Document,
    /// One for each candidate.
    pub answers: Vec<Result<Answer, Error>>,
    /// Empty unless they were asked for.
    pub differences: Vec<Difference>,
    pub findings: Findings,
    /// What `findings` came from.
    analyses: Option<Shared<Analyses>>,
    /// The models that were asked for.
    model: Option<Shared<ModelRunner>>,
    /// They are still reading, so what depends on them may change.
    pub is_provisional: bool,
    /// The pyramid and the yardsticks are still to come.
    is_quick: bool,
}

impl Scored {
    /// The answer for the candidate in the box.
    pub fn answer(&self) -> Result<&Answer, &Error> {
        self.answers[self.document.view.candidate].as_ref()
    }

    pub fn is_by_meaning(&self) -> bool {
        self.answer().is_ok_and(|it| it.by_meaning)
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
fn essentials(document: &Document) -> Document {
    let mut document = document.clone();
    document.note.clear();
    document.view.highlights = true;
    if document.view.metric().description().menu.is_none() {
        document.view.choose(document.view.overlap);
    }
    document
}
