//! A class's summaries as Check my summary sees them, and what the teacher says otherwise.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Error, Input};
use sumlens_feedback::{Checker, Feedback, Task};
use sumlens_grading::Method;

use crate::Items;
use crate::classmates::{Likeness, likenesses};

/// A longer summary, about 6,000 words, would keep the language layer busy for too long.
pub(crate) const MAX_ANALYSED_BYTES: usize = 40_000;

/// What a teacher decided. Rows count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Work {
    /// These replace the table's. An empty one takes the table's away.
    pub grades: BTreeMap<usize, String>,
    /// Whether a row has an idea, by the idea's words.
    pub overrides: BTreeMap<usize, BTreeMap<String, bool>>,
    pub method: Method,
    /// The grades from worst to best, where they are words.
    pub scale: String,
}

/// What was found in one summary.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// For each key idea.
    pub found: Vec<bool>,
    /// The share of its words that is lifted from the source without quotation marks.
    pub lifted: f64,
    pub lifts: Vec<Place>,
    /// The language layer had read it, so misspellings and synonyms counted.
    pub is_analysed: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Class {
    /// The teacher's key ideas, or else guesses from the source.
    pub ideas: Vec<String>,
    /// For the rows reviewed so far; `None` for one with no summary to review.
    pub reviews: Vec<Option<Review>>,
    /// By row: why its key ideas could not be sought by meaning.
    #[serde(default)]
    pub problems: BTreeMap<usize, String>,
    /// For every row.
    pub likenesses: Vec<Option<Likeness>>,
}

impl Class {
    pub(crate) fn new(items: &Items, checker: &mut Checker) -> Self {
        // Which ideas there are does not depend on meaning, so they need not wait for the model.
        let mut task = task(items);
        task.meaning = false;
        let ideas = checker.check(&task).map(|feedback| feedback.ideas).unwrap_or_default();
        let texts: Vec<_> =
            (0..items.all().len()).map(|row| readable(items, row).unwrap_or_default()).collect();
        Self {
            ideas: ideas.into_iter().map(|idea| idea.text).collect(),
            reviews: Vec::new(),
            problems: BTreeMap::new(),
            likenesses: likenesses(items.shared_source(), &texts),
        }
    }

    /// What to ask the language layer about some rows.
    pub(crate) fn questions(&self, items: &Items, rows: std::ops::Range<usize>) -> Vec<Question> {
        let ideas: Arc<str> = self.ideas.join("\n\n").into();
        let known: Arc<str> = format!("{}\n\n{ideas}", items.shared_source()).into();
        let question = |row| {
            let mut question = Question::default();
            question.text =
                readable(items, row).filter(|it| it.len() <= MAX_ANALYSED_BYTES).unwrap_or_default();
            (question.spelling, question.synonyms) = (Some(known.clone()), Some(ideas.clone()));
            (question.tags, question.pronouns) = (true, true);
            question
        };
        rows.map(question).collect()
    }

    pub(crate) fn review_next(&mut self, items: &Items, analysis: Option<Analysis>, checker: &mut Checker) {
        let (row, is_analysed) = (self.reviews.len(), analysis.is_some());
        let feedback = match check(items, row, analysis, checker) {
            Err(Error::AwaitingModel) => return,
            Err(error) if items.plan().meaning => {
                self.problems.insert(row, error.to_string());
                None
            }
            outcome => outcome.ok().flatten(),
        };
        self.reviews.push(feedback.map(|it| Review {
            found: it.ideas.iter().map(|idea| idea.is_covered()).collect(),
            lifted: it.lifted,
            lifts: it.lifts.iter().filter(|lift| !lift.is_quoted).map(|lift| lift.in_summary).collect(),
            is_analysed,
        }));
    }

    pub fn review(&self, row: usize) -> Option<&Review> {
        self.reviews.get(row)?.as_ref()
    }

    /// Whether a row has an idea, and whether it is the teacher who says so. `None` until it is reviewed.
    pub fn has_idea(&self, row: usize, idea: usize, work: &Work) -> Option<(bool, bool)> {
        let found = *self.review(row)?.found.get(idea)?;
        let decided = work.overrides.get(&row).and_then(|it| it.get(&self.ideas[idea]));
        Some(decided.map_or((found, false), |&has| (has, true)))
    }

    /// For each idea, how many of the reviewed summaries lack it.
    pub fn missed(&self, work: &Work) -> Vec<usize> {
        let lacks = |row, idea| matches!(self.has_idea(row, idea, work), Some((false, _)));
        (0..self.ideas.len())
            .map(|idea| (0..self.reviews.len()).filter(|&row| lacks(row, idea)).count())
            .collect()
    }
}

/// `None` for a row with no summary to review.
pub(crate) fn check(
    items: &Items,
    row: usize,
    analysis: Option<Analysis>,
    checker: &mut Checker,
) -> Result<Option<Feedback>, Error> {
    let Some(summary) = readable(items, row) else { return Ok(None) };
    let mut task = task(items);
    (task.summary, task.analysis) = (summary, analysis.map(Arc::new));
    checker.check(&task).map(Some)
}

fn task(items: &Items) -> Task {
    let mut task = Task::default();
    (task.source, task.ideas) = (items.shared_source().clone(), items.plan().ideas.clone());
    task.meaning = items.plan().meaning;
    task
}

/// A row's summary, unless the row is bad, or the summary blank or past its limit.
pub(crate) fn readable(items: &Items, row: usize) -> Option<Arc<str>> {
    let cell = items.summary(row);
    let text = (items.row(row).fault.is_none() && !cell.is_blank()).then(|| cell.shared_text())?;
    Input::Candidate.check_bytes(text.len()).is_ok().then_some(text)
}
