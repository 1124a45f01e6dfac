//! A table with all that has been found out and decided about it.

use std::borrow::Cow;
use std::sync::Arc;

use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_engine::{Evaluator, ModelInputs, Models};
use sumlens_feedback::Checker;
use sumlens_tables::{Role, Table};

use crate::students::Students;
use crate::{Class, Error, Grading, Items, Likeness, Plan, Review, Scores, Work, class};

/// [`Batch::missing_inputs`] looks ahead until it has this many rows or bytes: a few seconds of a model's time.
const MAX_ROWS_AHEAD: usize = 16;
const MAX_BYTES_AHEAD: usize = 4_000;
const CLASSMATES_IN_WARNING: usize = 3;

/// The work is done in small steps, so that whoever drives it can show progress, and stop.
#[non_exhaustive]
pub struct Batch {
    pub items: Arc<Items>,
    pub scores: Scores,
    /// For a class, once its review has begun. A class has one item for each row.
    pub class: Option<Class>,
    pub work: Work,
    pub grading: Option<Grading>,
    pub(crate) students: Students,
    evaluator: Evaluator,
    checker: Checker,
}

impl Batch {
    pub fn new(table: Arc<Table>, plan: Plan, work: Work) -> Result<Self, Error> {
        let items = Items::new(table, plan)?;
        Ok(Self {
            students: Students::new(&items, &work),
            items: items.into(),
            scores: Scores::default(),
            class: None,
            work,
            grading: None,
            evaluator: Evaluator::default(),
            checker: Checker::default(),
        })
    }

    /// Gives it the models that the plan may ask for. Without one that it needs, every row has that problem.
    pub fn set_models(&mut self, models: Models) {
        self.checker.set_models(models.clone());
        self.evaluator.set_models(models);
    }

    pub fn models(&self) -> &Models {
        self.evaluator.models()
    }

    /// The same table, work and models under another plan, with nothing scored yet. If another column is to hold the
    /// grades, those typed so far are first written into the column that they were typed for.
    pub fn replanned(&self, plan: Plan) -> Result<Self, Error> {
        self.extended(self.items.table().clone(), plan)
    }

    /// [`Self::replanned`], for this batch's table with any rows that were [appended](crate::append) to it.
    pub fn extended(&self, mut table: Arc<Table>, mut plan: Plan) -> Result<Self, Error> {
        let mut work = self.work.clone();
        let (former, next) = (self.items.plan().column(Role::Grade), plan.column(Role::Grade));
        // A column of grades that only late rows brought has room for those typed.
        let is_late = former.is_none() && next >= Some(self.items.table().columns.len());
        if next != former && !is_late && !work.grades.is_empty() {
            plan.check(&table)?;
            self.put_grades(Arc::make_mut(&mut table));
            plan.roles.resize(table.columns.len(), Role::Other);
            work.grades.clear();
        }
        let guessed = self.class.iter().flat_map(|class| &class.ideas).map(String::as_str);
        let given = self.items.plan().ideas.iter().map(|idea| &*idea.label);
        let old: Vec<_> =
            if self.items.plan().ideas.is_empty() { guessed.collect() } else { given.collect() };
        work.reword(&old, &plan.ideas);
        let mut batch = Self::new(table, plan, work)?;
        batch.set_models(self.models().clone());
        Ok(batch)
    }

    /// Of the summaries.
    pub fn count(&self) -> usize {
        self.items.all().len()
    }

    pub fn is_class(&self) -> bool {
        self.items.plan().is_class
    }

    /// Whether it scored one. It does not if none is left, or if the next has [missing inputs](Self::missing_inputs).
    pub fn score_next(&mut self) -> bool {
        let next = Some(self.scores.len()).filter(|&next| next < self.count());
        let outcome = next.and_then(|next| self.items.try_score(next, &mut self.evaluator));
        outcome.map(|outcome| self.scores.push(outcome)).is_some()
    }

    /// What deferred models must read for the next few summaries to be scored and reviewed. Have it run,
    /// [supply](Models::supply) the outputs, and go on.
    pub fn missing_inputs(&mut self) -> ModelInputs {
        let mut inputs = self.models().take_missing();
        if !self.awaits_models() {
            return inputs;
        }
        let (scored, reviewed) = (self.scores.len(), self.count() - self.unreviewed());
        for ahead in 0..MAX_ROWS_AHEAD {
            if scored + ahead < self.count() {
                self.items.try_score(scored + ahead, &mut self.evaluator);
            }
            // Reviews usually follow all scoring, and outputs fetched long before would be forgotten by then.
            if reviewed + ahead < self.count() && scored == self.count() {
                self.can_review(reviewed + ahead);
            }
            inputs.extend(self.models().take_missing());
            if inputs.bytes() >= MAX_BYTES_AHEAD {
                break;
            }
        }
        inputs
    }

    fn awaits_models(&self) -> bool {
        self.items.plan().is_by_meaning() && self.models().is_deferred()
    }

