//! A table that is being previewed. The present batch stays as it is until this one is started.

use std::rc::Rc;
use std::sync::Arc;

use sumlens_batch::{Batch, Plan, Work};
use sumlens_formats::{ideas, saved};
use sumlens_tables::limits::{MAX_FILE_BYTES, MAX_UNPACKED_BYTES};
use sumlens_tables::{File, Format, Options, Role, Table, read, read_pasted};

use super::listing::clipped;
use super::{BatchWorker, NamedBatch, fail, report, with};
use crate::messages::{Preview, Sample, Update};

/// About how much memory a table takes for each byte of its files.
const MEMORY_PER_FILE_BYTE: usize = 6;
const ROWS_SHOWN: usize = 5;
const FAULTS_SHOWN: usize = 100;
const CLASS_IDEAS: &str = "Planting trees cools cities (2)
Roads give off heat at night
It is dangerous for old people and babies
Trees give shade
Leaves release water
Young trees are expensive";

enum Origin {
    Files(Vec<File>),
    Pasted(String),
    /// The present batch's table or an example's, which has no file to read again.
    Current,
}

pub struct Draft {
    pub name: String,
    origin: Origin,
    options: Options,
    pub table: Result<Arc<Table>, String>,
    /// The sheets of the last reading that worked, so that a bad choice of sheet can be taken back.
    sheets: Vec<String>,
    plan: Plan,
    pub is_revision: bool,
}

/// Reads the files that the user chose, after any that are being previewed.
pub async fn open(chosen: Vec<web_sys::File>, plan: Option<Plan>) {
    report(Update::Reading(true));
    let has_draft = plan.is_some();
    let bytes = with(|worker| worker.draft.as_ref().filter(|_| has_draft).map_or(0, Draft::bytes));
    match bytes_of(chosen, bytes).await {
        Ok(mut files) => with(|worker| {
            if let Some(Draft { origin: Origin::Files(earlier), .. }) =
                worker.draft.take().filter(|_| has_draft)
            {
                files.splice(0..0, earlier);
            }
            worker.preview(Some(Draft::of_files(files, plan)));
        }),
        Err(problem) => fail(problem),
    }
    report(Update::Reading(false));
}

async fn bytes_of(chosen: Vec<web_sys::File>, mut bytes: usize) -> Result<Vec<File>, String> {
    const MB: usize = sumlens_engine::limits::MB;
    for file in &chosen {
        if file.size() > MAX_FILE_BYTES as f64 {
            return Err(format!("“{}” is larger than the limit of {} MB.", file.name(), MAX_FILE_BYTES / MB));
        }
        bytes += file.size() as usize;
        if bytes > MAX_UNPACKED_BYTES {
            return Err(format!(
                "Together, the files are larger than the limit of {} MB.",
                MAX_UNPACKED_BYTES / MB
            ));
        }
    }
    // Each growth of the module's memory is slow, so it grows once. What is not used takes no real memory.
    let mut room = Vec::<u8>::new();
    _ = room.try_reserve_exact(MEMORY_PER_FILE_BYTE * bytes.min(MAX_FILE_BYTES));
    drop(std::hint::black_box(room));
    let mut files = Vec::new();
    for file in chosen {
        let (name, bytes) = (file.name(), gloo::file::futures::read_as_bytes(&file.into()).await);
        files.push(File::new(&name, bytes.map_err(|_| format!("“{name}” could not be read."))?));
    }
    Ok(files)
}

impl Draft {
    fn new(name: String, origin: Origin) -> Self {
        let (options, sheets, plan) = Default::default();
        Self { name, origin, options, table: Err(String::new()), sheets, plan, is_revision: false }
    }

    fn of_files(files: Vec<File>, plan: Option<Plan>) -> Self {
        let name = match &files[..] {
            [first, _, _, _, ..] => format!("{} and {} more", first.name, files.len() - 1),
            few => few.iter().map(|file| &*file.name).collect::<Vec<_>>().join(", "),
        };
        Self::new(name, Origin::Files(files)).reread(Options::default(), plan)
    }

