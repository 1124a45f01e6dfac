//! A document with its place in the library, and when it gets one.

use std::rc::Rc;

use sumlens_formats::Document;

use super::{Action, State};
use crate::edits::Revision;
use crate::examples;
use crate::opening::LINK_OPENED;
use crate::workbench::{Tab, Workbench};

/// Where a document stands in the library.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filing {
    /// Of its record. An empty page or an untouched example has none.
    pub id: Option<Rc<str>>,
    /// The fingerprint of the link or file that it came from, if it did.
    pub origin: Rc<str>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Work {
    pub filing: Filing,
    pub document: Document,
}

impl From<Document> for Work {
    fn from(document: Document) -> Self {
        Self { filing: Filing::default(), document }
    }
}

impl State {
    pub fn work(&self) -> Work {
        Work { filing: self.filing.clone(), document: self.document.clone() }
    }

    /// The document that was here stays in the library.
    pub(super) fn open(&mut self, Work { filing, mut document }: Work) {
        // The library may be a moment behind the page.
        if filing.id.is_some() && filing.id == self.filing.id {
            return;
        }
        // Only its switch turns matching by meaning off.
        document.meaning |= self.document.meaning;
        (self.filing, self.document) = (filing, document);
        self.workbench = Workbench { tab: Tab::Score, open: None, ..self.workbench };
        self.marking = None;
        (self.readings, self.deleted_source) = Default::default();
        if !self.filing.origin.is_empty() {
            self.file();
        }
    }

    /// The draft may be the present work, which the library does not list until its first save has ended.
    pub(super) fn open_assignment(&mut self, task: Work, saved: Option<Work>) {
        let Some(draft) = (self.filing.origin == task.filing.origin).then(|| self.work()).or(saved) else {
            return self.apply(Action::Open(task, LINK_OPENED.into()));
        };
        self.apply(Action::Open(draft, "You have opened this assignment before. This is your draft.".into()));
        self.apply(Action::Revise(Revision::TakeTask(task.document.into())));
    }

    /// Gives the document a record, if it lacks one and is worth one.
    pub(super) fn file(&mut self) {
        if self.filing.id.is_none() && is_own(&self.document) {
            self.records_made += 1;
            self.filing.id = Some(format!("{}-{}", self.id_prefix, self.records_made).into());
        }
    }

    /// Leaves the document in the library as it is, so that the change in hand goes to a new one. Returns whether there
    /// was one to leave.
    pub(super) fn branch(&mut self) -> bool {
        self.filing.id.take().is_some()
    }
}

/// Whether it has texts, and is not just an example.
pub fn is_own(document: &Document) -> bool {
    texts(document).any(|text| !text.trim().is_empty())
        && !examples::documents().any(|example| has_same_content(example, document))
}

/// The candidates, the references, the source and its recognised form, the key ideas, then the question.
pub fn texts(document: &Document) -> impl Iterator<Item = &str> {
    (document.candidates.iter().chain(&document.references).map(|entry| &*entry.text))
        .chain([&*document.source, &*document.recognised])
        .chain(document.ideas.iter().map(|idea| &*idea.label))
        .chain([&*document.assignment.question])
}

/// Whether they differ at most in what is looked at, and in whether the model is on.
pub fn is_same_work(a: &Document, b: &Document) -> bool {
    let mut b = b.clone();
    (b.view, b.meaning) = (a.view, a.meaning);
    *a == b
}

/// Whether they differ at most in how they are scored and shown.
pub(super) fn has_same_content(a: &Document, b: &Document) -> bool {
    let mut b = b.clone();
    (b.settings, b.steps, b.note) = (a.settings, a.steps, a.note.clone());
    is_same_work(a, &b)
}