    /// A trial run, which notes any missing inputs. An analysis seldom changes what the models read.
    fn can_review(&mut self, row: usize) -> bool {
        !self.awaits_models()
            || class::check(&self.items, &self.work, row, None, &mut self.checker).err()
                != Some(sumlens_engine::Error::AwaitingModel)
    }

    /// How many of a class's summaries are still to be reviewed.
    pub fn unreviewed(&self) -> usize {
        let reviewed = self.class.as_ref().map_or(0, |class| class.reviews.len());
        if self.is_class() { self.count().saturating_sub(reviewed) } else { 0 }
    }

    pub fn is_finished(&self) -> bool {
        self.scores.len() == self.count() && self.unreviewed() == 0
    }

    /// What to ask the language layer about the next few summaries to review. They end before the first that has
    /// [missing inputs](Self::missing_inputs), so no analysis is wasted.
    pub fn questions(&mut self, most: usize) -> Vec<Question> {
        let (first, count) = (self.count() - self.unreviewed(), self.unreviewed().min(most));
        let count = (first..first + count).take_while(|&row| self.can_review(row)).count();
        if count == 0 {
            return Vec::new();
        }
        let class =
            self.class.get_or_insert_with(|| Class::new(&self.items, &self.students, &mut self.checker));
        class.questions(&self.items, first..first + count)
    }

    /// Seeks the key ideas and the copied words in the next summary of a class. If that has
    /// [missing inputs](Self::missing_inputs), it stays the next.
    pub fn review_next(&mut self, analysis: Option<Analysis>) {
        if self.unreviewed() > 0 {
            let class =
                self.class.get_or_insert_with(|| Class::new(&self.items, &self.students, &mut self.checker));
            class.review_next(&self.items, &self.work, analysis, &mut self.checker);
        }
    }

    /// Takes the next summary's review, and any problem with it, from an earlier run of the same batch.
    pub fn restore_review(&mut self, review: Option<Review>, problem: Option<String>) {
        if self.unreviewed() > 0 {
            let class =
                self.class.get_or_insert_with(|| Class::new(&self.items, &self.students, &mut self.checker));
            class.problems.extend(problem.map(|it| (class.reviews.len(), it)));
            class.reviews.push(review);
        }
    }

    /// The teacher's own, as typed or else as in the table. It is empty if there is none.
    pub fn grade(&self, row: usize) -> Cow<'_, str> {
        let column = self.items.plan().column(Role::Grade);
        let in_table = || column.map(|column| self.items.table().rows[row].cells[column].text());
        self.work.grades.get(&row).map(Cow::from).or_else(in_table).unwrap_or_default()
    }

    pub fn is_graded(&self, row: usize) -> bool {
        !self.grade(row).trim().is_empty()
    }

    /// Says whether a row has an idea. To agree with what was found takes an override back.
    pub fn decide(&mut self, row: usize, idea: usize, has_it: bool) {
        let Some(class) = &self.class else { return };
        let Some(&found) = class.review(row).and_then(|review| review.found.get(idea)) else { return };
        let decided = self.work.overrides.entry(row).or_default();
        if has_it == found {
            decided.remove(&class.ideas[idea]);
        } else {
            decided.insert(class.ideas[idea].clone(), has_it);
        }
    }

    /// Why an item lacks scores, or nothing. A bad row has its cause from the start.
    pub fn problem(&self, item: usize) -> &str {
        let scored = || self.scores.remarks(item).map(|remarks| &*remarks.problem);
        let reviewed = || self.class.as_ref()?.problems.get(&item).map(String::as_str);
        let fault = self.items.row(item).fault.as_deref();
        fault.or_else(scored).filter(|it| !it.is_empty()).or_else(reviewed).unwrap_or_default()
    }

    pub fn likeness(&self, row: usize) -> Option<&Likeness> {
        self.class.as_ref()?.likenesses.get(row)?.as_ref()
    }

    /// Whether half of a summary, or more, is copied from the source.
    pub fn is_from_source(&self, item: usize) -> bool {
        const COPIED_FROM: f64 = 0.5;
        let share = match &self.class {
            Some(class) => class.review(item).map(|review| review.lifted),
            None => self.scores.get("shape.copied", item),
        };
        share.is_some_and(|share| share >= COPIED_FROM)
    }

    /// A few words for each thing that a reader of its scores should know.
    pub fn warnings(&self, item: usize) -> Vec<String> {
        let mut all = self.scores.remarks(item).map(|it| it.warnings.clone()).unwrap_or_default();
        if self.is_class() && self.items.summary(item).text().len() > class::MAX_ANALYSED_BYTES {
            all.push("too long to seek ideas through misspellings and synonyms".into());
        }
        if !self.submissions(item).is_empty() {
            let standing = if self.is_superseded(item) { "superseded" } else { "the submission that counts" };
            all.insert(0, standing.into());
        }
        all.extend(
            (self.likeness(item)).map(|_| {
                format!("shares wording with {}", self.named_classmates(item, CLASSMATES_IN_WARNING))
            }),
        );
        all.extend(
            self.passed_over(item).map(|cause| format!("grade not used: {}", cause.trim_end_matches('.'))),
        );
        all
    }
}
