//! Whether a lesson's goal is reached, by the real scores.

use std::collections::BTreeMap;

use serde::Deserialize;
use sumlens_engine::{Evaluator, Metric};
use sumlens_formats::Document;

use crate::{Lesson, pairs};

/// A goal is checked at each keystroke, so a lesson takes only short texts.
const MAX_BYTES: usize = 5_000;
/// A score that is meant to be 1 can miss it in its last bits.
const TOLERANCE: f64 = 1e-9;

/// A figure to watch. With no bound it is only shown.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// A score's key, or one of `pairs.count`, `pairs.gain`, `pairs.p`, `pairs.pearson` and `pairs.spearman`.
    pub key: String,
    pub label: String,
    pub least: Option<f64>,
    pub most: Option<f64>,
}

#[derive(Debug)]
pub struct Figure<'a> {
    pub check: &'a Check,
    pub value: Option<f64>,
}

#[derive(Debug)]
pub struct Outcome<'a> {
    pub figures: Vec<Figure<'a>>,
    /// What keeps the attempt from counting.
    pub problem: Option<String>,
}

impl Figure<'_> {
    /// `None` if it has no bound.
    pub fn is_met(&self) -> Option<bool> {
        let Check { least, most, .. } = *self.check;
        let bounds = least.unwrap_or(f64::MIN) - TOLERANCE..=most.unwrap_or(f64::MAX) + TOLERANCE;
        least.or(most).map(|_| self.value.is_some_and(|value| bounds.contains(&value)))
    }
}

impl Outcome<'_> {
    pub fn is_reached(&self) -> bool {
        self.problem.is_none() && self.figures.iter().all(|figure| figure.is_met() != Some(false))
    }
}

impl Lesson {
    /// `pairs` is what the box of numbers holds, if the lesson has one.
    pub fn judge(&self, document: &Document, pairs: &str) -> Outcome<'_> {
        self.outcome(self.values(document, pairs))
    }

    /// The figures by key, or what keeps the attempt from counting. It is plain data, so a worker can compute it.
    pub fn values(&self, document: &Document, pairs: &str) -> Result<BTreeMap<String, f64>, String> {
        match self.pairs {
            _ if pairs.len() + document.candidate().text.len() > MAX_BYTES => {
                Err("That is too long for a lesson, which takes 5,000 bytes. The Playground takes more."
                    .into())
            }
            Some(_) => pairs::figures(pairs),
            None => self.scores(document),
        }
    }

    /// Holds [`values`](Self::values) against the goal.
    pub fn outcome(&self, values: Result<BTreeMap<String, f64>, String>) -> Outcome<'_> {
        let figure =
            |check| Figure { check, value: values.as_ref().ok().and_then(|it| it.get(&check.key).copied()) };
        Outcome { figures: self.checks.iter().map(figure).collect(), problem: values.err() }
    }

    fn scores(&self, document: &Document) -> Result<BTreeMap<String, f64>, String> {
        let given = |it: &Document| {
            let references: Vec<_> = it.references.iter().map(|entry| entry.text.clone()).collect();
            (it.source.clone(), it.recognised.clone(), it.grid.clone(), references)
        };
        if given(document) != given(&self.document) {
            return Err(
                "The goal counts only with the other texts as they were given. Start again to get them back."
                    .into(),
            );
        } else if !self.shows_settings && document.settings != self.document.settings {
            return Err(
                "This goal is for the settings as they were given. Start again to get them back.".into()
            );
        } else if self.keep_candidate && document.candidate().text != self.document.candidate().text {
            return Err("This goal is for the candidate as it was given. Start again to get it back.".into());
        }
        let metric = |check: &Check| check.key.split('.').next().unwrap_or_default().parse::<Metric>();
        let mut request = document.request(document.view.candidate);
        request.metrics =
            Some(self.checks.iter().map(metric).collect::<Result<_, _>>().map_err(|it| it.to_string())?);
        request.coverage_reference = document.coverage_reference();
        let scores = Evaluator::for_editor().evaluate(&request).map_err(|error| error.to_string())?.scores;
        // The wording is told of last, so that the figures show until then.
        let outcome = self.outcome(Ok(scores.clone()));
        self.fault_of_wording(&document.candidate().text)
            .filter(|_| outcome.is_reached())
            .map_or(Ok(scores), Err)
    }

    fn fault_of_wording(&self, candidate: &str) -> Option<String> {
        let lower = candidate.to_lowercase().replace('’', "'");
        let words: Vec<_> =
            lower.split(|it: char| !it.is_alphanumeric() && it != '\'').filter(|it| !it.is_empty()).collect();
        let has = |phrase: &&String| {
            format!(" {} ", words.join(" ")).contains(&format!(" {} ", phrase.to_lowercase()))
        };
        let lacked = self
            .must_have
            .iter()
            .find(|it| !has(it))
            .map(|it| format!("The figures fit, but it must also say “{it}”."));
        lacked.or(self
            .must_lack
            .iter()
            .find(has)
            .map(|it| format!("The figures fit, but with “{it}” it may still be true.")))
    }
}
