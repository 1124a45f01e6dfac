//! Files on their way to a box. One can take long, and meanwhile the user goes on.

use sumlens_engine::Input;
use sumlens_formats::{Document, Entry};

use super::State;
use crate::{Shared, wording};

/// What is being read, such as a file's name. Its identity ties the end of a reading to its start.
pub type Ticket = Shared<String>;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    ticket: Ticket,
    /// The box as it was at the start, with its position among its kind. A whole document has none.
    target: Option<(Input, usize, Entry)>,
}

impl State {
    /// What has been on its way the longest.
    pub fn reading(&self) -> Option<Ticket> {
        self.readings.first().map(|it| it.ticket.clone())
    }

    pub(super) fn start_reading(&mut self, ticket: Ticket, input: Option<Input>) {
        let target = input.and_then(|input| {
            let position = match input {
                Input::Reference(position) => position,
                Input::Candidate => self.document.view.candidate,
                Input::Source | Input::Recognised => 0,
            };
            Some((input, position, boxes(&self.document, input).get(position)?.clone()))
        });
        self.readings.push(Reading { ticket, target });
    }

    pub(super) fn end_reading(&mut self, ticket: &Ticket) -> Option<Reading> {
        self.readings.iter().position(|it| it.ticket == *ticket).map(|at| self.readings.remove(at))
    }

    /// Puts the first file in the box that it was given to, and any others after the last of its kind.
    pub(super) fn fill(&mut self, ticket: &Ticket, mut files: Vec<Entry>, notes: &str) {
        let Some((input, position, start)) = self.end_reading(ticket).and_then(|it| it.target) else {
            return self.fail(format!("{} was not opened, since you have left that document.", **ticket));
        };
        let boxes = boxes(&self.document, input);
        let is_it =
            |&at: &usize| boxes.get(at).is_some_and(|it| (&it.name, &it.text) == (&start.name, &start.text));
        // A box that was removed or typed in since is left alone.
        let position = std::iter::once(position).chain(0..boxes.len()).find(is_it);
        if position.is_none() && input.is_whole() {
            return self
                .fail(format!("{} was not opened, since its box has changed. Open it again.", **ticket));
        }
        if !self.has_room(input, files.len() - usize::from(position.is_some())) {
            return self.refuse_more();
        }
        let opened = match files.len() {
            1 => format!("{} is open.", **ticket),
            count => format!("Opened {}.", wording::counted(count, "file")),
        };
        self.tell(&opened);
        if let Some(position) = position {
            let first = files.remove(0);
            if !start.text.trim().is_empty() && start.text != first.text && self.branch() {
                self.tell(format!("{opened} The text that it replaces is kept under Open."));
            }
            let input = if let Input::Reference(_) = input { Input::Reference(position) } else { input };
            if input == Input::Candidate {
                self.document.view.candidate = position;
            }
            self.set_text(input, first.text);
            _ = self.document.entry_mut(input).map(|entry| entry.name = first.name);
        }
        self.add(input, files);
        if !notes.is_empty() {
            let told = self.notice.take().map_or(opened, |it| it.text);
            self.fail(format!("{told} {notes}"));
        }
    }
}

/// Every box of this kind.
fn boxes(document: &Document, kind: Input) -> Vec<Entry> {
    match kind {
        Input::Source => vec![Entry::new("", document.source.clone())],
        Input::Recognised => vec![Entry::new("", document.recognised.clone())],
        Input::Reference(_) => document.references.clone(),
        Input::Candidate => document.candidates.clone(),
    }
}
