//! A class's summaries as Check my summary sees them, and what the teacher says otherwise.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_engine::metrics::text::{Language, Place};
use sumlens_engine::{Error, Input};
use sumlens_feedback::{Checker, Feedback, Task};
use sumlens_grading::Method;

use crate::classmates::{self, Likeness, Matches};
use crate::students::Students;
use crate::{Batch, Items, copies};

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
    /// Students' sentences that count as wordings of an idea, by its words. Change them with [`Batch::set_wording`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub wordings: BTreeMap<String, Vec<String>>,
    pub method: Method,
    /// The grades from worst to best, where they are words.
    pub scale: String,
    /// The submissions that the teacher chose to count. Change them with [`Batch::count_submission`].
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub counted: BTreeSet<usize>,
    /// Rows that only look like resubmissions. Change them with [`Batch::set_namesake`].
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub namesakes: BTreeSet<usize>,
    /// The file of a saved grader, which suggests in place of one that learns from these grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grader: Option<Arc<str>>,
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
    /// For every row, its closest match. [`Batch::classmates`] has them all.
    pub likenesses: Vec<Option<Likeness>>,
    #[serde(default)]
    pub(crate) matches: Matches,
    /// By text of `matches`.
    #[serde(default)]
    pub(crate) groups: Vec<Option<usize>>,
}

impl Class {
    pub(crate) fn new(items: &Items, students: &Students, checker: &mut Checker) -> Self {
        // Which ideas there are does not depend on meaning, so they need not wait for the model.
        let mut task = task(items, &Work::default());
        (task.meaning, task.entailment) = (false, None);
        let ideas = checker.check(&task).map(|feedback| feedback.ideas).unwrap_or_default();
        let mut class = Self { ideas: ideas.into_iter().map(|idea| idea.text).collect(), ..Self::default() };
        class.compare(items, students);
        class
    }

    /// Finds who shares wording with whom.
    pub(crate) fn compare(&mut self, items: &Items, students: &Students) {
        let texts: Vec<_> =
            (0..items.all().len()).map(|row| readable(items, row).unwrap_or_default()).collect();
        (self.matches, self.likenesses) =
            classmates::compare(items.shared_source(), &texts, &students.of_row);
        self.groups = copies::groups(&self.matches);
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

    pub(crate) fn review_next(
        &mut self,
        items: &Items,
        work: &Work,
        analysis: Option<Analysis>,
        checker: &mut Checker,
    ) {
        let (row, is_analysed) = (self.reviews.len(), analysis.is_some());
        let feedback = match check(items, work, row, analysis, checker) {
            Err(Error::AwaitingModel) => return,
            Err(error) if items.plan().is_by_meaning() => {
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
}

impl Batch {
    /// The rows in a class's figures so far: those that are reviewed, and not superseded.
    pub fn reviewed(&self) -> impl Iterator<Item = usize> {
        let is_reviewed = |row| self.class.as_ref().is_some_and(|class| class.review(row).is_some());
        (0..self.count()).filter(move |&row| is_reviewed(row) && !self.is_superseded(row))
    }

    /// For each idea, how many of the [reviewed](Self::reviewed) summaries lack it.
    pub fn missed(&self) -> Vec<usize> {
        let ideas = self.class.as_ref().map_or(0, |class| class.ideas.len());
        (0..ideas).map(|idea| self.reviewed().filter(|&row| self.lacks_idea(row, idea)).count()).collect()
    }

    pub(crate) fn lacks_idea(&self, row: usize, idea: usize) -> bool {
        matches!(self.class.as_ref().and_then(|it| it.has_idea(row, idea, &self.work)), Some((false, _)))
    }
}

/// `None` for a row with no summary to review.
pub(crate) fn check(
    items: &Items,
    work: &Work,
    row: usize,
    analysis: Option<Analysis>,
    checker: &mut Checker,
) -> Result<Option<Feedback>, Error> {
    let Some(summary) = readable(items, row) else { return Ok(None) };
    let mut task = task(items, work);
    (task.summary, task.analysis) = (summary, analysis.map(Arc::new));
    checker.check(&task).map(Some)
}

fn task(items: &Items, work: &Work) -> Task {
    let mut task = Task::default();
    (task.source, task.ideas) = (items.shared_source().clone(), work.ideas(items));
    (task.meaning, task.clean) = (items.plan().meaning, items.plan().settings.clean);
    task.entailment = items.plan().entailment;
    task.language = Some(items.plan().settings.language).filter(|&it| it != Language::English);
    task
}

/// A row's summary, unless the row is bad, or the summary blank or past its limit.
pub(crate) fn readable(items: &Items, row: usize) -> Option<Arc<str>> {
    let cell = items.summary(row);
    let text = (items.row(row).fault.is_none() && !cell.is_blank()).then(|| cell.prose())?;
    Input::Candidate.check_bytes(text.len()).is_ok().then_some(text)
}
