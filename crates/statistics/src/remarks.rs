//! Errors, warnings, and numbers as they stand in sentences.

use serde::{Deserialize, Serialize};

use crate::{MOST_LEVELS, MOST_SYSTEMS, SIGNIFICANCE};

/// Why a result is undefined. It displays as a clause in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a comparison needs two different systems")]
    NotTwoSystems,
    #[error("no document has a score from both {0} and {1}")]
    NoSharedDocuments(String, String),
    #[error("there are {0} systems, and the limit is {MOST_SYSTEMS}; is the right column chosen?")]
    TooManySystems(usize),
    #[error(
        "{systems} systems times {documents} documents pass the limit of {limit}; \
         does each document have the same name under every system?"
    )]
    TooManyScores { systems: usize, documents: usize, limit: usize },
    #[error("{factor} is given for {levels} scores, but there are {values}")]
    UnequalLengths { factor: String, levels: usize, values: usize },
    #[error("one of the scores is not a number, or is too large")]
    UnusableValue,
    #[error("an analysis of variance needs at least two systems, documents or writers")]
    NoFactors,
    #[error("the scores do not vary, so there is nothing to explain")]
    NoVariation,
    #[error("there are too few scores to tell the factors from chance: each needs several for a level")]
    NoResidual,
    #[error("the factors other than {largest} have {levels} levels together, and the limit is {MOST_LEVELS}")]
    TooManyLevels { largest: String, levels: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Warning {
    pub code: WarningCode,
    pub message: String,
}

impl Warning {
    pub fn new(code: WarningCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WarningCode {
    FewDocuments,
    FewSystems,
    TestsDisagree,
    /// Rows of a table could not be read.
    SkippedRows,
    /// Some documents lack a number.
    LeftOut,
    /// A system has several scores for one document.
    Averaged,
    /// The systems' means are not over the same documents.
    UnequalDocuments,
    /// Two names are probably two spellings of one.
    SimilarNames,
    /// Some rows name a writer and others do not.
    UnnamedWriter,
}

/// Fewer documents than this draw a warning.
pub(crate) const ENOUGH_DOCUMENTS: usize = 30;

/// "p = 0.032" or "p < 0.001", with more digits where rounding would hide the side of 0.05.
pub fn p_value_text(p: f64) -> String {
    if !(0.0..=1.0).contains(&p) {
        return "p is undefined".into();
    }
    if p < 0.001 {
        return "p < 0.001".into();
    }
    let shows_side = |&decimals: &usize| SIGNIFICANCE - p > 0.5 * libm::pow(10.0, -(decimals as f64));
    match (3..=6).find(|decimals| p >= SIGNIFICANCE || shows_side(decimals)) {
        Some(decimals) => format!("p = {p:.decimals$}"),
        None => format!("p < {SIGNIFICANCE}"),
    }
}

/// Three significant digits, and every digit before the point.
pub(crate) fn figure(value: f64) -> String {
    if value.abs() < 1e-12 {
        return "0".into();
    }
    let decimals = (2.0 - libm::log10(value.abs()).floor()).max(0.0) as usize;
    format!("{value:.decimals$}")
}

/// "1 document" or "2 documents".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
