//! A document on its way to a worker, and back with its answers.

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::{Difference, Error};
use sumlens_formats::{Document, saved};
use sumlens_worker::wire::{Findings, Job, Order, Packed, to_bytes};

use super::{Scored, essentials};
use crate::language::Heard;
use crate::{IS_FULL, Shared};

#[derive(Clone)]
pub struct Task {
    pub document: Document,
    pub heard: Option<Shared<Heard>>,
    /// It leaves out what is slow and not in view, for a second job to add.
    pub is_quick: bool,
}

impl Task {
    /// `source` is `None` for a worker that has it already.
    pub fn order(&self, source: Option<Arc<str>>, with_differences: bool) -> (Order, Findings) {
        let heard = self.heard.as_ref().filter(|_| IS_FULL);
        let findings = heard.map(|it| it.of_document(&self.document)).unwrap_or_default();
        let mut sent = essentials(&self.document);
        // No score reads the grader, whose file holds a whole source of its own.
        (sent.source, sent.grader) = Default::default();
        let job = Job {
            source,
            document: saved::write(&sent),
            with_differences,
            is_quick: self.is_quick,
            findings: if IS_FULL && !findings.is_empty() { to_bytes(&findings) } else { Vec::new() },
        };
        (Order::Score(job), findings)
    }

    pub fn scored(
        self,
        findings: Findings,
        answers: Vec<Result<Rc<Packed>, Error>>,
        differences: Vec<Difference>,
    ) -> Scored {
        let answers =
            answers.into_iter().map(|answer| answer.map(|it| Rc::unwrap_or_clone(it).into())).collect();
        Scored {
            document: self.document,
            answers,
            differences,
            findings,
            heard: self.heard,
            is_partial: self.is_quick,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keystroke_sends_neither_the_source_nor_the_grader() {
        let mut document = Document::default();
        (document.source, document.grader) = ("A book.".into(), "A grader's file.".into());
        let task = Task { document, heard: None, is_quick: false };
        let Order::Score(job) = task.order(None, false).0 else { panic!("a task is for scoring") };
        assert_eq!(saved::read(&job.document), Ok(Document::default()));
    }
}
