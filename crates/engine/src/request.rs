use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use sumlens_metrics::analysis::Analysis;
use sumlens_metrics::extract::utility::MAX_RATING;
use sumlens_metrics::meaning::Entailment;
use sumlens_metrics::pyramid::{Corrections, GivenUnit, Judgements, coverage};
use sumlens_metrics::text::{Anchor, Language, Replacement};

use crate::limits::{MAX_JUDGES, MAX_REFERENCES};
use crate::{Error, Input, JsOptions, Metric, RougeOptions, Settings};

/// One candidate to score; `docs/api.md` describes each field. In JSON only `candidate` is required,
/// and `null` is the same as leaving a field out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object with a `candidate`")]
#[non_exhaustive]
pub struct Request {
    /// Copied to the answer.
    pub id: Option<Value>,
    /// Ordinary text, or a transcript: WebVTT, SRT, timed lines or "Speaker: text".
    pub source: Option<Arc<str>>,
    /// Reads the source as ordinary text even if it looks like a transcript.
    #[serde(default, deserialize_with = "null_as_default")]
    pub plain_source: bool,
    /// A speech recogniser's transcript of the source.
    pub recognised: Option<Arc<str>>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub references: Vec<Arc<str>>,
    pub candidate: Arc<str>,
    /// `None` is rouge1, rouge2, rougeL, rougeLsum, pyramid, summary_accuracy, js and shape.
    pub metrics: Option<Vec<Metric>>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub language: Language,
    /// Sets Markdown's headings, bare labels, list numbers and addresses aside.
    #[serde(default, deserialize_with = "null_as_default")]
    pub clean: bool,
    /// Keeps the words of Chinese, Japanese or Thai that has been split with spaces.
    #[serde(default, deserialize_with = "null_as_default")]
    pub segmented: bool,
    #[serde(default, deserialize_with = "null_as_default")]
    pub rouge: RougeOptions,
    #[serde(default, deserialize_with = "null_as_default")]
    pub js: JsOptions,
    /// Replaces the pyramid that would be built from the references.
    pub units: Option<Vec<GivenUnit>>,
    /// A person's changes to the pyramid that is built from the references.
    pub corrections: Option<Arc<Corrections>>,
    /// A person's matches, coverage ratings and findings for this candidate.
    pub judgements: Option<Arc<Judgements>>,
    /// The reference that `coverage.score` uses, from 0. `None` is the first with words.
    pub coverage_reference: Option<usize>,
    /// Judges' ratings of the source's sentences: a row for each judge.
    pub utilities: Option<Vec<Vec<f64>>>,
    /// Groups of source sentences that say the same, numbered from 0.
    #[serde(default, deserialize_with = "null_as_default")]
    pub substitutes: Vec<Vec<usize>>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub marks: Marks,
    #[serde(default, deserialize_with = "null_as_default")]
    pub replacements: Replacements,
    /// What the language layer found in the candidate, for `readability`.
    pub analysis: Option<Arc<Analysis>>,
    /// Matches by meaning too, which is an error without the model: see `Evaluator::set_models`, or in
    /// JavaScript `loadModel` of "sumlens/meaning".
    #[serde(default, deserialize_with = "null_as_default")]
    pub meaning: bool,
    /// The model that `support` needs. It implies `meaning`, and joins in matching units. Its absence is an error too.
    pub entailment: Option<Entailment>,
    #[serde(default, deserialize_with = "null_as_default")]
    pub evidence: bool,
    #[serde(default, deserialize_with = "null_as_default")]
    pub yardsticks: bool,
}

/// Where in the source people took the summaries from. A blank summary stands for its marked words.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Marks {
    /// By position. The list may be shorter than the references.
    pub references: Vec<Arc<[Anchor]>>,
    pub candidate: Arc<[Anchor]>,
}

impl Marks {
    pub fn is_empty(&self) -> bool {
        self.candidate.is_empty() && self.references.iter().all(|marks| marks.is_empty())
    }

    pub(crate) fn of_reference(&self, position: usize) -> Arc<[Anchor]> {
        self.references.get(position).cloned().unwrap_or_default()
    }
}

/// Words to score as if they were others, such as their right spellings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Replacements {
    pub source: Arc<[Replacement]>,
    /// By position. The list may be shorter than the references.
    pub references: Vec<Arc<[Replacement]>>,
    pub candidate: Arc<[Replacement]>,
}

