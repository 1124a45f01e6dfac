use serde::{Deserialize, Serialize};

/// Why a score cannot be computed. The message continues "This score …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Undefined {
    #[error("needs a source text")]
    NoSource,
    #[error("needs a recogniser's transcript")]
    NotRecognised,
    /// Released programs name it. It is never given.
    #[error("needs a sound transcript, but in the {0}, {1}")]
    BrokenCue(&'static str, crate::text::transcript::BrokenCue),
    #[error("needs a reference summary")]
    NoReference,
    #[error("needs words in the chosen reference")]
    BlankReference,
    #[error("needs at least one content unit")]
    NoUnits,
    #[error("needs a candidate with words")]
    NoCandidate,
    #[error("needs words other than stop words in the {0}")]
    OnlyStopWords(&'static str),
    #[error("needs a reference that takes some of its words from the source")]
    NothingSelected,
    /// Past the lower limit of a metric whose cost is quadratic.
    #[error("is limited to {0}")]
    TooLong(&'static str),
    /// Something particular to one metric.
    #[error("needs {0}")]
    Unmet(String),
    #[error("needs the model for matching by meaning")]
    NoMeaning,
    #[error("needs the entailment model; without it, only names and numbers are checked")]
    NoEntailment,
}

/// The kind of an [`Undefined`], for programs to compare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum UndefinedCode {
    NoSource,
    NotRecognised,
    BrokenCue,
    NoReference,
    BlankReference,
    NoUnits,
    NoCandidate,
    OnlyStopWords,
    NothingSelected,
    TooLong,
    Unmet,
    NoMeaning,
    NoEntailment,
}

impl Undefined {
    pub fn code(&self) -> UndefinedCode {
        match self {
            Self::NoSource => UndefinedCode::NoSource,
            Self::NotRecognised => UndefinedCode::NotRecognised,
            Self::BrokenCue(..) => UndefinedCode::BrokenCue,
            Self::NoReference => UndefinedCode::NoReference,
            Self::BlankReference => UndefinedCode::BlankReference,
            Self::NoUnits => UndefinedCode::NoUnits,
            Self::NoCandidate => UndefinedCode::NoCandidate,
            Self::OnlyStopWords(..) => UndefinedCode::OnlyStopWords,
            Self::NothingSelected => UndefinedCode::NothingSelected,
            Self::TooLong(..) => UndefinedCode::TooLong,
            Self::Unmet(..) => UndefinedCode::Unmet,
            Self::NoMeaning => UndefinedCode::NoMeaning,
            Self::NoEntailment => UndefinedCode::NoEntailment,
        }
    }

    /// `share` of the words of `text`, such as "the candidate", lie in the source's sentences.
    pub fn not_an_extract(text: &str, share: f64) -> Self {
        Self::Unmet(format!(
            "extracts, but {text} is not one: only {:.0}% of its words are in sentences taken from the source",
            100.0 * share
        ))
    }

    pub fn not_a_compression(text: &str, share: f64) -> Self {
        Self::Unmet(format!(
            "compressions, but {text} is not one: only {:.0}% of its words follow the source",
            100.0 * share
        ))
    }
}
