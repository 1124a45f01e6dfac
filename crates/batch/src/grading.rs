//! Suggested grades for a class. They are kept apart from the teacher's, and never stand in for them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::Question;
use sumlens_grading::{Grader, Method, Suggestion, Summary, Trained, first_to_grade, question, train};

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
    /// The file of a saved grader, to use instead of learning.
    #[serde(default)]
    pub grader: Option<Arc<str>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grading {
    /// Or why there is no grader yet.
    pub trained: Result<Trained, String>,
    /// The most useful row to grade next.
    pub next: Option<usize>,
}

/// A saved grader, if it learned on this source. The error is a sentence.
pub fn open_grader(file: &str, source: &str) -> Result<Grader, String> {
    let grader = Grader::read(file).map_err(|error| format!("The grader's file {error}."))?;
    if grader.source().split_whitespace().eq(source.split_whitespace()) {
        return Ok(grader);
    }
    let start: Vec<_> = grader.source().split_whitespace().take(8).collect();
    Err(format!(
        "The grader only knows the source that it learned on (“{}…”), and this class has another.",
        start.join(" ")
    ))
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
        let trained = match &self.grader {
            Some(file) => open_grader(file, &self.source).map(|grader| grader.applied_to(&self.summaries)),
            None => train(self.method, &self.source, &self.summaries, self.scale.as_deref(), progress)
                .map_err(|error| error.to_string()),
        };
        let next =
            trained.as_ref().map_or_else(|_| first_to_grade(&self.source, &self.summaries), |it| it.next);
        Grading { trained, next }
    }
}

impl Grading {
    pub fn failed(cause: impl Into<String>) -> Self {
        Self { trained: Err(cause.into()), next: None }
    }
}

impl Batch {
    /// For a class. A bad or superseded row counts as empty and ungraded.
    pub fn training_set(&self) -> Option<TrainingSet> {
        let summary = |row: usize| {
            let text = self.to_grade(row);
            let grade = (text.is_some() && self.is_graded(row)).then(|| self.grade(row).into_owned());
            Summary::new(text.unwrap_or_default(), grade)
        };
        let opened = self.work.grader.as_ref().and_then(|file| Grader::read(file).ok());
        self.is_class().then(|| TrainingSet {
            method: opened.map_or(self.work.method, |grader| grader.method()),
            grader: self.work.grader.clone(),
            source: self.items.shared_source().clone(),
            summaries: (0..self.count()).map(summary).collect(),
            scale: Some(self.work.scale.clone()).filter(|scale| !scale.trim().is_empty()),
        })
    }

    fn to_grade(&self, row: usize) -> Option<Arc<str>> {
        readable(&self.items, row).filter(|_| !self.is_superseded(row))
    }

    pub fn trained(&self) -> Option<&Trained> {
        self.grading.as_ref()?.trained.as_ref().ok()
    }

    /// For a row that has a summary and no grade.
    pub fn suggestion(&self, row: usize) -> Option<&Suggestion> {
        let suggestion = self.trained()?.suggestions.get(row)?.as_ref()?;
        (!self.is_graded(row) && self.to_grade(row).is_some()).then_some(suggestion)
    }

    /// The most useful row to grade next or, if that is `skipped`, the first other that has no grade.
    pub fn next_to_grade(&self, skipped: &[usize]) -> Option<usize> {
        let best = self.grading.as_ref().and_then(|grading| grading.next);
        let is_open =
            |row: &usize| !skipped.contains(row) && !self.is_graded(*row) && self.to_grade(*row).is_some();
        best.into_iter().chain(0..self.count()).find(is_open)
    }

    /// Why a row's grade taught the grader nothing.
    pub fn passed_over(&self, row: usize) -> Option<&str> {
        let all = &self.trained()?.passed_over;
        all.binary_search_by_key(&row, |it| it.0).ok().map(|at| &*all[at].1)
    }
}
