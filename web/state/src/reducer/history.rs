//! Undo and redo. Every change is a step, except that a run of typing is one.

use std::ops::Range;
use std::rc::Rc;

use sumlens_engine::Input;
use sumlens_engine::limits::MB;
use sumlens_engine::metrics::text::Edit;
use sumlens_formats::Document;

use super::{Action, Work, texts};
use crate::edits::Revision;

const MAX_STEPS: usize = 200;
/// Of the texts that only the steps still hold.
const MAX_BYTES: usize = 100 * MB;
/// One key, with an accent or an input method, changes no more than this. More is a paste or a cut.
const KEYSTROKE_CHARACTERS: usize = 3;
const CHARACTER_BYTES: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    undo: Vec<Step>,
    redo: Vec<Step>,
    /// The last change, if it was a key that the next can continue.
    last_key: Option<Keystroke>,
}

#[derive(Clone, Debug, PartialEq)]
struct Step {
    work: Rc<Work>,
    /// Of the texts that the change replaced.
    bytes: usize,
}

/// A small change to one field.
#[derive(Clone, Debug, PartialEq)]
pub struct Keystroke {
    field: Field,
    /// In bytes of the text before it.
    removed: Range<usize>,
    inserted: usize,
    ends_sentence: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Text(Input),
    Name(Input),
    Idea(usize),
    Question,
}

impl Keystroke {
    /// The keystroke that an action is, if it is one.
    pub fn of(action: &Action, document: &Document) -> Option<Self> {
        let entry = |input| match input {
            Input::Reference(position) => document.references.get(position),
            _ => Some(document.candidate()),
        };
        let typed;
        let (field, old, new): (_, &str, &str) = match action {
            Action::Type(input @ Input::Source, text) => (Field::Text(*input), &document.source, text),
            Action::Type(input @ Input::Recognised, text) => {
                (Field::Text(*input), &document.recognised, text)
            }
            Action::Type(input, text) => (Field::Text(*input), &entry(*input)?.text, text),
            Action::Rename(input, name) => (Field::Name(*input), &entry(*input)?.name, name),
            Action::SetIdea(at, idea) => {
                typed = [document.ideas.get(*at)?, idea]
                    .map(|it| [&*it.hint, &it.phrasings.join("\n"), &it.label].concat());
                (Field::Idea(*at), &typed[0], &typed[1])
            }
            Action::Revise(Revision::Assign(it)) => {
                (Field::Question, &document.assignment.question, &it.question)
            }
            _ => return None,
        };
        let edit = Edit::between(old, new);
        let (removed, inserted) = (edit.removed(), edit.inserted());
        let ends_sentence = new[inserted.clone()].contains(['.', '?', '!', '。', '\n']);
        let length = |part: &str| part.chars().take(KEYSTROKE_CHARACTERS + 1).count();
        let is_small = (1..=KEYSTROKE_CHARACTERS)
            .contains(&length(&old[removed.clone()]).max(length(&new[inserted.clone()])));
        is_small.then_some(Self { field, removed, inserted: inserted.len(), ends_sentence })
    }

    /// Beside a repeated letter the place of a change is uncertain, so near enough counts.
    fn continues(&self, last: &Self) -> bool {
        (self.field, self.inserted == 0) == (last.field, last.inserted == 0)
            && !last.ends_sentence
            && self.removed.end.abs_diff(last.removed.start + last.inserted) <= CHARACTER_BYTES
    }
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub(super) fn record(&mut self, before: Work, after: &Work, key: Option<Keystroke>) {
        let is_continued =
            key.as_ref().zip(self.last_key.as_ref()).is_some_and(|(key, last)| key.continues(last));
        self.last_key = key;
        self.redo.clear();
        if !is_continued {
            self.undo.push(Step::new(before, after));
        }
        while self.undo.len() > MAX_STEPS
            || self.undo.iter().map(|step| step.bytes).sum::<usize>() > MAX_BYTES
        {
            self.undo.remove(0);
        }
    }

    /// Exchanges the present work for the one before it or, going forward, after it.
    pub(super) fn step(&mut self, present: Work, is_forward: bool) -> Option<Work> {
        let (from, to) =
            if is_forward { (&mut self.redo, &mut self.undo) } else { (&mut self.undo, &mut self.redo) };
        let work = Rc::unwrap_or_clone(from.pop()?.work);
        to.push(Step::new(present, &work));
        self.last_key = None;
        Some(work)
    }

    /// Gives the steps of one record to another or, with none, drops them.
    pub(super) fn refile(&mut self, id: &str, heir: Option<&Rc<str>>) {
        for steps in [&mut self.undo, &mut self.redo] {
            steps.retain_mut(|step| {
                let is_its = step.work.filing.id.as_deref() == Some(id);
                if is_its {
                    Rc::make_mut(&mut step.work).filing.id = heir.cloned();
                }
                !is_its || heir.is_some()
            });
        }
    }
}

impl Step {
    fn new(work: Work, next: &Work) -> Self {
        let is_replaced = |text: &&str| !texts(&next.document).any(|kept| std::ptr::eq(kept, *text));
        Self { bytes: texts(&work.document).filter(is_replaced).map(str::len).sum(), work: work.into() }
    }
}
