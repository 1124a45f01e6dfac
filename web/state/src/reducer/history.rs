//! Undo, redo and the earlier work: nothing that replaces the document may lose it.

use sumlens_formats::Document;

use super::{Action, State};
use crate::examples;
use crate::workbench::{Tab, Workbench};

const MAX_UNDO_STEPS: usize = 50;

impl State {
    /// Makes what follows undoable. Any typing in the redo steps is safe among the earlier work.
    pub(super) fn checkpoint(&mut self, told: String) {
        self.redo.clear();
        self.undo.push(self.document.clone());
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO_STEPS));
        self.apply(Action::Notify(told));
    }

    /// Moves one document from the first stack to the page, and the page's to the second.
    pub(super) fn step(
        &mut self,
        told: &str,
        stacks: fn(&mut Self) -> (&mut Vec<Document>, &mut Vec<Document>),
    ) {
        let current = self.document.clone();
        let (from, to) = stacks(self);
        if let Some(mut document) = from.pop() {
            document.meaning = current.meaning;
            to.push(current);
            self.replace(document);
            self.apply(Action::Notify(told.into()));
        }
    }

    /// Unlike an undo, this keeps the displaced work even if only its corrections differ.
    pub(super) fn open(&mut self, mut document: Document) {
        let displaced = self.document.clone();
        // Only its switch turns matching by meaning off.
        document.meaning |= displaced.meaning;
        self.replace(document);
        self.workbench = Workbench { tab: Tab::Score, open: None, ..self.workbench };
        self.marking = None;
        self.shelve(displaced);
    }

    fn replace(&mut self, document: Document) {
        let displaced = std::mem::replace(&mut self.document, document);
        self.earlier.retain(|earlier| !same_work(earlier, &self.document));
        if !self.shows_texts_of(&displaced) {
            self.shelve(displaced);
        }
    }

    fn shows_texts_of(&self, document: &Document) -> bool {
        texts(document).all(|text| text.is_empty() || texts(&self.document).any(|shown| shown == text))
    }

    pub(super) fn shelve(&mut self, document: Document) {
        let is_own = texts(&document).any(|text| !text.trim().is_empty())
            && !examples::all().iter().any(|example| same_work(&example.document, &document))
            && !same_work(examples::school(), &document);
        let is_on_page = same_work(&document, &self.document)
            || (!document.is_corrected() && !document.has_annotations() && self.shows_texts_of(&document));
        if is_own && !is_on_page {
            self.earlier.retain(|earlier| !same_work(earlier, &document));
            self.earlier.insert(0, document);
        }
    }
}

/// The candidates, the references, the source and its recognised form, then the key ideas.
pub fn texts(document: &Document) -> impl Iterator<Item = &str> {
    document
        .candidates
        .iter()
        .chain(&document.references)
        .map(|entry| &*entry.text)
        .chain([&*document.source, &*document.recognised])
        .chain(document.ideas.iter().map(|idea| &*idea.label))
}

fn same_work(a: &Document, b: &Document) -> bool {
    (&a.source, &a.references, &a.candidates, &a.assignment)
        == (&b.source, &b.references, &b.candidates, &b.assignment)
        && (&a.corrections, &a.ideas, &a.grid, &a.recognised)
            == (&b.corrections, &b.ideas, &b.grid, &b.recognised)
}
