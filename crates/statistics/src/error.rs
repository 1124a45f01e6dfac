//! Why a result is undefined.

use serde::{Deserialize, Serialize};

use crate::{MAX_LEVELS, MAX_SYSTEMS};

/// It displays as a clause in plain words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("a comparison needs two different systems")]
    NotTwoSystems,
    #[error("no document has a score from both {0} and {1}")]
    NoSharedDocuments(String, String),
    #[error("there are {0} systems, and the limit is {MAX_SYSTEMS}; is the right column chosen?")]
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
    #[error("the factors other than {largest} have {levels} levels together, and the limit is {MAX_LEVELS}")]
    TooManyLevels { largest: String, levels: usize },
    #[error("{0} cannot be tested against {1}: fewer than two documents have a score from both")]
    TooFewToJudge(String, String),
}
