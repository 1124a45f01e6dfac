//! A trained grader.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::caution::Caution;
use crate::fit::Named;
use crate::reader::{Description, Reader};
use crate::{Method, Report, Scale, Suggestion, Summary, Trained, first_to_grade};

/// The paper's method copies each summary's analysis, so it grades this many at a time.
const PAPER_BATCH: usize = 1000;

/// Holds the source, and no student's text. Use [`Self::write`] and [`Self::read`] to store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grader {
    /// The release that trained it.
    pub(crate) sumlens: String,
    pub(crate) source: Arc<str>,
    pub(crate) scale: Scale,
    /// The value that an empty summary gets.
    pub(crate) worst: f64,
    pub(crate) report: Report,
    pub(crate) model: Learned,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Learned {
    Default(Named),
    Paper(Box<sumlens_ensemble::Model>),
}

impl Grader {
    /// A suggestion for each summary, whatever its grade. There is none for a text past the limits, nor
    /// under the paper's method for one without its analysis.
    pub fn suggest(&self, summaries: &[Summary]) -> Vec<Option<Suggestion>> {
        self.suggestions(summaries).unwrap_or_else(|| vec![None; summaries.len()])
    }

    /// Its suggestions for another class, from whose grades it learns nothing.
    pub fn applied_to(self, summaries: &[Summary]) -> Trained {
        let (suggestions, next) = (self.suggest(summaries), first_to_grade(&self.source, summaries));
        Trained { grader: self, suggestions, next, passed_over: Vec::new() }
    }

    fn suggestions(&self, summaries: &[Summary]) -> Option<Vec<Option<Suggestion>>> {
        let mut reader = self.reader()?;
        match &self.model {
            Learned::Default(named) => {
                let model = named.numbered(&mut reader).ok()?;
                let described = summaries.iter().map(|it| reader.describe(&it.text).ok());
                Some(
                    described
                        .map(|it| it.map(|it| self.suggestion(model.grade(&it, &self.scale), &it)))
                        .collect(),
                )
            }
            Learned::Paper(model) => {
                model.check().ok()?;
                let mut suggestions = vec![None; summaries.len()];
                for (batch, slots) in summaries.chunks(PAPER_BATCH).zip(suggestions.chunks_mut(PAPER_BATCH)) {
                    let (examples, places): (Vec<_>, Vec<_>) = (batch.iter().zip(slots))
                        .filter_map(|(it, slot)| {
                            Some((it.example()?, (reader.describe(&it.text).ok()?, slot)))
                        })
                        .unzip();
                    for (value, (summary, slot)) in
                        model.predict(&self.source, &examples).into_iter().zip(places)
                    {
                        *slot = Some(self.suggestion(value, &summary));
                    }
                }
                Some(suggestions)
            }
        }
    }

    pub(crate) fn reader(&self) -> Option<Reader> {
        let passages =
            if let Learned::Default(named) = &self.model { Some(named.passages.len()) } else { None };
        Reader::new(&self.source, passages).ok()
    }

    pub(crate) fn suggestion(&self, value: f64, summary: &Description) -> Suggestion {
        let value =
            self.scale.nearest(if summary.caution == Some(Caution::Empty) { self.worst } else { value });
        Suggestion {
            grade: self.scale.spell(value),
            value,
            caution: summary.caution.map(|it| it.sentence().into()),
        }
    }

    pub fn source(&self) -> &Arc<str> {
        &self.source
    }

    pub fn method(&self) -> Method {
        match self.model {
            Learned::Default(_) => Method::Default,
            Learned::Paper(_) => Method::Paper,
        }
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    pub fn scale(&self) -> &Scale {
        &self.scale
    }

    /// One line to quote beside its suggestions: the method, the grades, and the release that trained it.
    pub fn signature(&self) -> String {
        let [lowest, highest] = self.scale.range().map(|end| self.scale.spell(end));
        let (method, graded) = (self.method().name(), self.report.graded);
        format!("grader:{method}|graded:{graded}|scale:{lowest}..{highest}|sumlens:{}", self.sumlens)
    }
}
