//! What a student, a teacher or a rater changes through the feedback.

use std::sync::Arc;

use sumlens_engine::Input;
use sumlens_engine::metrics::text::{Anchor, Utf16Map};
use sumlens_feedback::{Assignment, Pointer};
use sumlens_formats::{Document, Entry};

#[derive(Clone, Debug, PartialEq)]
pub enum Revision {
    /// Puts a suggestion in place of these words.
    Accept(Anchor, String),
    /// Turns down the suggestion at one place.
    Keep(Anchor),
    /// Says whether a sentence of the source matters.
    Mark(Anchor, bool),
    /// Says in which sentence an idea is, or takes that back.
    Point(String, Option<Anchor>),
    Swap,
    KeepDraft,
    /// One of DUC's questions, and the answer.
    Rate(usize, u8),
    Assign(Assignment),
    /// Takes from a teacher's link all but the summary.
    TakeTask(Box<Document>),
    /// Its file, and the source that it was trained on.
    UseGrader(Arc<str>, Arc<str>),
    RemoveGrader,
}

impl Revision {
    /// Returns what to tell the user, or `None` for mere typing.
    pub fn apply(self, document: &mut Document) -> Option<String> {
        let summary = document.candidate().text.clone();
        let told = match self {
            Self::Accept(anchor, suggestion) => {
                let range = Utf16Map::new(&summary).span(anchor.place).range();
                if summary.get(range.clone()) != Some(&anchor.words) {
                    return None;
                }
                document.note_first_draft();
                document.set_text(
                    Input::Candidate,
                    [&summary[..range.start], &suggestion, &summary[range.end..]].concat().into(),
                );
                format!("Changed “{}” to “{suggestion}”.", anchor.words)
            }
            Self::Keep(anchor) => {
                let told = format!("Kept “{}”.", anchor.words);
                document.review_mut().kept_at.push(anchor);
                told
            }
            Self::Point(idea, sentence) => {
                let pointers = &mut document.review_mut().pointers;
                pointers.retain(|pointer| pointer.idea != idea);
                let told = if sentence.is_some() {
                    "Thanks. I'll show that as your own claim."
                } else {
                    "Taken back."
                };
                pointers.extend(sentence.map(|sentence| Pointer::new(idea, sentence)));
                told.into()
            }
            Self::Swap => {
                document.set_text(Input::Candidate, document.source.clone());
                document.set_text(Input::Source, summary);
                let review = document.review_mut();
                (review.draft, review.first_draft) = Default::default();
                "Swapped the two texts.".into()
            }
            Self::KeepDraft => {
                document.note_first_draft();
                document.review_mut().draft = summary;
                "Draft saved. Make your changes, and see what improves.".into()
            }
            Self::Mark(sentence, matters) => {
                let marked = &mut document.review_mut().marked;
                marked.retain(|it| {
                    it.place.0 < it.place.1
                        && (it.place.1 <= sentence.place.0 || sentence.place.1 <= it.place.0)
                });
                marked.extend(matters.then_some(sentence));
                return None;
            }
            Self::Rate(question, rating) => {
                document.review_mut().ratings[question] = rating;
                return None;
            }
            Self::UseGrader(file, source) => {
                document.grader = file;
                document.set_text(Input::Source, Entry::new("", source).text);
                "The grader and its source are in Check my summary. Undo brings back what was here.".into()
            }
            Self::TakeTask(task) => {
                document.set_text(Input::Source, task.source);
                (document.assignment, document.ideas, document.grader) =
                    (task.assignment, task.ideas, task.grader);
                return None;
            }
            Self::RemoveGrader => {
                document.grader = Arc::default();
                "Removed the grader.".into()
            }
            Self::Assign(assignment) => {
                document.assignment = assignment;
                return None;
            }
        };
        Some(told)
    }
}
