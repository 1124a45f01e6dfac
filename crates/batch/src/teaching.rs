//! What a class teaches the search for key ideas: the ideas of its best summaries, and its students' wordings.

use sumlens_engine::limits::MAX_IDEAS;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::{Evaluator, Metric, Request};
use sumlens_feedback::{draw_ideas, wording_of};
use sumlens_formats::Document;

use crate::class::readable;
use crate::{Batch, Field, Items, Work};

const BEST_SUMMARIES: usize = 8;
/// The best are sought among so many, which bounds the time.
const MAX_RANKED: usize = 2_000;
/// A summary with this share of its words lifted has the source's wording rather than ideas of its own.
const MAX_LIFTED: f64 = 0.3;

impl Work {
    /// The plan's ideas, with the wordings that the teacher took from students.
    pub(crate) fn ideas(&self, items: &Items) -> Vec<GivenUnit> {
        let mut ideas = items.plan().ideas.clone();
        for idea in &mut ideas {
            idea.phrasings.extend(self.wordings.get(&idea.label).into_iter().flatten().cloned());
        }
        ideas
    }
}

impl Batch {
    /// The units that a class's best summaries share, less the ideas that it has. The best are those with the highest
    /// grades or, while there are few, the highest estimate.
    pub fn proposed_ideas(&self) -> Vec<GivenUnit> {
        let (mut evaluator, mut request) = (Evaluator::default(), Request::default());
        (request.source, request.metrics) =
            (Some(self.items.shared_source().clone()), Some(vec![Metric::Estimate]));
        let is_own = |&row: &usize| self.number(&Field::Lifted, row).is_some_and(|it| it < MAX_LIFTED);
        let estimated = |row: usize| {
            request.candidate = readable(&self.items, row)?;
            let scores = evaluator.evaluate(&request).ok()?.scores;
            let estimate = scores.get("estimate.content").copied().unwrap_or(request.candidate.len() as f64);
            Some((self.number(&Field::Grade, row), estimate, request.candidate.clone()))
        };
        let mut ranked: Vec<_> =
            self.reviewed().filter(is_own).take(MAX_RANKED).filter_map(estimated).collect();
        let graded: Vec<_> = ranked.iter().filter_map(|it| Some((it.0?, it.1))).collect();
        // Some teachers give the best work a 1.
        let mean = graded.iter().map(|it| it.0).sum::<f64>() / graded.len() as f64;
        let direction =
            graded.iter().map(|(grade, estimate)| (grade - mean) * estimate).sum::<f64>().signum();
        let merit = |grade: Option<f64>| match grade {
            Some(grade) if graded.len() >= 2 * BEST_SUMMARIES => direction * grade,
            _ => f64::MIN,
        };
        ranked.sort_by(|a, b| merit(b.0).total_cmp(&merit(a.0)).then(b.1.total_cmp(&a.1)));
        let best: Vec<_> = ranked.into_iter().take(BEST_SUMMARIES).map(|it| it.2).collect();
        let present = &self.items.plan().ideas;
        let new = draw_ideas(&best).into_iter().filter(|it| present.iter().all(|old| old.label != it.label));
        new.map(|it| GivenUnit::new(it.label, 1)).take(MAX_IDEAS.saturating_sub(present.len())).collect()
    }

    /// The sentences that could become a wording of an idea, if the teacher ticked it in this row and it was not found.
    pub fn wordings_offered(&self, row: usize, idea: usize) -> Vec<String> {
        let offered = || {
            let class = self.class.as_ref().filter(|_| !self.items.plan().ideas.is_empty())?;
            let is_missed =
                class.has_idea(row, idea, &self.work)? == (true, true) && !class.review(row)?.found[idea];
            let summary = readable(&self.items, row).filter(|_| is_missed)?;
            Some(wording_of(&class.ideas[idea], &summary))
        };
        offered().unwrap_or_default()
    }

    /// Adds a wording of an idea, by its label, or takes it away. The class is then to be reviewed again.
    pub fn set_wording(&mut self, idea: &str, wording: String, is_wanted: bool) {
        let wordings = self.work.wordings.entry(idea.into()).or_default();
        wordings.retain(|it| *it != wording);
        wordings.extend(is_wanted.then_some(wording));
        self.work.wordings.retain(|_, wordings| !wordings.is_empty());
        if let Some(class) = &mut self.class {
            class.reviews.clear();
            class.problems.clear();
        }
    }

    /// The class's source and key ideas, to set as a task. Students' wordings go only if the teacher says so.
    pub fn task(&self, with_wordings: bool) -> Document {
        let (mut document, plan) = (Document::default(), self.items.plan());
        document.ideas = if with_wordings { self.work.ideas(&self.items) } else { plan.ideas.clone() };
        (document.source, document.meaning) = (self.items.shared_source().clone(), plan.is_by_meaning());
        document
    }
}
