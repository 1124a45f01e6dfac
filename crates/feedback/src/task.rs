use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::Analysis;
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::Anchor;

use crate::Idea;

/// A summary to check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Task {
    pub source: Arc<str>,
    pub summary: Arc<str>,
    pub assignment: Assignment,
    /// A teacher's key ideas, which replace the guessed ones. The heaviest is the main idea.
    pub ideas: Vec<GivenUnit>,
    pub pointers: Vec<Pointer>,
    /// What the language layer found in the summary, once it has loaded.
    pub analysis: Option<Arc<Analysis>>,
    /// An earlier draft to compare with, and the same for it.
    pub draft: Option<(Arc<str>, Option<Arc<Analysis>>)>,
    /// Seeks the ideas by meaning too, which needs [`Checker::set_models`](crate::Checker::set_models).
    #[serde(default)]
    pub meaning: bool,
    /// The same with this model too, which also finds the ideas that are contradicted.
    #[serde(default)]
    pub entailment: Option<Entailment>,
    /// Sets Markdown's headings, bare labels, list numbers and addresses aside.
    #[serde(default)]
    pub clean: bool,
    /// The previous summary, with its ideas as matching by meaning found them. Those matches are carried over
    /// while their sentences remain, so that feedback need not wait for the model at each keystroke.
    #[serde(default)]
    pub meant: Option<(Arc<str>, Vec<Idea>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Assignment {
    pub question: String,
    pub least_words: Option<u32>,
    pub most_words: Option<u32>,
}

/// A student's "I said it here".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pointer {
    /// The idea's words.
    pub idea: String,
    pub sentence: Anchor,
}

impl Pointer {
    pub fn new(idea: String, sentence: Anchor) -> Self {
        Self { idea, sentence }
    }
}
