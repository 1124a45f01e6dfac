//! The page's one state and its one reducer.

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::limits::{MOST_CANDIDATES, MOST_REFERENCES};
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::{Input, Settings};
use sumlens_formats::{Document, Entry, Lens, View};
use yew::{Callback, Reducible};

use crate::scoring::Scored;
use crate::workbench::{Amendment, Bench, Correction, Tab, UnitKey};
use crate::{Shared, examples, wording};

const MOST_UNDO_STEPS: usize = 50;

pub type Dispatch = Callback<Action>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub document: Document,
    /// The user's own work that an example, a link, a file or "Clear all" displaced, the latest
    /// first. Unlike the undo steps it is saved, and only the user shortens it.
    pub earlier: Vec<Document>,
    undo: Vec<Document>,
    redo: Vec<Document>,
    pub notice: Option<Notice>,
    pub bench: Bench,
}

/// What just happened.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    pub text: String,
    /// A failure stays until it is dismissed.
    pub failed: bool,
}

pub enum Action {
    Type(Input, Arc<str>),
    Rename(Input, String),
    /// Adds references, or candidates, after the last.
    Add(Input, Vec<Entry>),
    /// Adds a candidate while the present one stays in the box.
    AddBeside(Entry),
    Remove(Input),
    /// Puts the first file in a box, and any others after the last of its kind.
    Fill(Input, Vec<Entry>),
    /// Replaces the whole document, and says so in these words.
    Open(Document, String),
    /// Opens a DUCView file of this name. A candidate of the present pyramid joins the others.
    OpenPyramid(Document, String),
    /// Empties the boxes, and keeps the chosen score and any settings that the user made.
    Clear,
    Configure(Settings),
    Look(View),
    /// Chooses the reference for DUC coverage.
    Cover(usize),
    /// Corrects the pyramid as it stands in these scores.
    Correct(Shared<Scored>, Correction),
    Amend(Amendment),
    AddIdeas(Vec<GivenUnit>),
    SetIdea(usize, GivenUnit),
    /// Shows this part of the pyramid's workbench.
    Arrange(Bench),
    DismissNote,
    /// Adds to the earlier work what another tab saved.
    Shelve(Vec<Document>),
    ForgetEarlier,
    Undo,
    Redo,
    Tell(String),
    Fail(String),
    DismissNotice,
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
            Action::Type(input, text) => self.document.set_text(input, text),
            Action::Rename(input, name) => _ = self.entry(input).map(|entry| entry.name = name),
            Action::Add(kind, entries) if self.has_room(kind, entries.len()) => self.add(kind, entries),
            Action::Fill(input, files) if self.has_room(input, files.len().saturating_sub(1)) => {
                self.fill(input, files)
            }
            Action::AddBeside(entry) if self.has_room(Input::Candidate, 1) => {
                if self.document.candidates.contains(&entry) {
                    self.apply(Action::Tell(format!("“{}” is in the table already.", entry.name)));
                } else {
                    self.checkpoint(format!("Added “{}” to the table.", entry.name));
                    self.document.candidates.push(entry);
                }
            }
            Action::Add(..) | Action::Fill(..) | Action::AddBeside(_) => {
                self.apply(Action::Fail(format!(
                    "The limit is {MOST_REFERENCES} references and {MOST_CANDIDATES} candidates."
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
            Action::Look(view) => self.document.view = view,
            Action::Cover(position) => self.document.view.reference = position,
            Action::Correct(scored, correction) if scored.is_current(&self.document) => {
                self.checkpoint(String::new());
                let (told, unit) = correction.apply(&mut self.document, scored.pyramid());
                self.bench.open = unit.map(UnitKey::Fixed);
                self.bench.steps += 1;
                self.apply(Action::Tell(told.into()));
            }
            Action::Correct(..) => {
                self.apply(Action::Tell("Still scoring. Try that again in a moment.".into()))
            }
            Action::Amend(amendment) => {
                self.checkpoint(String::new());
                let told = amendment.apply(&mut self.document);
                self.apply(Action::Tell(told.into()));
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
            Action::Arrange(bench) => (self.bench, self.document.view.lens) = (bench, Lens::Pyramid),
            Action::DismissNote => self.document.note.clear(),
            Action::Shelve(documents) => {
                documents.into_iter().rev().for_each(|document| self.shelve(document))
            }
            Action::ForgetEarlier => {
                self.earlier.clear();
                self.apply(Action::Tell("Earlier work is forgotten.".into()));
            }
            Action::Undo => self.step("Undone, with any typing since. Redo brings it back.", |state| {
                (&mut state.undo, &mut state.redo)
            }),
            Action::Redo => self.step("Redone.", |state| (&mut state.redo, &mut state.undo)),
            Action::Tell(text) => self.notice = Some(Notice { text, failed: false }),
            Action::Fail(text) => self.notice = Some(Notice { text, failed: true }),
            Action::DismissNotice => self.notice = None,
        }
    }

    fn entry(&mut self, input: Input) -> Option<&mut Entry> {
        match input {
            Input::Source => None,
            Input::Reference(position) => self.document.references.get_mut(position),
            Input::Candidate => self.document.candidates.get_mut(self.document.view.candidate),
        }
    }

    fn has_room(&self, kind: Input, more: usize) -> bool {
        match kind {
            Input::Source => more == 0,
            Input::Reference(_) => self.document.references.len() + more <= MOST_REFERENCES,
            Input::Candidate => self.document.candidates.len() + more <= MOST_CANDIDATES,
        }
    }

    fn add(&mut self, kind: Input, entries: Vec<Entry>) {
        if kind != Input::Candidate {
            self.document.references.extend(entries);
        } else if !entries.is_empty() {
            self.document.view.candidate = self.document.candidates.len();
            self.document.candidates.extend(entries);
        }
    }

    fn fill(&mut self, input: Input, mut files: Vec<Entry>) {
        if files.is_empty() {
            return;
        }
        self.checkpoint(format!("Opened {}.", wording::counted(files.len(), "file")));
        let first = files.remove(0);
        self.document.set_text(input, first.text);
        self.apply(Action::Rename(input, first.name));
        self.add(input, files);
    }

    fn remove(&mut self, input: Input) {
        let chosen = self.document.view.candidate;
        match input {
            Input::Reference(position) if self.document.references.len() > position.max(1) => {
                self.checkpoint(format!("Removed {}.", wording::reference_name(&self.document, position)));
                self.document.remove_reference(position);
            }
            Input::Candidate if self.document.candidates.len() > 1 => {
                self.checkpoint(format!("Removed {}.", wording::candidate_name(&self.document, chosen)));
                self.document.candidates.remove(chosen);
                self.document.view.candidate = chosen.saturating_sub(1);
            }
            _ => {}
        }
    }

    /// Makes what follows undoable. Any typing in the redo steps is safe among the earlier work.
    fn checkpoint(&mut self, told: String) {
        self.redo.clear();
        self.undo.push(self.document.clone());
        self.undo.drain(..self.undo.len().saturating_sub(MOST_UNDO_STEPS));
        self.apply(Action::Tell(told));
    }

    /// Moves one document from the first stack to the page, and the page's to the second.
    fn step(&mut self, told: &str, stacks: fn(&mut Self) -> (&mut Vec<Document>, &mut Vec<Document>)) {
        let current = self.document.clone();
        let (from, to) = stacks(self);
        if let Some(document) = from.pop() {
            to.push(current);
            self.replace(document);
            self.apply(Action::Tell(told.into()));
        }
    }

    /// Unlike an undo, this keeps the displaced work even if only its corrections differ.
    fn open(&mut self, document: Document) {
        let displaced = self.document.clone();
        self.replace(document);
        self.bench = Bench { tab: Tab::Score, open: None, ..self.bench };
        self.shelve(displaced);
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

    fn shelve(&mut self, document: Document) {
        let is_own = texts(&document).any(|text| !text.trim().is_empty())
            && !examples::all().iter().any(|example| same_work(&example.document, &document));
        let is_on_page = same_work(&document, &self.document)
            || (!document.is_corrected() && self.shows_texts_of(&document));
        if is_own && !is_on_page {
            self.earlier.retain(|earlier| !same_work(earlier, &document));
            self.earlier.insert(0, document);
        }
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

/// The candidates, the references, the source, then the key ideas.
pub fn texts(document: &Document) -> impl Iterator<Item = &str> {
    document
        .candidates
        .iter()
        .chain(&document.references)
        .map(|entry| &*entry.text)
        .chain([&*document.source])
        .chain(document.ideas.iter().map(|idea| &*idea.label))
}

fn same_work(a: &Document, b: &Document) -> bool {
    (&a.source, &a.references, &a.candidates) == (&b.source, &b.references, &b.candidates)
        && (&a.corrections, &a.ideas) == (&b.corrections, &b.ideas)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_own_work() -> State {
        let mut state = State::default();
        state.apply(Action::Type(Input::Candidate, "my words".into()));
        state
    }

    fn open_example(state: &mut State) {
        state.apply(Action::Open(examples::all()[0].document.clone(), String::new()));
    }

    #[test]
    fn typing_after_an_example_survives_undo_and_redo() {
        let mut state = with_own_work();
        open_example(&mut state);
        state.apply(Action::Type(Input::Source, "edited".into()));
        state.apply(Action::Undo);
        assert_eq!(&*state.document.candidates[0].text, "my words");
        state.apply(Action::Redo);
        assert_eq!(&*state.document.source, "edited");
    }

    #[test]
    fn displaced_work_is_kept_but_an_untouched_example_is_not() {
        let mut state = with_own_work();
        open_example(&mut state);
        state.apply(Action::Open(Document::default(), String::new()));
        assert_eq!(state.earlier, [with_own_work().document]);
    }

    #[test]
    fn files_past_the_limit_change_nothing() {
        let mut state = with_own_work();
        state.apply(Action::Fill(Input::Candidate, vec![Entry::new("a", "b"); 51]));
        assert_eq!(state.document, with_own_work().document);
        assert!(state.notice.is_some_and(|notice| notice.failed && notice.text.contains("50")));
    }

    #[test]
    fn clearing_keeps_the_users_settings_but_not_an_examples() {
        let mut state = State::new(examples::all()[5].document.clone(), Vec::new());
        let spanish = state.document.settings;
        state.apply(Action::Clear);
        assert_eq!(state.document.settings, Settings::default());
        state.apply(Action::Configure(spanish));
        state.apply(Action::Clear);
        assert_eq!(state.document.settings, spanish);
    }

    #[test]
    fn the_last_box_of_a_kind_stays() {
        let mut state = with_own_work();
        state.apply(Action::Remove(Input::Candidate));
        state.apply(Action::Remove(Input::Reference(0)));
        assert_eq!(state.document, with_own_work().document);
    }
}
