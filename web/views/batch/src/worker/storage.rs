//! Keeps the batch, and any preview, as one record of the library.

use futures::lock::Mutex;
use js_sys::Uint8Array;
use sumlens_batch::{Class, Scores, Work, saved};
use sumlens_services::library::{self, Kind, Record, Written};
use sumlens_services::site::release;
use sumlens_state::numbers::counted;
use wasm_bindgen::JsValue;

use super::draft::Draft;
use super::{BatchWorker, NamedBatch, download as files, fail, report, tell, with};
use crate::messages::{SaveError, Update, unexported_grades};

/// The names of a record's parts, which docs/formats.md describes.
const PARTS: [&str; 7] = ["table", "work", "exported", "results", "preview", "preview-files", "preview-plan"];

/// Held while a save lasts, so that each builds on the one before.
static SAVING: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy)]
pub enum Part {
    /// With all else.
    Table,
    Work,
    Results,
    /// With its plan.
    Preview,
    PreviewPlan,
}

#[derive(Default)]
pub struct Storage {
    /// Of the record. It is empty until there is something to keep.
    id: String,
    /// The teacher's work as it was when it was last in a file.
    pub exported: Work,
    /// By [`Part`].
    is_unsaved: [bool; 5],
    /// The last save of the user's work failed, so what is stored may be of another table.
    is_behind: bool,
    /// The id of a record that could not be read.
    unreadable: String,
}

impl Storage {
    pub fn mark(&mut self, part: Part) {
        self.is_unsaved[part as usize] = true;
    }

    /// Goes on in this record, and leaves the last as it is.
    pub fn move_to(&mut self, id: String) {
        report(Update::Record(id.clone()));
        self.id = id;
        self.mark(Part::Table);
    }
}

impl BatchWorker {
    /// How many rows have a grade or a decision that is in no file.
    pub(super) fn unexported(&self) -> usize {
        let (Some(work), exported) = (self.batch().map(|it| &it.work), &self.storage.exported) else {
            return 0;
        };
        let is_graded = |row: &usize| work.grades.get(row) != exported.grades.get(row);
        let is_decided =
            |row: &&usize| !is_graded(row) && work.overrides.get(row) != exported.overrides.get(row);
        work.grades.keys().filter(|row| is_graded(row)).count()
            + work.overrides.keys().filter(is_decided).count()
    }

    /// Leaves the batch in the library, unless that would lose grades that could not be saved.
    pub(super) fn leave(&mut self) -> bool {
        let would_lose = self.storage.is_behind && self.unexported() > 0;
        if would_lose {
            fail("Your latest grades could not be saved in this browser. Export them first.");
            report(Update::Record(self.storage.id.clone()));
        } else {
            self.close();
        }
        !would_lose
    }

    fn close(&mut self) {
        self.preview(None);
        self.hold(None, false);
        self.storage = Storage::default();
        report(Update::SaveError(None));
        report(Update::Record(String::new()));
    }

    fn close_deleted(&mut self) {
        self.close();
        tell("The batch that was open here has been deleted.".into());
    }

    fn record(&self) -> Option<Record> {
        let (title, detail) = match (&self.held, self.unexported()) {
            (Some(held), 0) => (&held.name, counted(held.batch.count(), "summary")),
            (Some(held), rows) => (
                &held.name,
                format!("{} · {}", counted(held.batch.count(), "summary"), unexported_grades(rows)),
            ),
            (None, _) => (&self.draft.as_ref()?.name, "Not scored yet".into()),
        };
        Some(Record::new(&self.storage.id, Kind::Batch, title, &detail))
    }

