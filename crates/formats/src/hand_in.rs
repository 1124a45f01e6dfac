//! The file that a student hands in. It holds its task, so that it can be collected with nothing else.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::{Document, saved};

const FORMAT: &str = "sumlens-hand-in";
/// Raise this, and migrate in [`HandIn::read`], when a change would make an older Sumlens lose something.
const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct HandIn {
    pub student: String,
    /// In milliseconds since 1970, by the student's clock.
    pub saved_at: f64,
    /// A saved document, as in the link that set the work.
    pub task: String,
    pub work: Work,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Work {
    Summary {
        first: String,
        last: String,
    },
    /// One for each lesson of the task.
    Lessons(Vec<Attempt>),
    Annotation(Annotation),
}

/// What is still as the lesson gave it is left out, so that a later release can improve that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Attempt {
    /// The words of the chosen prediction.
    pub prediction: Option<String>,
    /// The texts, as a saved document.
    pub document: Option<String>,
    pub pairs: Option<String>,
    pub saw_solution: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Annotation {
    /// For each of [`Document::items`]: 1 for yes and 0 for no, a rating, or the number of the word's unit.
    pub judgements: Vec<Option<usize>>,
    /// Those of the student's units that the candidate expresses.
    pub expressed: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
struct Envelope<H> {
    format: String,
    version: u32,
    hand_in: H,
}

impl HandIn {
    pub fn new(student: String, saved_at: f64, task: &Document, work: Work) -> Self {
        Self { student, saved_at, task: saved::write(task), work }
    }

    pub fn write(&self) -> String {
        let envelope = Envelope { format: FORMAT.into(), version: VERSION, hand_in: self };
        serde_json::to_string(&envelope).expect("a hand-in is plain data")
    }

    /// Whether a file begins as a hand-in or a saved document does. A damaged one is still known by that.
    pub fn is_likely(bytes: &[u8]) -> bool {
        let start = String::from_utf8_lossy(&bytes[..bytes.len().min(60)]);
        start.contains(FORMAT) || start.contains(saved::FORMAT)
    }

    /// A saved document counts as the summary of a student called `name`. The error continues "It …".
    pub fn read(json: &str, name: &str) -> Result<Self, String> {
        let json = json.trim_start_matches('\u{feff}');
        match saved::read(json) {
            Ok(document) => {
                return Ok(Self::new(name.into(), 0.0, &document.handout(), document.summary_work()));
            }
            Err(error) if !json.contains(FORMAT) && error != saved::Error::Foreign => {
                return Err(error.to_string());
            }
            Err(_) if !json.contains(FORMAT) => return Err("is not a hand-in".into()),
            Err(_) => {}
        }
        let damaged = |error| format!("is damaged: {error}");
        match serde_json::from_str::<Envelope<Option<IgnoredAny>>>(json).map_err(damaged)?.version {
            ..=VERSION => serde_json::from_str(json).map(|it: Envelope<Self>| it.hand_in).map_err(damaged),
            newer => {
                Err(format!("was saved by a newer Sumlens (format {newer}; this one reads up to {VERSION})"))
            }
        }
    }
}

impl Document {
    /// The chosen candidate, with the first draft that is known of it.
    pub fn summary_work(&self) -> Work {
        let entry = self.candidate();
        let first = [&entry.review.first_draft, &entry.review.draft].into_iter().find(|it| !it.is_empty());
        Work::Summary { first: first.unwrap_or(&entry.text).to_string(), last: entry.text.to_string() }
    }

    /// Keeps the chosen candidate as its first draft, if it has none.
    pub fn note_first_draft(&mut self) {
        if self.candidate().review.first_draft.is_empty() {
            self.review_mut().first_draft = self.candidate().text.clone();
        }
    }
}
