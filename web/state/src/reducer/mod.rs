//! The page's one state and its one reducer.

mod action;
mod boxes;
mod history;
mod reading;
mod source;
#[cfg(test)]
mod tests;
mod work;

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::{Input, Metric, Settings};
use sumlens_formats::{Document, Entry, Lens};
use yew::{Callback, Reducible};

pub use action::Action;
use history::{History, Keystroke};
use reading::Reading;
pub use reading::Ticket;
pub use work::{Filing, Work, is_own, is_same_work, texts};

use crate::edits::Revision;
use crate::workbench::{UnitKey, Workbench};
use crate::{Route, examples, wording};

pub type Dispatch = Callback<Action>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct State {
    pub document: Document,
    pub filing: Filing,
    pub history: History,
    /// Starts the id of each record that this tab makes.
    pub id_prefix: String,
    pub records_made: u32,
    /// What the user last chose on top of their own settings. Those of a link, a file or an example are someone else's.
    pub own_settings: Settings,
    readings: Vec<Reading>,
    /// The source as it was before its box was emptied.
    deleted_source: Arc<str>,
    /// A record that the last action both mended and left, which is to be saved so.
    pub left_behind: Option<Work>,
    pub notice: Option<Notice>,
    pub workbench: Workbench,
    /// Whose selection a click in the source changes.
    pub marking: Option<Input>,
    pub route: Route,
    /// The view that last showed the document.
    pub document_view: Route,
    /// A report is to be saved once the scores are there.
    pub wants_report: bool,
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
    pub fn new(Work { filing, document }: Work) -> Self {
        Self { filing, document, ..Self::default() }
    }

    /// Whatever changes the work is a step that can be undone, and gives the work a record.
    pub fn apply(&mut self, action: Action) {
        self.left_behind = None;
        match action {
            Action::Undo => self.step(false),
            Action::Redo => self.step(true),
            Action::Navigate(route) => self.go(route),
            Action::AsDrawn(drawn) if drawn.0 == self.document => self.apply(drawn.1),
            Action::Refile(id, heir) => self.refile(&id, Some(heir)),
            Action::Forget(id) => self.refile(&id, None),
            Action::OpenAssignment(found) => self.open_assignment(found.0, found.1),
            action => {
                let (before, key) = (self.work(), Keystroke::of(&action, &self.document));
                let is_edit = !matches!(action, Action::Open(..));
                self.perform(action);
                _ = is_edit.then(|| self.lead_with_what_can_be_scored(&before.document));
                if before.filing != self.filing || !is_same_work(&before.document, &self.document) {
                    _ = is_edit.then(|| self.file());
                    self.history.record(before, &self.work(), key);
                }
            }
        }
        if let Some(Input::Reference(position)) = &mut self.marking {
            *position = (*position).min(self.document.references.len() - 1);
        }
    }

    fn perform(&mut self, action: Action) {
        match action {
            Action::Undo | Action::Redo | Action::Navigate(_) => {}
            Action::AsDrawn(_) | Action::Refile(..) | Action::Forget(_) | Action::OpenAssignment(_) => {}
            Action::Type(input, text) => self.set_text(input, text),
            Action::Rename(input, name) => _ = self.document.entry_mut(input).map(|entry| entry.name = name),
            Action::Add(kind, entries) if self.has_room(kind, entries.len()) => self.add(kind, entries),
            Action::StartReading(ticket, input) => self.start_reading(ticket, input),
            Action::Fill(ticket, files, notes) => self.fill(&ticket, files, &notes),
            Action::EndReading(ticket) => _ = self.end_reading(&ticket),
            Action::AddBeside(entry) if self.has_room(Input::Candidate, 1) => {
                if self.document.candidates.contains(&entry) {
                    self.tell(format!("“{}” is in the table already.", entry.name));
                } else {
                    self.tell(format!("Added “{}” to the table.", entry.name));
                    self.document.candidates.push(entry);
                }
            }
            Action::Add(..) | Action::AddBeside(_) => self.refuse_more(),
            Action::Remove(input) => self.remove(input),
            Action::Open(work, told) => {
                self.tell(told);
                self.open(work);
            }
            Action::OpenPyramid(document, name) => self.open_pyramid(document, &name),
            Action::Clear => self.clear(),
            Action::Configure(settings) => {
                if self.document.settings == self.own_settings {
                    self.own_settings = settings;
                }
                self.document.settings = settings;
            }
            Action::SetView(view) if view.candidate < self.document.candidates.len() => {
                self.document.view = view
            }
            Action::SetView(_) => {}
            Action::SetCoverageReference(position) => self.document.view.reference = position,
            Action::Correct(scored, correction) if scored.is_current(&self.document) => {
                let (told, unit) = correction.apply(&mut self.document, scored.pyramid());
                self.workbench.open = unit.map(UnitKey::Fixed);
                self.workbench.steps += 1;
                self.tell(told);
            }
            Action::Correct(..) => self.tell("Still scoring. Try that again in a moment."),
            Action::Amend(amendment) => {
                let told = amendment.apply(&mut self.document);
                self.tell(told);
            }
            Action::AddIdeas(ideas) if ideas.is_empty() => {}
            Action::AddIdeas(ideas) => {
                self.tell(format!("Added {}.", wording::counted(ideas.len(), "idea")));
                for mut idea in ideas {
                    idea.id = Some(self.document.unused_id());
                    self.document.ideas.push(idea);
                }
            }
            Action::SetIdea(at, idea) => self.document.set_idea(at, idea),
            Action::ShowWorkbench(workbench) => {
                (self.workbench, self.document.view.lens) = (workbench, Lens::Pyramid)
            }
            Action::MarkFor(input) => self.marking = input,
            Action::Annotate(annotation) => self.change(|document| annotation.apply(document)),
            Action::Revise(revision) => {
                if let Revision::UseGrader(_, source) = &revision {
                    self.expect_source(source);
                }
                self.change(|document| Ok(revision.apply(document)))
            }
            Action::SetSteps(steps) => self.document.steps = steps,
            Action::MatchByMeaning(is_on) => self.document.meaning = is_on,
            Action::ReadPlain(is_plain) => self.document.plain_source = is_plain,
            Action::WantReport(is_wanted) => self.wants_report = is_wanted,
            Action::DismissNote => self.document.note.clear(),
            Action::Notify(text) => self.tell(text),
            Action::Fail(text) => self.fail(text),
            Action::DismissNotice => self.notice = None,
        }
    }

    /// Support takes ROUGE's place when there comes to be a source but no reference, and gives it back for the first one.
    fn lead_with_what_can_be_scored(&mut self, before: &Document) {
        let (lacks, view) = (wording::lacks_references(&self.document), &mut self.document.view);
        match (wording::lacks_references(before), lacks) {
            (false, true) if view.lens == Lens::Overlap => view.choose(Metric::Support),
            (true, false) if view.metric() == Metric::Support => view.choose(view.overlap),
            _ => {}
        }
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), failed: false });
    }

    fn fail(&mut self, text: String) {
        self.notice = Some(Notice { text, failed: true });
    }

    fn step(&mut self, is_forward: bool) {
        if let Some(Work { filing, mut document }) = self.history.step(self.work(), is_forward) {
            document.meaning = self.document.meaning;
            (self.filing, self.document) = (filing, document);
            self.tell(if is_forward { "Redone." } else { "Undone. Redo brings it back." });
        }
    }

    fn clear(&mut self) {
        let mut empty = Document::default();
        (empty.view, empty.settings) = (self.document.view, self.own_settings);
        (empty.view.candidate, empty.view.reference) = (0, 0);
        let exception = if empty.settings == Settings::default() { "" } else { ", but for your settings" };
        self.tell(format!("Cleared{exception}. Undo brings everything back."));
        self.open(empty.into());
    }

    /// Moves a record's work to another or, with no heir, forgets it.
    fn refile(&mut self, id: &str, heir: Option<Rc<str>>) {
        self.history.refile(id, heir.as_ref());
        if self.filing.id.as_deref() != Some(id) {
            return;
        }
        if heir.is_some() {
            self.filing.id = heir;
            self.tell("Another tab has this document too, so your changes here are saved as a copy.");
        } else {
            self.clear();
            self.tell("The document that was open here has been deleted.");
        }
    }

    /// A visitor who has not touched one view's example sees the other's.
    fn go(&mut self, route: Route) {
        // A failure would otherwise cover the buttons of a view that it is not about.
        self.notice.take_if(|notice| notice.failed && route != self.route);
        self.route = route;
        if route.has_document() {
            self.document_view = route;
            let (news, school) = (&examples::all()[0].document, examples::school());
            let [mut own, mut other] =
                if route == Route::Check { [school, news] } else { [news, school] }.map(Document::clone);
            (own.meaning, other.meaning) = (self.document.meaning, self.document.meaning);
            if self.document == other && !self.history.can_undo() && self.filing.id.is_none() {
                self.document = own;
            }
        }
    }

    /// In Check my summary, a summary that is pasted whole is the draft that progress is measured from.
    fn set_text(&mut self, input: Input, text: Arc<str>) {
        const MIN_PASTED_WORDS: usize = 10;
        if input == Input::Source {
            self.expect_source(&text);
        }
        let entry = self.document.candidate();
        let is_first =
            input == Input::Candidate && entry.text.trim().is_empty() && entry.review.draft.is_empty();
        if is_first
            && self.route == Route::Check
            && text.split_whitespace().count() >= MIN_PASTED_WORDS
            && input.check_bytes(text.len()).is_ok()
        {
            let review = self.document.review_mut();
            (review.draft, review.first_draft) = (text.clone(), text.clone());
        } else if input == Input::Candidate && self.route == Route::Check && is_revised(&entry.text, &text) {
            self.document.note_first_draft();
        }
        self.document.set_text(input, text);
    }

    /// `change` returns what to tell the user, or `None` for mere typing.
    fn change(&mut self, change: impl FnOnce(&mut Document) -> Result<Option<String>, String>) {
        let mut changed = self.document.clone();
        match change(&mut changed) {
            Ok(told) => {
                _ = told.map(|told| self.tell(told));
                self.document = changed;
            }
            Err(problem) => self.fail(problem),
        }
    }

    fn open_pyramid(&mut self, mut opened: Document, name: &str) {
        let is_same = (&opened.references, &opened.corrections)
            == (&self.document.references, &self.document.corrections);
        if !is_same || opened.candidates[0].text.is_empty() || !self.has_room(Input::Candidate, 1) {
            // The file holds a language, unless that is English, and no other setting.
            let language = opened.settings.language;
            opened.settings = self.own_settings;
            opened.settings.language = language;
            self.tell(format!("Opened “{name}”. Undo brings back what was here."));
            return self.open(opened.into());
        }
        self.tell(format!("Added “{name}” as a candidate of this pyramid."));
        self.document.candidates.retain(|entry| *entry != Entry::default());
        self.add(Input::Candidate, opened.candidates);
    }
}

/// Whether a writer has gone back into a text of whole sentences, rather than adding to its end or deleting from there.
fn is_revised(old: &str, new: &str) -> bool {
    old.trim_end().ends_with(['.', '!', '?']) && !new.starts_with(old.trim_end()) && !old.starts_with(new)
}