    /// The parts to write, and whether they count as a change. A preview of a batch that exists does not.
    fn changes(&mut self) -> (Vec<(&'static str, JsValue)>, bool) {
        let [table, work, results, preview, plan] = std::mem::take(&mut self.storage.is_unsaved);
        let (all, held, draft) = (table || self.storage.is_behind, self.held.as_ref(), self.draft.as_ref());
        let bytes =
            |bytes: Option<Vec<u8>>| bytes.map(|it| Uint8Array::from(&it[..]).into()).unwrap_or_default();
        let results_of =
            |it: &NamedBatch| postcard::to_allocvec(&(release(), &it.batch.scores, &it.batch.class)).ok();
        let parts: [(bool, &dyn Fn() -> JsValue); 7] = [
            (table, &|| bytes(held.map(|it| saved::write_table(&it.batch)))),
            (work, &|| bytes(held.map(|it| saved::write_work(&it.batch, &it.name)))),
            (work, &|| bytes(serde_json::to_vec(&self.storage.exported).ok())),
            (results, &|| bytes(held.and_then(results_of))),
            (preview, &|| bytes(draft.map(Draft::write))),
            (preview, &|| draft.map(Draft::file_contents).unwrap_or_default()),
            (preview || plan, &|| bytes(draft.map(Draft::write_plan))),
        ];
        let changed = PARTS.into_iter().zip(parts).filter(|(_, (is_changed, _))| all || *is_changed);
        let changed = changed.map(|(name, (_, content))| (name, content())).collect();
        (changed, all || work || (held.is_none() && (preview || plan)))
    }
}

fn bytes_of(part: &JsValue) -> Vec<u8> {
    if part.is_undefined() { Vec::new() } else { Uint8Array::new(part).to_vec() }
}

/// Opens a record in place of the present one, and returns whether that was left.
pub async fn load(id: String, is_paused: bool) -> bool {
    let found = library::read(&id, &PARTS).await;
    with(|worker| {
        if id == worker.storage.id {
            worker.close();
        } else if !worker.leave() {
            return false;
        }
        match found.map(|found| found.map(|(record, parts)| unpack(record, &parts))) {
            Ok(Some(Ok((held, exported, draft)))) => {
                worker.storage.exported = exported;
                worker.hold(held, is_paused);
                worker.preview(draft);
                worker.storage.move_to(id);
                worker.storage.is_unsaved = Default::default();
            }
            Ok(Some(Err(error))) => {
                worker.storage.unreadable = id;
                report(Update::SaveError(Some(SaveError::Unreadable(error.to_string()))));
            }
            Ok(None) => {}
            Err(_) => report(Update::SaveError(Some(SaveError::Unavailable))),
        }
        true
    })
}

fn unpack(
    record: Record,
    parts: &[JsValue],
) -> Result<(Option<NamedBatch>, Work, Option<Draft>), saved::Error> {
    let [table, work, exported, results, preview, files, plan] = parts else {
        unreachable!("there are seven")
    };
    let mut held = None;
    if !table.is_undefined() || !work.is_undefined() {
        let (mut batch, _) = saved::read(&bytes_of(table), &bytes_of(work))?;
        if let Ok((writer, rest)) = postcard::take_from_bytes::<&str>(&bytes_of(results))
            && writer == release()
            && let Ok(results) = postcard::from_bytes::<(Scores, Option<Class>)>(rest)
        {
            (batch.scores, batch.class) = results;
        }
        held = Some(NamedBatch { batch, name: record.label().into() });
    }
    let draft = (!preview.is_undefined())
        .then(|| Draft::read(&bytes_of(preview), files, &bytes_of(plan), held.as_ref()));
    Ok((held, serde_json::from_slice(&bytes_of(exported)).unwrap_or_default(), draft.transpose()?))
}

/// Follows a change of name, or a deletion, that was made in the list of saved work.
pub async fn refresh() {
    let _turn = SAVING.lock().await;
    let Ok(found) = library::read(&with(|worker| worker.storage.id.clone()), &[]).await else { return };
    with(|worker| match (found, &mut worker.held) {
        (Some((record, _)), Some(held)) if held.name != record.label() => {
            held.name = record.label().into();
            worker.publish();
        }
        (None, _) if !worker.storage.id.is_empty() && !worker.storage.is_behind => worker.close_deleted(),
        _ => {}
    })
}

/// An example has one record, so that starting it again returns to the grades given in it.
pub async fn load_example(is_class: bool) {
    let id = if is_class { "example-class" } else { "example-systems" };
    if load(id.into(), false).await && with(|worker| worker.held.is_none()) {
        with(|worker| {
            worker.start_example(is_class);
            _ = worker.storage.unreadable.is_empty().then(|| worker.storage.move_to(id.into()));
        });
    }
}

/// The table and the work of a record that could not be read, a line each.
pub async fn download() {
    match library::read(&with(|worker| worker.storage.unreadable.clone()), &PARTS[..2]).await {
        Ok(Some((_, parts))) => {
            let lines: Vec<_> = parts.iter().map(bytes_of).filter(|line| !line.is_empty()).collect();
            files::send("sumlens-batch.jsonl".into(), &lines.join(&b'\n'));
        }
        _ => fail("That batch is no longer in this browser."),
    }
}

/// Writes what is unsaved. What fails is tried again, whole, with the next change.
pub async fn save() {
    let _turn = SAVING.lock().await;
    let (record, id) = with(|worker| {
        if worker.storage.id.is_empty() && worker.record().is_some() {
            worker.storage.move_to(library::new_id());
        }
        (worker.record(), worker.storage.id.clone())
    });
    let Some(record) = record else {
        // A preview was cancelled.
        if !id.is_empty() {
            with(BatchWorker::close);
            _ = library::remove(&id).await;
        }
        return;
    };
    if with(|worker| !worker.storage.is_unsaved.contains(&true)) {
        return;
    }
    let (parts, is_change) = with(BatchWorker::changes);
    let outcome = library::write(&id, is_change.then_some(&record), &parts).await;
    with(|worker| {
        let failure = match outcome {
            _ if !is_change || worker.storage.id != id => return,
            Ok(Written::Gone) => return worker.close_deleted(),
            Ok(Written::Saved) => None,
            Ok(Written::Conflict) => Some(SaveError::OtherTab),
            Err(_) => Some(SaveError::Unavailable),
        };
        worker.storage.is_behind = failure.is_some();
        report(Update::SaveError(failure));
    })
}
