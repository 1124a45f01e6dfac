//! Signs that a text is not an honest summary, or not one that the grader can judge.

use sumlens_estimate::{Inputs, is_english};
use sumlens_metrics::text::Text;

/// The share of repeated words at which the score `shape` warns too.
const REPEATED_FROM: f64 = 0.3;
/// With a smaller share of its tokens credited, a text is padded. About 1% of real summaries are.
const MIN_CREDITED: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Caution {
    Empty,
    Copied,
    Repeated,
    NotEnglish,
    OffTopic,
    Shuffled,
    Padded,
}

impl Caution {
    /// The first that applies, since each can set off those after it.
    pub fn of(text: &Text, inputs: &Inputs, repeated: f64) -> Option<Self> {
        let signs = [
            (Self::Empty, !text.has_words()),
            (Self::Copied, inputs.pasted >= 1.0),
            (Self::NotEnglish, !is_english(text)),
            (Self::OffTopic, inputs.off_topic >= 1.0),
            (Self::Repeated, repeated >= REPEATED_FROM),
            (Self::Shuffled, inputs.shuffled >= 1.0),
            (Self::Padded, (inputs.credited.len() as f64) < MIN_CREDITED * text.terms().len() as f64),
        ];
        signs.into_iter().find(|(_, applies)| *applies).map(|(caution, _)| caution)
    }

    /// Whether the whole text is in doubt, so that its length and its words should not earn a good grade.
    pub fn holds_grade_down(self) -> bool {
        matches!(self, Self::Copied | Self::OffTopic | Self::Shuffled)
    }

    pub fn sentence(self) -> &'static str {
        match self {
            Self::Empty => "It is empty.",
            Self::Copied => "Nearly all of it is copied from the source.",
            Self::Repeated => "Much of it is repeated.",
            Self::NotEnglish => "It seems not to be in English, which the grader was made for.",
            Self::OffTopic => "It may be off topic: few of its words are the source's.",
            Self::Shuffled => "Its words may be out of order, though a very short text can look so too.",
            Self::Padded => "It may be padded: part of it repeats itself or strays from the source.",
        }
    }
}