    pub fn pasted(text: String) -> Self {
        Self::new("Pasted cells".into(), Origin::Pasted(text)).reread(Options::default(), None)
    }

    pub fn revision(NamedBatch { batch, name }: &NamedBatch) -> Self {
        let (table, plan) = (Ok(batch.items.table().clone()), batch.items.plan().clone());
        Self { table, plan, is_revision: true, ..Self::new(name.clone(), Origin::Current) }
    }

    fn files(&self) -> &[File] {
        if let Origin::Files(files) = &self.origin { files } else { &[] }
    }

    fn bytes(&self) -> usize {
        self.files().iter().map(|file| file.bytes.len()).sum()
    }

    /// The columns are guessed anew. What the user typed in `plan` stays.
    pub fn reread(mut self, options: Options, plan: Option<Plan>) -> Self {
        let table = match &self.origin {
            Origin::Files(files) => read(files, &options),
            Origin::Pasted(text) => read_pasted(text, &options),
            Origin::Current => return self,
        };
        (self.options, self.plan) = (options, plan.unwrap_or_default());
        if let Ok(table) = &table {
            let guess = Plan::guess(table);
            (self.plan.roles, self.plan.is_class, self.sheets) =
                (guess.roles, guess.is_class, table.sheets.clone());
            self.options.sheet.clone_from(&table.sheet);
        }
        self.table = table.map(Arc::new).map_err(|error| error.to_string());
        self
    }

    fn preview(&self) -> Preview {
        let sample = |table: Arc<Table>| {
            let faults = || table.rows.iter().filter_map(|row| Some((row.number, row.fault.clone()?)));
            let shown = |row: &sumlens_tables::Row| {
                (row.number, row.cells.iter().map(|it| clipped(&it.text())).collect())
            };
            Sample {
                columns: table.columns.clone(),
                first_rows: table.rows.iter().take(ROWS_SHOWN).map(shown).collect(),
                rows: table.rows.len(),
                notes: table.notes.clone(),
                first_faults: faults().take(FAULTS_SHOWN).collect(),
                faults: faults().count(),
            }
        };
        Preview {
            name: self.name.clone(),
            options: self.options.clone(),
            files: self.files().len(),
            is_text: self.sheets.is_empty()
                && self.files().iter().any(|it| Format::of_name(&it.name).is_none()),
            sheets: self.sheets.clone(),
            table: self.table.clone().map(sample),
            plan: self.plan.clone(),
            can_reread: !matches!(self.origin, Origin::Current),
            is_revision: self.is_revision,
        }
    }
}

impl BatchWorker {
    pub(super) fn preview(&mut self, draft: Option<Draft>) {
        self.draft = draft;
        report(Update::Preview(self.draft.as_ref().map(|draft| Rc::new(draft.preview()))));
    }

    pub(super) fn start_example(&mut self, is_class: bool) {
        let (name, cells) = match is_class {
            true => ("A made-up class", include_str!("../../../../examples/class.tsv")),
            false => ("Two made-up systems", include_str!("../../../../examples/systems.tsv")),
        };
        let table = read_pasted(cells, &Options::default()).expect("the example is a table");
        let mut plan = Plan::guess(&table);
        if is_class {
            let school =
                saved::read(include_str!("../../../../examples/school.json")).expect("the example is sound");
            (plan.source, plan.ideas) = (school.source, ideas::read(CLASS_IDEAS));
        } else {
            plan.roles = vec![
                Role::Source,
                Role::Reference,
                Role::Candidate,
                Role::Candidate,
                Role::Human,
                Role::Human,
            ];
        }
        // A teacher's work is not put aside without the preview's warning.
        if self.batch().is_some_and(|batch| batch.work != Work::default()) {
            return self.preview(Some(Draft {
                table: Ok(table.into()),
                plan,
                ..Draft::new(name.into(), Origin::Current)
            }));
        }
        let batch = Batch::new(table.into(), plan, Work::default()).expect("the example can be scored");
        self.begin(NamedBatch { batch, name: name.into() }, false);
    }
}
