//! What a student is told. Places count UTF-16 units.

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::readability::Readability;
use sumlens_engine::metrics::text::{Language, Place};

use crate::Length;
use crate::structure::Signals;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Feedback {
    /// What keeps the summary from being judged at all. It then has one step, and no bands.
    pub obstacle: Option<Obstacle>,
    /// The most useful first.
    pub steps: Vec<Step>,
    /// No step is left. That says nothing of what is `unchecked`.
    #[serde(default)]
    pub is_ready: bool,
    /// Sentences that name the checks which it passed. It may be empty.
    #[serde(default)]
    pub praise: String,
    /// Sentences on what was not checked, apart from spelling that has not been analysed. It may be empty.
    #[serde(default)]
    pub unchecked: String,
    /// The entailment model has read every claim.
    #[serde(default)]
    pub are_claims_checked: bool,
    /// The surest first.
    #[serde(default)]
    pub contradictions: Vec<Contradiction>,
    /// That of the source.
    #[serde(default)]
    pub language: Language,
    /// The source's sections, in order.
    #[serde(default)]
    pub map: Vec<Section>,
    /// Those parts of the question that could be checked.
    #[serde(default)]
    pub parts: Vec<QuestionPart>,
    /// A teacher's, the heaviest first; or the marked sentences; or guesses, which no step is about.
    pub ideas: Vec<Idea>,
    /// They are the program's guesses, not a teacher's.
    pub are_guessed: bool,
    /// They are the sentences that the student marked.
    #[serde(default)]
    pub are_marked: bool,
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
    /// Or, where the source is in another language, not in that one.
    NotEnglish,
    OffTopic,
    WordList,
}

/// A claim of the summary, and the passage that seems to say otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contradiction {
    pub in_summary: Place,
    pub in_source: Place,
}

/// A paragraph of the source, or a stretch about one thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SourceSection"))]
#[non_exhaustive]
pub struct Section {
    pub in_source: Place,
    /// Such as "paragraph 2".
    pub position: String,
    /// Its first words, in quotation marks.
    pub opening: String,
    /// Of the source's words.
    pub share: f64,
    /// Whether the summary draws on it. It is never `copied`.
    pub state: IdeaState,
    /// The sentences that do.
    pub in_summary: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct QuestionPart {
    pub wording: String,
    pub asks_evidence: bool,
    /// The section that answers it best.
    pub in_source: Option<Place>,
    /// It is, or may be.
    pub is_answered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum IdeaState {
    Found,
    /// Found, in the words of the source or of the teacher.
    Copied,
    /// A sentence comes near, or only the student says that it is there.
    Unsure,
    Missing,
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
    Contradicted,
    /// A part of the question.
    Unanswered,
    /// An idea that a sentence comes near, by its position.
    Unsure(usize),
    /// A large part of the source.
    Skipped,
    MaybeSkipped,
    /// A sentence that seems to be about something else.
    Unrelated,
    /// A teacher's ideas, word for word.
    Pasted,
    WordList,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Idea {
    pub text: String,
    /// What a student is shown in its place, unless it is empty.
    #[serde(default)]
    pub hint: String,
    /// In the list as it was given.
    #[serde(default)]
    pub position: usize,
    /// For a teacher's idea, the passage nearest to it, if any is near.
    pub in_source: Option<Place>,
    /// Two of its words.
    pub cues: Vec<String>,
    pub standing: Standing,
    /// That of its best match, from 0 to 1.
    #[serde(default)]
    pub confidence: f64,
    /// If it is not found, a sentence that may have it.
    #[serde(default)]
    pub nearest: Option<Place>,
    /// It was found by its meaning, where words alone would have missed it.
    #[serde(default)]
    pub by_meaning: bool,
    /// A sentence of the summary that seems to say otherwise, if the idea is not found.
    #[serde(default)]
    pub contradicted_by: Option<Place>,
    /// Most of the sentence that has it is lifted from the source, or from the idea itself.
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
    /// What a student may read of it.
    pub fn shown(&self) -> &str {
        if self.hint.is_empty() { &self.text } else { &self.hint }
    }

    pub fn state(&self) -> IdeaState {
        match self.standing {
            _ if self.is_copied => IdeaState::Copied,
            Standing::Found(_) => IdeaState::Found,
            Standing::NotFound if self.nearest.is_none() => IdeaState::Missing,
            Standing::NotFound | Standing::Pointed(_) => IdeaState::Unsure,
        }
    }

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
    /// The tokens that are the same.
    pub length: usize,
    pub is_quoted: bool,
    /// A few words are swapped, added or left out.
    #[serde(default)]
    pub is_altered: bool,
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
    /// Those that are only copied, or pointed at, do not count.
    pub ideas_covered: usize,
    #[serde(default)]
    pub sections_drawn_on: usize,
    pub lifted: f64,
    pub words: usize,
    /// Of spelling and grammar, once they have been checked.
    pub faults: Option<usize>,
    pub bands: Option<Bands>,
}

impl Feedback {
    /// The ideas that a person chose, and a student is told of.
    pub fn listed_ideas(&self) -> &[Idea] {
        if self.are_guessed { &[] } else { &self.ideas }
    }

    pub fn progress(&self) -> Progress {
        Progress {
            ideas_covered: self.ideas.iter().filter(|idea| idea.state() == IdeaState::Found).count(),
            sections_drawn_on: self.map.iter().filter(|it| it.state == IdeaState::Found).count(),
            lifted: self.lifted,
            words: self.length.summary,
            faults: self.readability.as_ref().and_then(|it| Some(it.faults.as_ref()?.len())),
            bands: self.bands.as_ref().ok().copied(),
        }
    }
}
