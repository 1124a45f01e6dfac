//! The state that the page starts in: what this tab showed last, or else what any tab did.

use sumlens_formats::{Document, saved};
use sumlens_services::library::{self, Kind, Record, Unavailable};
use sumlens_services::{browser, tab};
use sumlens_state::records::{describe, fingerprint, load, origin_of_assignment};
use sumlens_state::{Action, Route, State, Work, examples, is_own};

use crate::autosave::{DOCUMENT, OWN_SETTINGS};

pub async fn first_state() -> State {
    if browser::is_embedded() {
        let mut state = State::new(examples::all()[0].document.clone().into());
        state.route = Route::current();
        return state;
    }
    let unmoved = match tab::released_autosave(false) {
        Some(json) => migrate(&json).await.err().and_then(|_| saved::read(&json).ok()),
        None => None,
    };
    let shown = match tab::recall(DOCUMENT) {
        nothing if nothing.is_empty() => Ok(unmoved.map(Work::from)),
        json if json.starts_with('{') => Ok(saved::read(&json).ok().map(Work::from)),
        id => load(&id).await,
    };
    let example = || examples::all()[0].document.clone().into();
    let mut state = State::new(shown.clone().ok().flatten().unwrap_or_else(example));
    (state.route, state.id_prefix) = (Route::current(), library::new_id());
    state.own_settings = serde_json::from_str(&tab::recall(OWN_SETTINGS)).unwrap_or_default();
    tab::show(state.filing.id.as_deref().unwrap_or_default());
    if let Err(problem) = shown {
        state.apply(Action::Fail(problem));
    } else if tab::was_wiped() {
        state.apply(Action::Notify("All work is wiped from this browser.".into()));
    }
    state
}

/// Earlier releases kept one document, with a pile of those before it. Each becomes a record, whose id comes from its
/// content, so that moving it twice makes no copy. What cannot be read is moved as it is.
async fn migrate(json: &str) -> Result<(), Unavailable> {
    let shown = match saved::read_with_earlier(json) {
        Ok((document, earlier)) => {
            for document in earlier.iter().rev() {
                file(document).await?;
            }
            if is_own(&document) { file(&document).await? } else { saved::write(&document) }
        }
        Err(_) => {
            put(
                Record::new(&fingerprint(json), Kind::Document, "An autosave that could not be read", ""),
                json,
            )
            .await?
        }
    };
    tab::remember(DOCUMENT, &shown, false);
    tab::released_autosave(true);
    Ok(())
}

async fn file(document: &Document) -> Result<String, Unavailable> {
    let json = saved::write(document);
    let mut record = describe(&fingerprint(&json), document);
    // It may be the draft for a teacher's link.
    if document.references.iter().all(|it| it.text.is_empty()) {
        record.origin = origin_of_assignment(document);
    }
    put(record, &json).await
}

async fn put(record: Record, content: &str) -> Result<String, Unavailable> {
    library::write(&record.id, Some(&record), &[("content", content.into())]).await.map(|_| record.id)
}
