//! The page's one state and its one reducer.

mod action;
mod boxes;
mod history;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_engine::limits::{MAX_CANDIDATES, MAX_REFERENCES};
use sumlens_formats::{Document, Entry, Lens};
use yew::{Callback, Reducible};

pub use action::Action;
pub use history::texts;

use crate::workbench::{UnitKey, Workbench};
use crate::{Route, examples, wording};

pub type Dispatch = Callback<Action>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub document: Document,
    /// The user's own work that an example, a link, a file or "Clear all" displaced, the latest
    /// first. Unlike the undo steps it is saved, and only the user shortens it.
    pub earlier: Vec<Document>,
    pub undo: Vec<Document>,
    pub redo: Vec<Document>,
    pub notice: Option<Notice>,
    pub workbench: Workbench,
    /// Whose selection a click in the source changes.
    pub marking: Option<Input>,
    pub route: Route,
    /// A report is to be saved once the scores are there.
    pub wants_report: bool,
    /// The words of the key ideas in Check my summary.
    pub idea_words: Arc<str>,
}

/// What just happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A failure stays until it is dismissed.
    pub failed: bool,
}

impl Reducible for State {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut state = Rc::unwrap_or_clone(self);
        state.apply(action);
        state.into()
    }
}

impl State {
    pub fn new(document: Document, earlier: Vec<Document>) -> Self {
        Self { document, earlier, ..Self::default() }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Type(input, text) if self.route == Route::Check => self.write(input, text),
            Action::Type(input, text) => self.document.set_text(input, text),
            Action::Rename(input, name) => _ = self.document.entry_mut(input).map(|entry| entry.name = name),
            Action::Add(kind, entries) if self.has_room(kind, entries.len()) => self.add(kind, entries),
            Action::Fill(input, files) if self.has_room(input, files.len().saturating_sub(1)) => {
                self.fill(input, files)
            }
            Action::AddBeside(entry) if self.has_room(Input::Candidate, 1) => {
                if self.document.candidates.contains(&entry) {
                    self.apply(Action::Notify(format!("“{}” is in the table already.", entry.name)));
                } else {
                    self.checkpoint(format!("Added “{}” to the table.", entry.name));
                    self.document.candidates.push(entry);
                }
            }
            Action::Add(..) | Action::Fill(..) | Action::AddBeside(_) => {
                self.apply(Action::Fail(format!(
                    "The limit is {MAX_REFERENCES} references and {MAX_CANDIDATES} candidates."
                )));
            }
            Action::Remove(input) => self.remove(input),
            Action::Open(document, told) => {
                self.checkpoint(told);
                self.open(document);
            }
            Action::OpenPyramid(document, name) => self.open_pyramid(document, &name),
            Action::Clear => self
                .apply(Action::Open(cleared(&self.document), "Cleared. Undo brings everything back.".into())),
            Action::Configure(settings) => self.document.settings = settings,
            Action::SetView(view) => self.document.view = view,
            Action::SetCoverageReference(position) => self.document.view.reference = position,
            Action::Correct(scored, correction) if scored.is_current(&self.document) => {
                self.checkpoint(String::new());
                let (told, unit) = correction.apply(&mut self.document, scored.pyramid());
                self.workbench.open = unit.map(UnitKey::Fixed);
                self.workbench.steps += 1;
                self.apply(Action::Notify(told.into()));
            }
            Action::Correct(..) => {
                self.apply(Action::Notify("Still scoring. Try that again in a moment.".into()))
            }
            Action::Amend(amendment) => {
                self.checkpoint(String::new());
                let told = amendment.apply(&mut self.document);
                self.apply(Action::Notify(told.into()));
            }
            Action::AddIdeas(ideas) if ideas.is_empty() => {}
            Action::AddIdeas(ideas) => {
                self.checkpoint(format!("Added {}.", wording::counted(ideas.len(), "idea")));
                for mut idea in ideas {
                    idea.id = Some(self.document.unused_id());
                    self.document.ideas.push(idea);
                }
            }
            Action::SetIdea(at, idea) => _ = self.document.ideas.get_mut(at).map(|old| *old = idea),
            Action::ShowWorkbench(workbench) => {
                (self.workbench, self.document.view.lens) = (workbench, Lens::Pyramid)
            }
            Action::MarkFor(input) => self.marking = input,
            Action::Annotate(annotation) => self.change(|document| annotation.apply(document)),
            Action::Revise(revision) => self.change(|document| Ok(revision.apply(document))),
            Action::Navigate(route) => self.go(route),
            Action::SetSteps(steps) => self.document.steps = steps,
            Action::SetIdeaWords(words) => self.idea_words = words,
            Action::MatchByMeaning(is_on) => self.document.meaning = is_on,
            Action::ReadPlain(is_plain) => self.document.plain_source = is_plain,
            Action::WantReport(is_wanted) => self.wants_report = is_wanted,
            Action::DismissNote => self.document.note.clear(),
            Action::Shelve(documents) => {
                documents.into_iter().rev().for_each(|document| self.shelve(document))
            }
            Action::ForgetEarlier => {
                // On a shared computer, the next person must not get it back with Undo.
                (self.earlier, self.undo, self.redo) = Default::default();
                self.apply(Action::Notify("Earlier work is forgotten.".into()));
            }
            Action::Undo => self.step("Undone, with any typing since. Redo brings it back.", |state| {
                (&mut state.undo, &mut state.redo)
            }),
            Action::Redo => self.step("Redone.", |state| (&mut state.redo, &mut state.undo)),
            Action::Notify(text) => self.notice = Some(Notice { text, failed: false }),
            Action::Fail(text) => self.notice = Some(Notice { text, failed: true }),
            Action::DismissNotice => self.notice = None,
        }
        if let Some(Input::Reference(position)) = &mut self.marking {
            *position = (*position).min(self.document.references.len() - 1);
        }
    }

    /// A visitor who has not touched one view's example sees the other's.
    fn go(&mut self, route: Route) {
        self.route = route;
        if route.has_document() {
            let (news, school) = (&examples::all()[0].document, examples::school());
            let [mut own, mut other] =
                if route == Route::Check { [school, news] } else { [news, school] }.map(Document::clone);
            (own.meaning, other.meaning) = (self.document.meaning, self.document.meaning);
            if self.document == other && self.undo.is_empty() {
                self.document = own;
            }
        }
    }

    /// A summary that is pasted whole is the draft that progress is measured from.
    fn write(&mut self, input: Input, text: Arc<str>) {
        const MIN_PASTED_WORDS: usize = 10;
        let entry = self.document.candidate();
        let is_first =
            input == Input::Candidate && entry.text.trim().is_empty() && entry.review.draft.is_empty();
        if is_first
            && text.split_whitespace().count() >= MIN_PASTED_WORDS
            && input.check_bytes(text.len()).is_ok()
        {
            self.document.review_mut().draft = text.clone();
        }
        self.document.set_text(input, text);
    }

    /// `change` returns what to tell the user about a step that can be undone, or `None` for mere typing.
    fn change(&mut self, change: impl FnOnce(&mut Document) -> Result<Option<String>, String>) {
        let mut changed = self.document.clone();
        match change(&mut changed) {
            Ok(told) => {
                _ = told.map(|told| self.checkpoint(told));
                self.document = changed;
            }
            Err(problem) => self.apply(Action::Fail(problem)),
        }
    }

    fn open_pyramid(&mut self, mut opened: Document, name: &str) {
        let is_same = (&opened.references, &opened.corrections)
            == (&self.document.references, &self.document.corrections);
        if !is_same || opened.candidates[0].text.is_empty() || !self.has_room(Input::Candidate, 1) {
            opened.settings = cleared(&self.document).settings;
            return self
                .apply(Action::Open(opened, format!("Opened “{name}”. Undo brings back what was here.")));
        }
        self.checkpoint(format!("Added “{name}” as a candidate of this pyramid."));
        self.document.candidates.retain(|entry| *entry != Entry::default());
        self.add(Input::Candidate, opened.candidates);
    }
}

fn cleared(document: &Document) -> Document {
    let mut empty = Document::default();
    (empty.view, empty.view.candidate) = (document.view, 0);
    let came_with_example = |example: &examples::Example| {
        (&example.document.note, example.document.settings) == (&document.note, document.settings)
    };
    if !examples::all().iter().any(came_with_example) {
        empty.settings = document.settings;
    }
    empty
}
