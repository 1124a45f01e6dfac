use std::fmt;

use serde::{Deserialize, Serialize};

/// One of a request's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    Source,
    /// By its position in the request, from 0.
    Reference(usize),
    Candidate,
    /// A speech recogniser's transcript of the source.
    Recognised,
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Source => out.write_str("The source"),
            Self::Reference(position) => write!(out, "Reference {}", position + 1),
            Self::Candidate => out.write_str("The candidate"),
            Self::Recognised => out.write_str("The recogniser's transcript"),
        }
    }
}

/// Why a whole request is refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("{0}")]
    Invalid(String),
    #[error("{input} has {size}; the limit is {limit}.")]
    TooLarge { input: Input, size: String, limit: String },
    /// [Deferred](crate::Models::deferred) models lack some outputs.
    #[error("The model has yet to read some of the text.")]
    AwaitingModel,
}
