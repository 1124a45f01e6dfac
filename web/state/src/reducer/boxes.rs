//! Adding and removing references and candidates.

use sumlens_engine::Input;
use sumlens_engine::limits::{MAX_CANDIDATES, MAX_REFERENCES};
use sumlens_formats::Entry;

use super::State;
use crate::wording;

impl State {
    pub(super) fn has_room(&self, kind: Input, more: usize) -> bool {
        match kind {
            Input::Source | Input::Recognised => more == 0,
            Input::Reference(_) => self.document.references.len() + more <= MAX_REFERENCES,
            Input::Candidate => self.document.candidates.len() + more <= MAX_CANDIDATES,
        }
    }

    pub(super) fn add(&mut self, kind: Input, entries: Vec<Entry>) {
        if kind != Input::Candidate {
            self.document.references.extend(entries);
        } else if !entries.is_empty() {
            self.document.view.candidate = self.document.candidates.len();
            self.document.candidates.extend(entries);
        }
    }

    pub(super) fn refuse_more(&mut self) {
        self.fail(format!("The limit is {MAX_REFERENCES} references and {MAX_CANDIDATES} candidates."));
    }

    pub(super) fn remove(&mut self, input: Input) {
        let chosen = self.document.view.candidate;
        match input {
            Input::Reference(position) if self.document.references.len() > position.max(1) => {
                self.tell(format!("Removed {}.", wording::reference_name(&self.document, position)));
                self.document.remove_reference(position);
            }
            Input::Candidate if self.document.candidates.len() > 1 => {
                self.tell(format!("Removed {}.", wording::candidate_name(&self.document, chosen)));
                self.document.candidates.remove(chosen);
                self.document.view.candidate = chosen.saturating_sub(1);
            }
            _ => {}
        }
    }
}
