//! The feedback as `sumlens check` and the JavaScript package take and give it. `docs/check.md` describes the fields.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sumlens_engine::limits::MAX_IDEAS;
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Language, Place};
use sumlens_engine::{Error, json};

use crate::{Assignment, Feedback, Idea, IdeaState, Obstacle, Section, Step, StepKind, Task};

/// A student's summary to give feedback on. `null` is the same as leaving a field out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object with a `candidate`")]
#[non_exhaustive]
pub struct CheckRequest {
    /// Copied to the answer.
    pub id: Option<Value>,
    pub source: Option<Arc<str>>,
    pub candidate: Arc<str>,
    pub question: Option<String>,
    /// The teacher's key ideas.
    pub units: Option<Vec<GivenUnit>>,
    pub least_words: Option<u32>,
    pub most_words: Option<u32>,
    /// By default it is told from the source.
    pub language: Option<Language>,
    /// Sets Markdown's headings, bare labels, list numbers and addresses aside.
    pub clean: Option<bool>,
    /// Seeks the ideas by meaning too. It is an error without the model.
    pub meaning: Option<bool>,
    /// The model that checks what the sentences claim. It implies `meaning`.
    pub entailment: Option<Entailment>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CheckAnswer {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// No step is left. See `unchecked` for what that does not cover.
    pub ready: bool,
    /// The checks that the summary passed, as sentences. It may be empty.
    pub praise: String,
    /// A sentence for each kind of thing that was not checked.
    pub unchecked: Vec<String>,
    /// The most useful first.
    pub steps: Vec<CheckedStep>,
    /// One for each of the request's `units`, in their order.
    pub ideas: Vec<CheckedIdea>,
    /// The parts of the source, and whether the summary draws on each.
    pub map: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CheckedStep {
    pub kind: String,
    /// Its title, and then what to do.
    pub message: String,
    pub in_summary: Vec<Place>,
    pub in_source: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CheckedIdea {
    pub label: String,
    pub state: IdeaState,
    /// From 0 to 1. It orders matches, and is no probability.
    pub confidence: f64,
    /// The sentence that has it or, if that is unsure, the nearest.
    pub in_summary: Option<Place>,
    pub in_source: Option<Place>,
}

impl CheckRequest {
    /// An error names the field at fault.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        json::from_str(text)
    }

    pub fn from_value(value: Value) -> Result<Self, Error> {
        json::from_value(value)
    }

    /// It has no analysis yet.
    pub fn task(&self) -> Result<Task, Error> {
        let ideas = self.units.clone().unwrap_or_default();
        if ideas.len() > MAX_IDEAS {
            return Err(Error::Invalid(format!(
                "There are {} units; the limit is {MAX_IDEAS}.",
                ideas.len()
            )));
        }
        let Self { least_words, most_words, language, entailment, .. } = *self;
        Ok(Task {
            source: self.source.clone().unwrap_or_default(),
            summary: self.candidate.clone(),
            assignment: Assignment {
                question: self.question.clone().unwrap_or_default(),
                least_words,
                most_words,
            },
            clean: self.clean.unwrap_or_default(),
            meaning: self.meaning.unwrap_or_default(),
            guesses_nothing: true,
            ideas,
            language,
            entailment,
            ..Task::default()
        })
    }

    pub fn answer(&self, feedback: Feedback) -> CheckAnswer {
        let lacks_spelling = feedback.language == Language::English
            && feedback.readability.as_ref().is_some_and(|it| it.faults.is_none());
        let spelling = lacks_spelling.then(|| "I have not checked spelling and grammar.".to_owned());
        let mut ideas = feedback.ideas;
        tiny_sort::stable::sort_by_key(&mut ideas, |idea| idea.position);
        let idea = |idea: Idea| CheckedIdea {
            state: idea.state(),
            confidence: idea.confidence,
            in_summary: idea.in_summary().or(idea.nearest),
            in_source: idea.in_source,
            label: idea.text,
        };
        let step = |Step { kind, title, hint, in_summary, in_source }| CheckedStep {
            kind: name(kind).into(),
            message: format!("{title}{} {hint}", if title.ends_with('?') { "" } else { "." }),
            in_summary,
            in_source,
        };
        CheckAnswer {
            id: self.id.clone(),
            ready: feedback.is_ready,
            praise: feedback.praise,
            unchecked: Some(feedback.unchecked)
                .filter(|it| !it.is_empty())
                .into_iter()
                .chain(spelling)
                .collect(),
            steps: feedback.steps.into_iter().map(step).collect(),
            ideas: ideas.into_iter().map(idea).collect(),
            map: feedback.map,
        }
    }
}

fn name(kind: StepKind) -> &'static str {
    match kind {
        StepKind::Obstacle(Obstacle::NoSource) => "no_source",
        StepKind::Obstacle(Obstacle::NoSummary) => "no_summary",
        StepKind::Obstacle(Obstacle::Swapped) => "swapped",
        StepKind::Obstacle(Obstacle::NotEnglish) => "other_language",
        StepKind::Obstacle(Obstacle::OffTopic) => "off_topic",
        StepKind::Obstacle(Obstacle::TooFewWords) | StepKind::TooShort => "too_short",
        StepKind::Obstacle(Obstacle::WordList) | StepKind::WordList => "word_list",
        StepKind::Contradicted => "contradicted",
        StepKind::Unanswered => "unanswered",
        StepKind::Idea(_) | StepKind::Skipped => "idea",
        StepKind::Unsure(_) | StepKind::MaybeSkipped => "unsure",
        StepKind::Unrelated => "unrelated",
        StepKind::Lifted | StepKind::Pasted => "own_words",
        StepKind::Quoted => "quoted",
        StepKind::Capitals => "capitals",
        StepKind::Punctuation => "punctuation",
        StepKind::Repeated => "repeated",
        StepKind::Strangers => "name_or_number",
        StepKind::TooLong => "too_long",
        StepKind::Spelling => "spelling",
        StepKind::Grammar => "grammar",
        StepKind::Pronoun => "pronoun",
    }
}
