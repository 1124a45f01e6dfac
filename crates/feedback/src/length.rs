//! How long a summary is, and should be.

use serde::{Deserialize, Serialize};

use crate::Assignment;

/// A shorter summary is not judged.
pub(crate) const MIN_WORDS: usize = 5;

/// In words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Length {
    pub source: usize,
    pub summary: usize,
    /// An end that the teacher left open is the usual one here.
    pub least: usize,
    pub most: usize,
    /// A teacher set either end.
    pub is_set: bool,
    /// Whether they set the least, and the most.
    #[serde(default)]
    pub ends_set: [bool; 2],
}

impl Length {
    /// Unless a teacher says otherwise, from a twelfth of the source to a half.
    pub(crate) fn new(source: usize, summary: usize, assignment: &Assignment) -> Self {
        let [least, most] =
            [assignment.least_words, assignment.most_words].map(|words| words.map(|it| it as usize));
        let usual = (source / 12).clamp(MIN_WORDS, 60).next_multiple_of(5);
        let low = least.unwrap_or(usual.min(most.map_or(usual, |most| most / 2)));
        let high = most.unwrap_or((source / 2).next_multiple_of(10).max(2 * low).max(20));
        let ends_set = [least.is_some(), most.is_some()];
        Self {
            source,
            summary,
            least: low.min(high),
            most: high.max(low),
            is_set: ends_set != [false; 2],
            ends_set,
        }
    }

    /// The usual length is only advice, so three quarters of it will do.
    pub fn is_too_short(self) -> bool {
        match self.ends_set {
            [true, _] => self.summary < self.least,
            [false, true] => false,
            [false, false] => 4 * self.summary < 3 * self.least,
        }
    }

    pub fn is_too_long(self) -> bool {
        self.summary > self.most && self.ends_set != [true, false]
    }

    /// The length to aim for, as a sentence.
    pub fn aim(self) -> String {
        let Self { least, most, .. } = self;
        match self.ends_set {
            [true, true] if least == most => format!("Your task asks for {least} words."),
            [true, true] => format!("Your task asks for {least} to {most} words."),
            [true, false] => format!("Your task asks for at least {least} words."),
            [false, true] => format!("Your task asks for at most {most} words."),
            [false, false] => format!("For this source, try {least} to {most} words."),
        }
    }
}
