//! The choices that the paper compares.

use serde::{Deserialize, Serialize};

/// The default is the simplest of those that tie in cross-validation; see docs/paper-grader.md.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Config {
    /// Replaces each misspelled word with its first suggestion.
    pub spelling: bool,
    /// Replaces each pronoun with the first mention of what it stands for.
    pub pronouns: bool,
    /// Counts a word also as each word of the source that Lesk finds the same.
    pub lesk: bool,
    /// Adds the source's pairs of adjacent words to the bag.
    pub bigrams: bool,
    pub binary_classifier: BinaryClassifier,
    pub final_classifier: FinalClassifier,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            spelling: true,
            pronouns: true,
            lesk: true,
            bigrams: false,
            binary_classifier: BinaryClassifier::NaiveBayes,
            final_classifier: FinalClassifier::Network,
        }
    }
}

/// What tells the summaries above a threshold from those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BinaryClassifier {
    /// Multinomial, on counts.
    NaiveBayes,
    /// Linear, on TF-IDF weights.
    Svm,
}

/// What turns the first stage's outputs and the text features into a grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FinalClassifier {
    Network,
    /// The mean grade of the three nearest examples.
    Neighbours,
}
