//! What goes into a grader, and what comes out.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::prepared::read_summary;
use sumlens_ensemble::Example;
use sumlens_metrics::analysis::{Analysis, Question};
use sumlens_metrics::text::Lexicon;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Method {
    /// Starts from the built-in estimate.
    #[default]
    Default,
    /// The ensemble of Aguirre and others, which needs the language layer.
    Paper,
}

impl Method {
    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Paper => "paper",
        }
    }
}

/// What `method` must know from the language layer about a summary, if anything.
pub fn question(method: Method, text: Arc<str>, source: Arc<str>) -> Option<Question> {
    let is_readable = || read_summary(&text, &mut Lexicon::default()).is_ok();
    (method == Method::Paper && is_readable()).then(|| sumlens_ensemble::question(text, source))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Summary {
    pub text: Arc<str>,
    /// As the teacher wrote it. A blank one is no grade.
    pub grade: Option<String>,
    /// The answer to [`question`]. The paper's method passes over a summary without one.
    pub analysis: Option<Analysis>,
}

impl Summary {
    pub fn new(text: Arc<str>, grade: Option<String>) -> Self {
        Self { text, grade, analysis: None }
    }

    pub(crate) fn given_grade(&self) -> Option<&str> {
        self.grade.as_deref().map(str::trim).filter(|grade| !grade.is_empty())
    }

    pub(crate) fn example(&self) -> Option<Example> {
        Some(Example::new(self.text.clone(), self.analysis.as_ref()?))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Suggestion {
    /// Spelled as the teacher spells grades.
    pub grade: String,
    /// The same grade as a number, as [`Scale::value`](crate::Scale::value) gives it.
    pub value: f64,
    /// Why a person should read this summary, as a sentence.
    pub caution: Option<String>,
}
