use std::sync::Arc;

use serde::Deserialize;
use sumlens_engine::{Metric, Settings};
use sumlens_formats::exercise::Exercise;
use sumlens_formats::ratings::{self, Layout};
use sumlens_formats::{Document, Entry, View};

use crate::Check;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Its file's name without the leading number. It ends the lesson's link.
    #[serde(skip)]
    pub slug: &'static str,
    pub topic: String,
    pub title: String,
    pub intro: String,
    pub predict: Prediction,
    pub goal: String,
    pub checks: Vec<Check>,
    /// The goal must be reached through the settings.
    #[serde(default)]
    pub keep_candidate: bool,
    /// Phrases that the candidate must have, and words that it must not, where no score can tell what it says.
    #[serde(default)]
    pub must_have: Vec<String>,
    #[serde(default)]
    pub must_lack: Vec<String>,
    /// Shows the choice of variant, the settings and the signature.
    #[serde(default)]
    pub shows_settings: bool,
    /// Offers the switch for meaning. No goal may depend on it.
    #[serde(default)]
    pub offers_model: bool,
    pub solution: Solution,
    /// Paragraphs.
    pub why: Vec<String>,
    /// In place of texts, a box with two numbers a line: its label, and what it starts with.
    pub pairs: Option<(String, String)>,
    #[serde(default)]
    source: String,
    #[serde(default)]
    recognised: String,
    #[serde(default)]
    references: Vec<String>,
    #[serde(default)]
    candidate: String,
    /// A line for each judge, with a rating for each sentence.
    #[serde(default)]
    ratings: String,
    /// Without one, the lesson shows no score's card or sum.
    pub view: Option<View>,
    /// The texts as the lesson starts.
    #[serde(skip)]
    pub document: Document,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    pub question: String,
    pub choices: Vec<String>,
    /// From 0. In a lecturer's own lesson it may be past the end, and no choice is then called right.
    pub right: usize,
    pub reply: String,
}

/// One way to reach the goal.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solution {
    Candidate(String),
    Pairs(String),
    Settings(Settings),
    /// A lecturer's own lesson shows none.
    Withheld,
}

impl Lesson {
    pub(crate) fn read(name: &'static str, json: &str) -> Result<Self, String> {
        let mut lesson: Self = serde_json::from_str(json).map_err(|error| error.to_string())?;
        if lesson.predict.right >= lesson.predict.choices.len() {
            return Err("predict.right counts from 0, and there is no such choice".into());
        }
        lesson.slug = name.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        let document = &mut lesson.document;
        (document.source, document.recognised) =
            (lesson.source.as_str().into(), lesson.recognised.as_str().into());
        document.candidates = vec![Entry::new("", lesson.candidate.as_str())];
        if !lesson.references.is_empty() {
            document.references =
                lesson.references.iter().map(|text| Entry::new("", text.as_str())).collect();
        }
        document.view = lesson.view.unwrap_or_default();
        (document.view.candidate, document.view.reference) = (0, 0);
        if !lesson.ratings.is_empty() {
            let source = document.source_text();
            let table = ratings::read(&lesson.ratings, source.sentences().len(), Layout::RowIsJudge);
            Arc::make_mut(&mut document.grid).fill(
                &source,
                0,
                &table.map_err(|error| format!("ratings: {error}"))?,
            );
        }
        Ok(lesson)
    }

    /// The lesson that a lecturer wrote, if the task has one.
    pub fn of_task(task: &Document) -> Option<Self> {
        let Exercise::OwnLesson(own) = task.exercise.as_deref()? else { return None };
        let lines = || own.choices.lines().map(str::trim).filter(|it| !it.is_empty());
        let (mut document, known) = (task.clone(), Metric::of_key(&own.key));
        let metric = known.map(|it| it.0).filter(|it| it.headline().is_some());
        metric.inspect(|&it| document.view.choose(it));
        document.exercise = None;
        let headline = metric.and_then(Metric::headline).filter(|it| it.key == own.key);
        let label = headline.map_or_else(|| own.key.clone(), |it| it.title);
        let bounds = match (own.least, own.most) {
            (Some(least), Some(most)) => format!("between {least} and {most}"),
            (Some(least), None) => format!("at least {least}"),
            (None, most) => format!("at most {}", most.unwrap_or(f64::INFINITY)),
        };
        let (topic, intro, source, recognised, references, candidate, ratings) = Default::default();
        Some(Self {
            slug: "",
            title: own.title.clone(),
            predict: Prediction {
                question: task.assignment.question.clone(),
                choices: lines().map(|it| it.trim_start_matches('*').trim().into()).collect(),
                right: lines().position(|it| it.starts_with('*')).unwrap_or(usize::MAX),
                reply: String::new(),
            },
            goal: format!("Change the candidate so that {label} is {bounds}."),
            checks: vec![Check { key: own.key.clone(), label, least: own.least, most: own.most }],
            keep_candidate: false,
            must_have: Vec::new(),
            must_lack: Vec::new(),
            shows_settings: false,
            offers_model: false,
            solution: Solution::Withheld,
            why: own.why.lines().filter(|it| !it.trim().is_empty()).map(String::from).collect(),
            pairs: None,
            view: metric.map(|_| document.view),
            document,
            topic,
            intro,
            source,
            recognised,
            references,
            candidate,
            ratings,
        })
    }

    /// The texts and the numbers once its solution is applied.
    pub fn solved(&self) -> (Document, &str) {
        let mut document = self.document.clone();
        match &self.solution {
            Solution::Candidate(text) => document.candidates[0].text = text.as_str().into(),
            Solution::Settings(settings) => document.settings = *settings,
            Solution::Withheld => {}
            Solution::Pairs(pairs) => return (document, pairs),
        }
        (document, "")
    }
}
