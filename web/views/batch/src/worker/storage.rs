//! Keeps the batch in IndexedDB, and never overwrites what it has not read.

use js_sys::{Math, Uint8Array};
use rexie::{ObjectStore, Rexie, TransactionMode};
use sumlens_batch::{Class, Scores, saved};
use sumlens_services::site::release;
use wasm_bindgen::JsValue;

use super::{BatchWorker, NamedBatch, download as files, report, with};
use crate::messages::{SaveError, Update};

const DATABASE: &str = "sumlens-batch";
const PARTS: &str = "parts";
/// A random number that changes whenever the table or the work does.
const REVISION: &str = "revision";
const TABLE: &str = "table";
const WORK: &str = "work";
/// Scores and reviews. Only the build that wrote them reads them; any other works them out again.
const RESULTS: &str = "results";

#[derive(Clone, Copy)]
pub enum Part {
    /// With all else.
    Table,
    Work,
    Results,
}

#[derive(Default)]
pub struct Storage {
    /// By [`Part`].
    is_unsaved: [bool; 3],
    /// The revision that this tab last read or wrote.
    known: Option<f64>,
    /// Stored work that could not be read stays until the user gives it up.
    is_unreadable: bool,
    /// The last save of the user's work failed, so what is stored may be of another table.
    is_behind: bool,
    is_forced: bool,
    is_saving: bool,
}

/// `None` removes a part.
type Changes = Vec<(&'static str, Option<Vec<u8>>)>;

impl Storage {
    pub fn mark(&mut self, part: Part) {
        self.is_unsaved[part as usize] = true;
    }

    pub fn overwrite(&mut self) {
        (self.is_forced, self.is_unreadable) = (true, false);
        self.mark(Part::Table);
    }
}

impl BatchWorker {
    fn changes(&mut self) -> Changes {
        let [table, work, results] = std::mem::take(&mut self.storage.is_unsaved);
        let table = table || self.storage.is_behind;
        let of_held = |write: fn(&NamedBatch) -> Vec<u8>| self.held.as_ref().map(write);
        let mut changes = Changes::new();
        changes.extend(table.then(|| (TABLE, of_held(|held| saved::write_table(&held.batch)))));
        changes.extend(
            (table || work).then(|| (WORK, of_held(|held| saved::write_work(&held.batch, &held.name)))),
        );
        changes.extend((table || results).then(|| {
            let pack = |held: &NamedBatch| {
                postcard::to_allocvec(&(release(), &held.batch.scores, &held.batch.class))
            };
            (RESULTS, self.held.as_ref().and_then(|held| pack(held).ok()))
        }));
        changes
    }
}

async fn database() -> rexie::Result<Rexie> {
    Rexie::builder(DATABASE).version(1).add_object_store(ObjectStore::new(PARTS)).build().await
}

/// The revision, then the table, the work and the results.
async fn stored() -> rexie::Result<(Option<f64>, Vec<Option<Vec<u8>>>)> {
    let database = database().await?;
    let parts = database.transaction(&[PARTS], TransactionMode::ReadOnly)?.store(PARTS)?;
    let (revision, mut all) = (parts.get(REVISION.into()).await?.and_then(|it| it.as_f64()), Vec::new());
    for key in [TABLE, WORK, RESULTS] {
        all.push(parts.get(key.into()).await?.map(|bytes| Uint8Array::new(&bytes).to_vec()));
    }
    database.close();
    Ok((revision, all))
}

pub async fn load(is_paused: bool) {
    let (revision, held) = match stored().await {
        Ok((revision, parts)) => {
            (revision, unpack(&parts).map_err(|error| SaveError::Unreadable(error.to_string())))
        }
        Err(_) => (None, Err(SaveError::Unavailable)),
    };
    report(Update::SaveError(held.as_ref().err().cloned()));
    with(|worker| {
        let is_unreadable = matches!(held, Err(SaveError::Unreadable(_)));
        worker.storage = Storage { known: revision, is_unreadable, ..Storage::default() };
        worker.preview(None);
        worker.hold(held.ok().flatten(), is_paused);
    });
}

fn unpack(parts: &[Option<Vec<u8>>]) -> Result<Option<NamedBatch>, saved::Error> {
    if parts[..2].iter().all(Option::is_none) {
        return Ok(None);
    }
    let part = |at: usize| parts[at].as_deref().unwrap_or_default();
    let (mut batch, name) = saved::read(part(0), part(1))?;
    if let Ok((writer, rest)) = postcard::take_from_bytes::<&str>(part(2))
        && writer == release()
        && let Ok(results) = postcard::from_bytes::<(Scores, Option<Class>)>(rest)
    {
        (batch.scores, batch.class) = results;
    }
    Ok(Some(NamedBatch { batch, name }))
}

/// The table and the work, a line each.
pub async fn download() {
    match stored().await {
        Ok((_, parts)) => {
            let lines: Vec<_> = parts.into_iter().take(2).flatten().collect();
            files::send("sumlens-batch.jsonl".into(), &lines.join(&b'\n'));
        }
        Err(_) => report(Update::SaveError(Some(SaveError::Unavailable))),
    }
}

/// Writes what is unsaved. What fails is tried again, whole, with the next change.
pub async fn save() {
    let is_due = |storage: &Storage| {
        !storage.is_saving && !storage.is_unreadable && storage.is_unsaved.contains(&true)
    };
    while with(|worker| is_due(&worker.storage)) {
        let (changes, expected) = with(|worker| {
            worker.storage.is_saving = true;
            (
                worker.changes(),
                (!std::mem::take(&mut worker.storage.is_forced)).then_some(worker.storage.known),
            )
        });
        let is_users = changes.iter().any(|(key, _)| *key != RESULTS);
        let outcome = write(changes, expected, is_users).await.unwrap_or(Err(SaveError::Unavailable));
        with(|worker| {
            worker.storage.is_saving = false;
            worker.storage.known = outcome.clone().unwrap_or(worker.storage.known);
            worker.storage.is_behind = if is_users { outcome.is_err() } else { worker.storage.is_behind };
        });
        if is_users {
            report(Update::SaveError(outcome.err()));
        }
    }
}

/// Writes all or nothing, if the stored revision is the `expected` one or none is expected. Returns the
/// revision afterwards.
async fn write(
    changes: Changes,
    expected: Option<Option<f64>>,
    is_new_revision: bool,
) -> rexie::Result<Result<Option<f64>, SaveError>> {
    let database = database().await?;
    let transaction = database.transaction(&[PARTS], TransactionMode::ReadWrite)?;
    let parts = transaction.store(PARTS)?;
    let mut revision = parts.get(REVISION.into()).await?.and_then(|it| it.as_f64());
    if expected.is_some_and(|expected| expected != revision) {
        database.close();
        return Ok(Err(SaveError::OtherTab));
    }
    for (key, bytes) in changes {
        match bytes {
            Some(bytes) => _ = parts.put(&Uint8Array::from(&bytes[..]), Some(&key.into())).await?,
            None => parts.delete(key.into()).await?,
        }
    }
    if is_new_revision {
        revision = Some(Math::random());
        parts.put(&JsValue::from(revision), Some(&REVISION.into())).await?;
    }
    let is_committed = transaction.done().await?.is_committed();
    database.close();
    Ok(if is_committed { Ok(revision) } else { Err(SaveError::Unavailable) })
}
