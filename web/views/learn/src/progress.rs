//! What a learner has done in a lesson or a task. Each is a record of the library, whose id ends its address.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use sumlens_formats::hand_in::{Annotation, Attempt};
use sumlens_formats::saved;
use sumlens_services::browser::is_embedded;
use sumlens_services::library::{Kind, Record};
use sumlens_services::tab;
use yew::prelude::*;

const VERSION: u32 = 1;
/// The detail of a finished lesson's record.
const FINISHED: &str = "Finished";

thread_local! {
    /// The JSON that this tab last read or wrote for the page that it shows.
    static KNOWN: RefCell<String> = RefCell::default();
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    version: u32,
    #[serde(flatten)]
    pub attempt: Attempt,
    pub is_finished: bool,
    /// What a link set, or what a lecturer is setting, as a saved document.
    pub task: Option<String>,
    pub annotation: Annotation,
}

impl Progress {
    /// `None` if a newer Sumlens saved it, which this one must leave alone.
    pub async fn load(id: &str) -> Option<Self> {
        KNOWN.set(stored(id).await.unwrap_or_default());
        Self::peek(id).await
    }

    /// The same for another page than the one that is shown.
    pub async fn peek(id: &str) -> Option<Self> {
        let Some(json) = stored(id).await else { return Some(Self::default()) };
        let is_readable = |it: &Self| {
            it.version <= VERSION
                && it.attempt.document.iter().chain(&it.task).all(|it| saved::read(it).is_ok())
        };
        serde_json::from_str(&json).ok().filter(is_readable).map(|it| Self { version: 0, ..it })
    }

    pub fn with_task(self, task: String) -> Self {
        Self { task: Some(task), ..self }
    }
}

async fn stored(id: &str) -> Option<String> {
    if is_embedded() { None } else { Some(tab::open(id).await.ok()??.1) }
}

/// Saves each change from `saved`, unless that is `None`.
#[hook]
pub fn use_saving(id: &str, title: &str, saved: &Option<Progress>, progress: Progress) {
    let (last, id, title) = (use_mut_ref(|| saved.clone()), id.to_owned(), title.to_owned());
    use_effect_with(progress, move |progress| {
        if is_embedded() || last.borrow().as_ref().is_none_or(|last| last == progress) {
            return;
        }
        last.replace(Some(progress.clone()));
        let json = serde_json::to_string(&Progress { version: VERSION, ..progress.clone() })
            .expect("it is plain data");
        tab::save(
            &Record::new(&id, Kind::Lesson, &title, if progress.is_finished { FINISHED } else { "Begun" }),
            &json,
            true,
        );
        KNOWN.set(json);
    });
}

pub async fn has_changed_elsewhere(id: &str) -> bool {
    stored(id).await.is_some_and(|json| KNOWN.with_borrow(|known| *known != json))
}

pub fn is_finished(id: &str, records: &[Record]) -> bool {
    records.iter().any(|it| it.id == id && it.detail == FINISHED)
}
