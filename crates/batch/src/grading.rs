//! Suggested grades for a class. They are kept apart from the teacher's, and never stand in for them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::Question;
use sumlens_grading::{Method, Suggestion, Summary, Trained, first_to_grade, question, train};

use crate::Batch;
use crate::class::readable;

/// All that a grader learns from. It is plain data, so that another thread can do the learning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TrainingSet {
    pub method: Method,
    pub source: Arc<str>,
    /// One for each row.
    pub summaries: Vec<Summary>,
    pub scale: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grading {
    /// Or why there is no grader yet.
    pub trained: Result<Trained, String>,
    /// The most useful row to grade next.
    pub next: Option<usize>,
}

impl TrainingSet {
    /// What the method needs from the language layer: nothing, or an analysis for each summary.
    pub fn questions(&self) -> Vec<Question> {
        let about =
            |it: &Summary| question(self.method, it.text.clone(), self.source.clone()).unwrap_or_default();
        self.summaries.iter().filter(|_| self.method != Method::Default).map(about).collect()
    }

    /// `progress` is called with the share that is done.
    pub fn learn(&self, progress: &mut dyn FnMut(f64)) -> Grading {
        let trained = train(self.method, &self.source, &self.summaries, self.scale.as_deref(), progress);
        let next =
            trained.as_ref().map_or_else(|_| first_to_grade(&self.source, &self.summaries), |it| it.next);
        Grading { trained: trained.map_err(|error| error.to_string()), next }
    }
}

impl Grading {
    pub fn failed(cause: impl Into<String>) -> Self {
        Self { trained: Err(cause.into()), next: None }
    }
}

impl Batch {
    /// For a class. A bad row counts as empty and ungraded.
    pub fn training_set(&self) -> Option<TrainingSet> {
        let summary = |row: usize| {
            let text = readable(&self.items, row);
            let grade = (text.is_some() && self.is_graded(row)).then(|| self.grade(row).into_owned());
            Summary::new(text.unwrap_or_default(), grade)
        };
        self.is_class().then(|| TrainingSet {
            method: self.work.method,
            source: self.items.shared_source().clone(),
            summaries: (0..self.count()).map(summary).collect(),
            scale: Some(self.work.scale.clone()).filter(|scale| !scale.trim().is_empty()),
        })
    }

    pub fn trained(&self) -> Option<&Trained> {
        self.grading.as_ref()?.trained.as_ref().ok()
    }

    /// For a row that has a summary and no grade.
    pub fn suggestion(&self, row: usize) -> Option<&Suggestion> {
        let suggestion = self.trained()?.suggestions.get(row)?.as_ref()?;
        (!self.is_graded(row) && readable(&self.items, row).is_some()).then_some(suggestion)
    }

    /// The most useful row to grade next or, if that is `skipped`, the first other that has no grade.
    pub fn next_to_grade(&self, skipped: &[usize]) -> Option<usize> {
        let best = self.grading.as_ref().and_then(|grading| grading.next);
        let is_open = |row: &usize| {
            !skipped.contains(row) && !self.is_graded(*row) && readable(&self.items, *row).is_some()
        };
        best.into_iter().chain(0..self.count()).find(is_open)
    }

    /// Why a row's grade taught the grader nothing.
    pub fn passed_over(&self, row: usize) -> Option<&str> {
        let all = &self.trained()?.passed_over;
        all.binary_search_by_key(&row, |it| it.0).ok().map(|at| &*all[at].1)
    }
}
