//! What a reader of a result should know.

use serde::{Deserialize, Serialize};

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
