//! Telling a new source from an edited one, and leaving behind what belonged to the old.

use std::collections::BTreeSet;
use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_engine::metrics::text::Edit;
use sumlens_formats::Document;

use super::State;
use crate::{Route, examples};

/// A shorter source is still being typed.
const MIN_SOURCE_BYTES: usize = 15;
/// A new source is judged by this many of its first words.
const SAMPLE_WORDS: usize = 200;

impl State {
    /// Comes before the source is set to `text`. If that is another source, it starts a document of its own.
    pub(super) fn expect_source(&mut self, text: &str) {
        // Deleting a source and then pasting one is the same as pasting over it.
        let deleted = std::mem::take(&mut self.deleted_source);
        let old = if self.document.source.trim().is_empty() { deleted } else { self.document.source.clone() };
        if text.trim().is_empty() {
            self.deleted_source = old;
            return;
        }
        if old.len() < MIN_SOURCE_BYTES || is_revision(&old, text) {
            return;
        }
        if self.document.source != old && self.filing.id.is_some() {
            let mut left = self.work();
            left.document.set_text(Input::Source, old.clone());
            self.left_behind = Some(left);
        }
        let is_task = self.route == Route::Check || !self.filing.origin.is_empty();
        let has_lost_task = leave_task(&mut self.document, &old, is_task);
        self.filing.origin = "".into();
        self.branch();
        if has_lost_task {
            self.tell("This is a new source, so the old one's task is left with it. Undo brings that back.");
        }
    }
}

/// Whether at least half of the shorter text, by its ends or by its words, is in the other.
fn is_revision(old: &str, new: &str) -> bool {
    let kept = old.len() - Edit::between(old, new).removed().len();
    if 2 * kept >= old.len().min(new.len()).max(MIN_SOURCE_BYTES) {
        return true;
    }
    // Pairs of words, since any two texts share their commonest single ones.
    fn pairs(text: &str) -> impl Iterator<Item = (&str, &str)> {
        text.split_whitespace().zip(text.split_whitespace().skip(1))
    }
    let (shorter, longer) = if old.len() < new.len() { (old, new) } else { (new, old) };
    let mut missing = BTreeSet::new();
    missing.extend(pairs(shorter).take(SAMPLE_WORDS));
    let sought = missing.len();
    pairs(longer).for_each(|pair| _ = missing.remove(&pair));
    sought > 0 && 2 * missing.len() <= sought
}

/// Returns whether anything but an example's was dropped. Outside a task, key ideas stay as references do.
fn leave_task(document: &mut Document, old_source: &str, is_task: bool) -> bool {
    let before = (document.assignment.clone(), document.ideas.len(), document.grader.len());
    (document.note, document.plain_source) = Default::default();
    for entry in &mut document.candidates {
        let review = Arc::make_mut(&mut entry.review);
        (review.draft, review.first_draft, review.pointers, review.structure, review.marked) =
            Default::default();
    }
    // What someone has typed beside an example's source is meant for their own.
    if let Some(example) = examples::documents().find(|it| *it.source == *old_source) {
        if document.assignment.question == example.assignment.question {
            document.assignment.question.clear();
        }
        document.ideas.retain(|idea| !example.ideas.contains(idea));
        return false;
    }
    (document.assignment, document.grader) = Default::default();
    document.ideas.retain(|_| !is_task);
    before != (document.assignment.clone(), document.ideas.len(), 0)
}
