use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::analysis::{Analysis, Question};
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::{Anchor, Language};

use crate::Idea;

/// A summary to check.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Task {
    pub source: Arc<str>,
    pub summary: Arc<str>,
    pub assignment: Assignment,
    /// A teacher's key ideas. Any one wording of an idea is enough.
    pub ideas: Vec<GivenUnit>,
    /// Sentences of the source that matter to the student. They stand in where there are no `ideas`.
    #[serde(default)]
    pub marked: Vec<Anchor>,
    /// With neither, [`Feedback::ideas`](crate::Feedback::ideas) stays empty instead of holding guesses.
    #[serde(default)]
    pub guesses_nothing: bool,
    /// `None` is told from the source.
    #[serde(default)]
    pub language: Option<Language>,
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

impl Task {
    /// What to ask the language layer about a draft, for [`Self::analysis`]. It is not asked about a very long one.
    pub fn question_about(&self, draft: &Arc<str>) -> Question {
        const MAX_DRAFT_BYTES: usize = 40_000;
        const MAX_CONTEXT_BYTES: usize = 60_000;
        let given = self.ideas.iter().flat_map(|it| [&it.label].into_iter().chain(&it.phrasings));
        let wordings = given.chain(self.marked.iter().map(|it| &it.words)).map(String::as_str);
        let ideas = wordings.collect::<Vec<_>>().join("\n\n");
        let context = [&*self.source, &ideas, &self.assignment.question];
        let context = context.map(|part| &part[..part.floor_char_boundary(MAX_CONTEXT_BYTES)]);
        let mut question = Question::default();
        question.text = if draft.len() > MAX_DRAFT_BYTES { Arc::default() } else { draft.clone() };
        (question.spelling, question.synonyms) = (Some(context.join("\n\n").into()), Some(context[1].into()));
        (question.grammar, question.tags, question.pronouns) = (true, true, true);
        question
    }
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
