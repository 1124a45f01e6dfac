//! What a document holds for Check my summary, and the language steps of the Playground.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Anchor, Language, Place};
use sumlens_feedback::structure::Structure;
use sumlens_feedback::{Pointer, Task};

use crate::{Document, Entry};

/// What a student, or a rater, noted about one candidate.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Review {
    /// Answers to DUC's five questions, from 1 to 5; 0 for none.
    pub ratings: [u8; 5],
    pub pointers: Vec<Pointer>,
    /// An earlier state of the text, to measure progress from.
    pub draft: Arc<str>,
    /// The text as it was before it was first revised.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub first_draft: Arc<str>,
    /// How the student thinks that the source is built.
    pub structure: Option<Structure>,
    /// Words whose spelling or grammar suggestions were turned down wherever they stand, as version 2 stored them.
    pub kept: Vec<String>,
    /// Places where a suggestion was turned down.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept_at: Vec<Anchor>,
    /// The sentences of the source that matter to the student.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marked: Vec<Anchor>,
}

impl Review {
    /// Whether the suggestion for some words was turned down: at their place in the summary or, with none, anywhere.
    pub fn keeps(&self, words: &str, place: Option<Place>) -> bool {
        self.kept.iter().any(|it| it == words)
            || self.kept_at.iter().any(|it| it.words == words && place.is_none_or(|place| place == it.place))
    }
}

/// Which of the language layer's results the scores use, or show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Steps {
    pub spelling: bool,
    pub pronouns: bool,
    pub synonyms: bool,
    pub tags: bool,
}

impl Document {
    pub fn review_mut(&mut self) -> &mut Review {
        Arc::make_mut(&mut self.candidates[self.view.candidate].review)
    }

    /// The chosen candidate as a summary to check, with no analysis yet.
    pub fn task(&self) -> Task {
        let (mut task, Entry { text, review, .. }) = (Task::default(), self.candidate());
        (task.source, task.summary, task.assignment) =
            (self.source.clone(), text.clone(), self.assignment.clone());
        (task.ideas, task.pointers) = (self.written_ideas().cloned().collect(), review.pointers.clone());
        (task.clean, task.marked) = (self.settings.clean, review.marked.clone());
        // English is also the setting of someone who never chose.
        task.language = Some(self.settings.language).filter(|&it| it != Language::English);
        task.draft = (!review.draft.is_empty()).then(|| (review.draft.clone(), None));
        task
    }

    /// What a teacher hands to a class: the source, the assignment, the key ideas, how they are matched and
    /// any grader, and nobody's work.
    pub fn handout(&self) -> Self {
        let ideas: Vec<GivenUnit> = self.written_ideas().cloned().collect();
        let (source, grader) = (self.source.clone(), self.grader.clone());
        Self {
            source,
            grader,
            meaning: self.meaning,
            assignment: self.assignment.clone(),
            ideas,
            ..Self::default()
        }
    }
}
