//! What a learner has done in a lesson. Each lesson is a record of the library, under its slug.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use sumlens_formats::saved;
use sumlens_lessons::Lesson;
use sumlens_services::library::{Kind, Record};
use sumlens_services::tab;

const VERSION: u32 = 1;
/// The detail of a finished lesson's record.
const FINISHED: &str = "Finished";

thread_local! {
    /// The JSON that this tab last read or wrote.
    static KNOWN: RefCell<String> = RefCell::default();
}

/// What is still as the lesson gave it is left out, so that a later release can improve that.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    /// The words of the chosen prediction.
    pub prediction: Option<String>,
    /// The texts, as a saved document.
    pub document: Option<String>,
    pub pairs: Option<String>,
    pub is_finished: bool,
}

impl Progress {
    /// `None` if a newer Sumlens saved it, which this one must leave alone.
    pub async fn load(lesson: &Lesson) -> Option<Self> {
        let Ok(Some((_, json))) = tab::open(lesson.slug).await else { return Some(Self::default()) };
        KNOWN.set(json.clone());
        let is_readable =
            |it: &Self| it.version <= VERSION && it.document.iter().all(|it| saved::read(it).is_ok());
        serde_json::from_str(&json).ok().filter(is_readable).map(|it| Self { version: 0, ..it })
    }

    pub fn save(&self, lesson: &Lesson) {
        let detail = if self.is_finished { FINISHED } else { "Begun" };
        let json =
            serde_json::to_string(&Self { version: VERSION, ..self.clone() }).expect("it is plain data");
        tab::save(&Record::new(lesson.slug, Kind::Lesson, &lesson.title, detail), &json, true);
        KNOWN.set(json);
    }
}

pub async fn has_changed_elsewhere(slug: &str) -> bool {
    matches!(tab::open(slug).await, Ok(Some((_, json))) if KNOWN.with_borrow(|known| *known != json))
}

pub fn is_finished(slug: &str, records: &[Record]) -> bool {
    records.iter().any(|it| it.id == slug && it.detail == FINISHED)
}
