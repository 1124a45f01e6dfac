use std::sync::Arc;

use serde::Deserialize;
use sumlens_engine::Settings;
use sumlens_formats::ratings::{self, Layout};
use sumlens_formats::{Document, Entry, View};

use crate::Check;

#[derive(Debug, Deserialize)]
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prediction {
    pub question: String,
    pub choices: Vec<String>,
    /// From 0.
    pub right: usize,
    pub reply: String,
}

/// One way to reach the goal.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Solution {
    Candidate(String),
    Pairs(String),
    Settings(Settings),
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

    /// The texts and the numbers once its solution is applied.
    pub fn solved(&self) -> (Document, &str) {
        let mut document = self.document.clone();
        match &self.solution {
            Solution::Candidate(text) => document.candidates[0].text = text.as_str().into(),
            Solution::Settings(settings) => document.settings = *settings,
            Solution::Pairs(pairs) => return (document, pairs),
        }
        (document, "")
    }
}
