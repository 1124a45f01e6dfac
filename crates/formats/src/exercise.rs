//! What a task asks for, where that is not a summary. The texts and the question are the document's.

use serde::{Deserialize, Serialize};

use crate::Document;

/// Students sort the references' words into units one by one, and each two groups of words are compared.
pub const MAX_WORDS_TO_GROUP: usize = 600;
/// DUC's questions on readability: the name, then the question.
pub const QUESTIONS: [(&str, &str); 5] = [
    ("Grammaticality", "Are its sentences whole and correct?"),
    ("Non-redundancy", "Does it avoid needless repetition?"),
    ("Referential clarity", "Is it clear who or what is meant?"),
    ("Focus", "Does every sentence bear on the rest?"),
    ("Structure and coherence", "Does it build from sentence to sentence?"),
];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Exercise {
    /// By the names in their links.
    Lessons(Vec<String>),
    OwnLesson(OwnLesson),
    /// The source's sentences are stored, so that a release that cuts them otherwise numbers them the same.
    Extract(Vec<String>),
    /// Whether the candidate expresses each key idea.
    Judge,
    /// Units from the references' words.
    Build,
    /// Each candidate on each of [`QUESTIONS`].
    Rate,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct OwnLesson {
    pub title: String,
    /// Answers to the question, one a line. A star before one says that it is right.
    pub choices: String,
    /// The score that the goal is on.
    pub key: String,
    pub least: Option<f64>,
    pub most: Option<f64>,
    pub why: String,
}

impl Document {
    /// What each student judges, in order. It is empty unless the exercise is an annotation.
    pub fn items(&self) -> Vec<String> {
        match self.exercise.as_deref() {
            Some(Exercise::Extract(sentences)) => sentences.clone(),
            Some(Exercise::Judge) => self.ideas.iter().map(|it| it.label.clone()).collect(),
            Some(Exercise::Build) => self.reference_words().map(|it| it.1.into()).collect(),
            Some(Exercise::Rate) => {
                let item = |at: usize, name: &str| match self.candidates.len() {
                    1 => name.into(),
                    _ => format!("Summary {}: {name}", at + 1),
                };
                (0..self.candidates.len()).flat_map(|at| QUESTIONS.map(|it| item(at, it.0))).collect()
            }
            _ => Vec::new(),
        }
    }

    /// What stands between spaces, each with the position of its reference.
    pub fn reference_words(&self) -> impl Iterator<Item = (usize, &str)> {
        self.references
            .iter()
            .enumerate()
            .flat_map(|(at, it)| it.text.split_whitespace().map(move |word| (at, word)))
    }
}