impl Replacements {
    pub fn is_empty(&self) -> bool {
        self.references.iter().chain([&self.source, &self.candidate]).all(|list| list.is_empty())
    }

    pub(crate) fn of_reference(&self, position: usize) -> Arc<[Replacement]> {
        self.references.get(position).cloned().unwrap_or_default()
    }
}

fn null_as_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

impl Request {
    pub fn new(candidate: impl Into<Arc<str>>) -> Self {
        Self { candidate: candidate.into(), ..Self::default() }
    }

    /// Reads a request; an error names the field at fault.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        crate::json::from_str(json)
    }

    /// Reads a request; an error names the field at fault.
    pub fn from_value(value: Value) -> Result<Self, Error> {
        crate::json::from_value(value)
    }

    pub fn settings(&self) -> Settings {
        Settings {
            language: self.language,
            rouge: self.rouge,
            js: self.js,
            clean: self.clean,
            segmented: self.segmented,
        }
    }

    pub fn set_settings(&mut self, settings: Settings) {
        Settings {
            language: self.language,
            rouge: self.rouge,
            js: self.js,
            clean: self.clean,
            segmented: self.segmented,
        } = settings;
    }

    pub fn is_by_meaning(&self) -> bool {
        self.meaning || self.entailment.is_some()
    }

    /// The metrics asked for, or the defaults.
    pub fn metrics(&self) -> &[Metric] {
        self.metrics.as_deref().unwrap_or(Metric::DEFAULTS)
    }

    /// The key of every score that its metrics can give, in their order.
    pub fn keys(&self) -> impl Iterator<Item = String> {
        self.metrics().iter().flat_map(|it| it.description().keys.iter().map(|key| it.key(key.part)))
    }

    /// The checks that need no look at the words.
    pub(crate) fn check(&self) -> Result<(), Error> {
        if self.references.len() > MAX_REFERENCES {
            return Err(Error::Invalid(format!(
                "There are {} references; the limit is {MAX_REFERENCES}.",
                self.references.len()
            )));
        }
        if let Some(position) = self.units.iter().flatten().position(|unit| unit.weight == 0) {
            return Err(Error::Invalid(format!("units[{position}].weight must be at least 1")));
        }
        if let Some(position) = self.coverage_reference.filter(|&at| at >= self.references.len().max(1)) {
            return Err(Error::Invalid(format!(
                "coverage_reference counts from 0, and there is no {position}"
            )));
        }
        let mut ratings = self.judgements.iter().flat_map(|judgements| &judgements.ratings);
        if let Some(position) = ratings.position(|it| it.percent > 100 || it.percent % coverage::STEP != 0) {
            return Err(Error::Invalid(format!(
                "judgements.ratings[{position}].percent must be 0, 20, 40, 60, 80 or 100"
            )));
        }
        self.check_annotations().map_err(Error::Invalid)?;
        Input::Source.check_bytes(self.source.as_deref().map_or(0, str::len))?;
        Input::Recognised.check_bytes(self.recognised.as_deref().map_or(0, str::len))?;
        for (position, reference) in self.references.iter().enumerate() {
            Input::Reference(position).check_bytes(reference.len())?;
        }
        Input::Candidate.check_bytes(self.candidate.len())
    }

    fn check_annotations(&self) -> Result<(), String> {
        let utilities = self.utilities.as_deref().unwrap_or_default();
        if utilities.len() > MAX_JUDGES {
            return Err(format!("There are {} judges; the limit is {MAX_JUDGES}.", utilities.len()));
        }
        for (judge, row) in utilities.iter().enumerate() {
            if let Some(at) = row.iter().position(|rating| !(0.0..=MAX_RATING).contains(rating)) {
                return Err(format!(
                    "utilities[{judge}][{at}] (judge {}, sentence {}) is {}; a rating runs from 0 to 10",
                    judge + 1,
                    at + 1,
                    row[at]
                ));
            }
        }
        let Marks { references, candidate } = &self.marks;
        if references.len() > self.references.len() {
            return Err("marks.references is longer than references; a marked reference may be \"\"".into());
        }
        // Each mark has a word, so a summary within its limit has no more.
        match references.iter().chain([candidate]).any(|marks| marks.len() > Input::Candidate.max_words()) {
            true => Err("A summary has more than the limit of 20,000 marks.".into()),
            false => Ok(()),
        }
    }
}
