//! What cannot be learned from, or read.

use crate::scale::{MAX_MAGNITUDE, are_sound};

/// One for each fold.
pub const MIN_EXAMPLES: usize = 5;
/// The paper trained on 3,935.
pub const MAX_EXAMPLES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the paper's method needs at least {MIN_EXAMPLES} graded summaries, and has {0}")]
    TooFew(usize),
    #[error("the paper's method learns from at most {MAX_EXAMPLES} graded summaries, and has {0}")]
    TooMany(usize),
    #[error("there are {examples} summaries but {grades} grades")]
    Unpaired { examples: usize, grades: usize },
    #[error("each grade must be a number between -{MAX_MAGNITUDE} and {MAX_MAGNITUDE}")]
    BadGrade,
    #[error("all the grades are the same, so there is nothing to learn from them")]
    SameGrades,
    #[error("the paper's method needs a source text with words other than stop words")]
    NoSource,
    #[error("a baseline takes a bag of at most {most} words and bigrams, and this source gives {terms}")]
    LargeBag { terms: usize, most: usize },
    #[error("the saved grader is damaged: its {0} cannot be used")]
    Damaged(&'static str),
}

pub(crate) fn check_grades(examples: usize, grades: &[f64]) -> Result<(), Error> {
    match grades.len() {
        count if count != examples => Err(Error::Unpaired { examples, grades: count }),
        count if count < MIN_EXAMPLES => Err(Error::TooFew(count)),
        count if count > MAX_EXAMPLES => Err(Error::TooMany(count)),
        _ if !are_sound(grades) => Err(Error::BadGrade),
        _ if grades.iter().all(|&grade| grade == grades[0]) => Err(Error::SameGrades),
        _ => Ok(()),
    }
}
