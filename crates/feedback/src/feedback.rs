//! What a student is told. Places count UTF-16 units.

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::readability::Readability;
use sumlens_engine::metrics::text::Place;

use crate::structure::Signals;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feedback {
    /// What keeps the summary from being judged at all. It then has one step, and no bands.
    pub obstacle: Option<Obstacle>,
    /// The most useful first.
    pub steps: Vec<Step>,
    /// The main idea first, then the others in the source's order, or the teacher's.
    pub ideas: Vec<Idea>,
    /// They are the program's guesses, not a teacher's.
    pub are_guessed: bool,
    pub lifts: Vec<Lift>,
    /// Shares of the summary's words.
    pub lifted: f64,
    pub quoted: f64,
    /// Names and numbers that the source lacks.
    pub strangers: Vec<Place>,
    pub length: Length,
    pub signals: Vec<Signals>,
    /// `None` if the summary has no words.
    pub readability: Option<Readability>,
    /// Or why there are none, as a sentence.
    pub bands: Result<Bands, String>,
    pub earlier: Option<Progress>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Obstacle {
    NoSource,
    NoSummary,
    Swapped,
    TooFewWords,
    NotEnglish,
    OffTopic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    pub kind: StepKind,
    pub title: String,
    pub hint: String,
    /// The words that it is about.
    pub in_summary: Vec<Place>,
    pub in_source: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum StepKind {
    Obstacle(Obstacle),
    /// By its position in [`Feedback::ideas`].
    Idea(usize),
    Lifted,
    Quoted,
    Capitals,
    Punctuation,
    Repeated,
    Strangers,
    TooShort,
    TooLong,
    Spelling,
    Grammar,
    Pronoun,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Idea {
    pub text: String,
    /// For a teacher's idea, the sentence nearest to it, if any is near.
    pub in_source: Option<Place>,
    /// A few of its words, to hint at it without giving it away.
    pub cues: Vec<String>,
    pub standing: Standing,
    /// It was found by its meaning, where words alone would have missed it.
    #[serde(default)]
    pub by_meaning: bool,
    /// A sentence of the summary that seems to say otherwise, if the idea is not found.
    #[serde(default)]
    pub contradicted_by: Option<Place>,
    /// Most of the sentence that has it is lifted from the source.
    #[serde(default)]
    pub is_copied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Standing {
    /// In this sentence of the summary.
    Found(Place),
    /// The student says that it is in this one.
    Pointed(Place),
    NotFound,
}

impl Idea {
    pub fn in_summary(&self) -> Option<Place> {
        match self.standing {
            Standing::Found(place) | Standing::Pointed(place) => Some(place),
            Standing::NotFound => None,
        }
    }

    pub fn is_covered(&self) -> bool {
        self.in_summary().is_some()
    }

    pub fn is_in_own_words(&self) -> bool {
        self.is_covered() && !self.is_copied
    }
}

/// Words in a row that both texts have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Lift {
    pub in_summary: Place,
    pub in_source: Place,
    /// In tokens.
    pub length: usize,
    pub is_quoted: bool,
}

/// In words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Length {
    pub source: usize,
    pub summary: usize,
    pub least: usize,
    pub most: usize,
    /// A teacher set the range.
    pub is_set: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bands {
    pub content: Band,
    pub wording: Band,
}

/// A third of the rated summaries fall in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Band {
    Low,
    Middle,
    High,
}

/// What is compared between drafts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Progress {
    /// Those that are only copied do not count.
    pub ideas_covered: usize,
    pub lifted: f64,
    pub words: usize,
    /// Of spelling and grammar, once they have been checked.
    pub faults: Option<usize>,
    pub bands: Option<Bands>,
}

impl Feedback {
    pub fn progress(&self) -> Progress {
        Progress {
            ideas_covered: self.ideas.iter().filter(|idea| idea.is_in_own_words()).count(),
            lifted: self.lifted,
            words: self.length.summary,
            faults: self.readability.as_ref().and_then(|it| Some(it.faults.as_ref()?.len())),
            bands: self.bands.as_ref().ok().copied(),
        }
    }
}
