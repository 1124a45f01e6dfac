//! Why no grader can be trained, in words for a teacher.

use serde::{Deserialize, Serialize};

/// With fewer, nothing is left to test a grader on.
pub const MIN_GRADES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("The grader needs the source: the text that the students summarised.")]
    NoSource,
    #[error(
        "Grade {more} more {}. The grader needs at least {MIN_GRADES} grades, and does better with 20.{}",
        if *more == 1 { "summary" } else { "summaries" },
        unused(*passed_over, cause)
    )]
    TooFew {
        more: usize,
        /// How many grades could not be used, and why the first could not.
        passed_over: usize,
        cause: String,
    },
    #[error(
        "Every grade so far is {0}, so the grader cannot tell better from worse. Grade a summary that \
         deserves something else."
    )]
    AllEqual(String),
    /// Holds some of the grades, in quotation marks.
    #[error(
        "The grader does not know the order of grades such as {0}. Use numbers or letters, or give your \
         scale from lowest to highest, as in \"fail, pass, merit\"."
    )]
    UnreadableScale(String),
    #[error(
        "The scale {0}. List the grades from lowest to highest, as in \"fail, pass, merit\", or give a \
         range, as in \"1-9\"."
    )]
    BadOrder(String),
    /// The source is past its limit, or the paper's method refuses the task.
    #[error("The grader cannot be trained: {0}.")]
    Refused(String),
}

fn unused(count: usize, cause: &str) -> String {
    match count {
        0 => String::new(),
        1 => format!(" One grade was passed over: {cause}"),
        _ => format!(" {count} grades were passed over. The first: {cause}"),
    }
}
