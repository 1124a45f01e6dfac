//! A table that is being previewed. A batch that it revises stays as it is until this one is started.

mod saved;

use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_batch::{Batch, Plan, Work, append, open_grader};
use sumlens_import::is_document;
use sumlens_tables::{Error, File, Options, Table, TextFiles, is_named_as_table, read, read_pasted};

use super::listing::clipped;
use super::opening::GraderFile;
use super::storage::Part;
use super::{BatchWorker, NamedBatch, report};
use crate::messages::{Preview, Sample, Update};

const AWAITS_TABLE: &str = "The grader is open. Now add the summaries that it is to suggest grades for.";
const ROWS_SHOWN: usize = 5;
const FAULTS_SHOWN: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Files(#[serde(serialize_with = "saved::without_contents")] Rc<[File]>),
    Pasted(Rc<str>),
    /// The present batch's table, which has no file to read again.
    Current,
}

/// Its fields are a stored format.
#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    origin: Origin,
    options: Options,
    /// Tables of another kind than the origin, whose rows follow its own.
    late: Vec<Rc<Table>>,
    table: Result<Arc<Table>, String>,
    /// The sheets of the last reading that worked, so that a bad choice of sheet can be taken back.
    sheets: Vec<String>,
    #[serde(skip)]
    plan: Plan,
    grader: Option<GraderFile>,
    pub is_revision: bool,
    /// How many rows the present batch has, once the draft is for adding more.
    earlier_rows: Option<usize>,
}

impl Draft {
    fn new(name: String, origin: Origin) -> Self {
        let (late, sheets, plan, grader, earlier_rows) = Default::default();
        let (table, options) = (Err(AWAITS_TABLE.into()), first_options());
        Self { name, origin, options, late, table, sheets, plan, grader, is_revision: false, earlier_rows }
    }

    pub fn empty() -> Self {
        Self::new(String::new(), Origin::Current)
    }

    pub fn revision(NamedBatch { batch, name }: &NamedBatch) -> Self {
        let (table, plan) = (Ok(batch.items.table().clone()), batch.items.plan().clone());
        Self { table, plan, is_revision: true, ..Self::new(name.clone(), Origin::Current) }
    }

    pub fn for_hand_ins(held: &NamedBatch) -> Self {
        Self { earlier_rows: Some(held.batch.items.table().rows.len()), ..Self::revision(held) }
    }

    fn files(&self) -> &[File] {
        if let Origin::Files(files) = &self.origin { files } else { &[] }
    }

    pub fn bytes(&self) -> usize {
        self.files().iter().map(|file| file.bytes.len()).sum()
    }

    /// How many rows it adds to the present batch, if it is for that.
    pub fn added(&self) -> Option<usize> {
        Some(self.table.as_ref().ok()?.rows.len() - self.earlier_rows?)
    }

    /// The page's plan may be of an earlier reading, if files came in quick succession.
    pub fn edited(mut self, mut plan: Plan) -> Self {
        if plan.roles.len() != self.plan.roles.len() {
            (plan.roles, plan.doubts) = (self.plan.roles, self.plan.doubts);
        }
        self.plan = plan;
        self
    }

    /// The grader brings its source, if none is given yet.
    pub fn with_grader(mut self, grader: GraderFile) -> Self {
        if !self.plan.has_source() {
            self.plan.source = grader.source.clone();
        }
        if self.name.is_empty() {
            self.name.clone_from(&grader.name);
        }
        (self.plan.is_class, self.grader) = (true, Some(grader));
        self
    }

    pub fn without_grader(self) -> Self {
        Self { grader: None, ..self }
    }

    /// With more files, and how many of their rows were there already. Files of the kind that it has are read together
    /// with those, and others follow as late rows.
    pub fn with_files(&self, mut files: Vec<File>) -> Result<(Self, usize), String> {
        let has_table = |files: &[File]| files.iter().any(is_table);
        let is_same_kind = !self.files().is_empty() && has_table(self.files()) == has_table(&files);
        if self.table.is_ok() && !is_same_kind {
            return self.with_late(self.read_late(files)?);
        }
        files.retain(|file| !self.files().contains(file));
        let is_mended = |old: &File| old.fault.is_some() && files.iter().any(|new| new.name == old.name);
        let kept: Vec<_> = self.files().iter().filter(|old| !is_mended(old)).cloned().collect();
        let (first_new, all): (_, Rc<[File]>) = (kept.len(), kept.into_iter().chain(files).collect());
        let (new, table) = (&all[first_new..], read(&all, &self.options));
        // The preview offers to read files of unequal length as a summary each.
        if table.is_ok()
            || self.files().is_empty()
            || matches!(table, Err(Error::UnequalLengths { .. } | Error::AmbiguousTexts))
        {
            return Ok((self.of_files(all, table), 0));
        }
        if self.table.is_ok() {
            return self.with_late(self.read_late(new.to_vec())?);
        }
        // Files that gave no table have no rows to lose, so they give way to new ones that do.
        Ok(match read(new, &first_options()) {
            Ok(alone) => {
                (Self { options: first_options(), ..self.clone() }.of_files(new.into(), Ok(alone)), 0)
            }
            Err(_) => (self.of_files(all, table), 0),
        })
    }

    /// The same for pasted cells.
    pub fn with_cells(&self, text: String) -> Result<(Self, usize), String> {
        let table = read_pasted(&text, &Options::default());
        if self.table.is_ok() {
            return self.with_late(vec![table.map_err(|error| error.to_string())?]);
        }
        let (name, origin, options) =
            ("Pasted cells".into(), Origin::Pasted(text.into()), Options::default());
        Ok((Self { name, origin, options, ..self.clone() }.with_table(table), 0))
    }

    fn of_files(&self, files: Rc<[File]>, table: Result<Table, Error>) -> Self {
        let name = match &files[..] {
            [first, _, _, _, ..] => format!("{} and {} more", first.name, files.len() - 1),
            few => few.iter().map(|file| &*file.name).collect::<Vec<_>>().join(", "),
        };
        Self { name, origin: Origin::Files(files), ..self.clone() }.with_table(table)
    }

    /// Each table alone, and the texts together: in a class, a summary each.
    fn read_late(&self, files: Vec<File>) -> Result<Vec<Table>, String> {
        let (tables, texts): (Vec<_>, Vec<_>) = files.into_iter().partition(is_table);
        let mut options = Options::default();
        if self.plan.is_class {
            options.text_files = TextFiles::OneEach;
        }
        let sets = tables.chunks(1).chain(Some(&texts[..]).filter(|texts| !texts.is_empty()));
        sets.map(|set| read(set, &options).map_err(|error| error.to_string())).collect()
    }

    fn with_late(&self, tables: Vec<Table>) -> Result<(Self, usize), String> {
        let (mut draft, mut known) = (self.clone(), 0);
        let table = Arc::make_mut(draft.table.as_mut().map_err(|cause| cause.clone())?);
        draft.earlier_rows = draft.earlier_rows.or(draft.is_revision.then_some(table.rows.len()));
        for late in tables {
            known += append(table, &mut draft.plan, &late).map_err(|error| error.to_string())?;
            draft.late.push(late.into());
        }
        Ok((draft, known))
    }

    pub fn reread(self, options: Options, plan: Plan) -> Self {
        let table = match &self.origin {
            Origin::Files(files) => read(files, &options),
            Origin::Pasted(text) => read_pasted(text, &options),
            Origin::Current => return self,
        };
        Self { options, ..self.edited(plan) }.with_table(table)
    }

    /// The columns are guessed anew. What the user typed stays, and so do the guesses that the user corrected.
    fn with_table(mut self, table: Result<Table, Error>) -> Self {
        let table = table.map_err(|error| error.to_string()).and_then(|mut table| {
            let mut guess = Plan::guess_for(&table, self.plan.source.clone());
            guess.is_class |= self.grader.is_some();
            if let Ok(old) = &self.table {
                keep_corrections(old, &self.plan, &table, &mut guess);
            }
            for late in &self.late {
                append(&mut table, &mut guess, late).map_err(|error| error.to_string())?;
            }
            (self.plan.roles, self.plan.doubts, self.plan.is_class) =
                (guess.roles, guess.doubts, guess.is_class);
            self.sheets.clone_from(&table.sheets);
            self.options.sheet.clone_from(&table.sheet);
            Ok(Arc::new(table))
        });
        Self { table, ..self }
    }

    /// What to score, or `None` if that is the present batch as it is. The error is a sentence.
    pub fn batch(&self, plan: Plan, present: Option<&Batch>) -> Result<Option<Batch>, String> {
        let (table, grader) = (self.table.clone()?, self.grader.as_ref().filter(|_| plan.is_class));
        let is_same = |batch: &Batch| *batch.items.plan() == plan && self.late.is_empty() && grader.is_none();
        let batch = match present.filter(|_| self.is_revision) {
            Some(batch) if is_same(batch) => return Ok(None),
            Some(batch) => batch.extended(table, plan),
            None => {
                let work = Work::from_export(&table, &plan);
                Batch::new(table, plan, work)
            }
        };
        let mut batch = batch.map_err(|error| error.to_string())?;
        if let Some(GraderFile { content, .. }) = grader {
            open_grader(content, batch.items.shared_source())?;
            batch.work.grader = Some(content.clone());
        }
        Ok(Some(batch))
    }

    fn preview(&self) -> Preview {
        let sample = |table: Arc<Table>| {
            let rows = &table.rows[self.earlier_rows.unwrap_or(0)..];
            let faults = || rows.iter().filter_map(|row| Some((row.number, row.fault.clone()?)));
            let shown = |row: &sumlens_tables::Row| {
                (row.number, row.cells.iter().map(|it| clipped(&it.text())).collect())
            };
            Sample {
                columns: table.columns.clone(),
                first_rows: rows.iter().take(ROWS_SHOWN).map(shown).collect(),
                rows: table.rows.len(),
                notes: if self.earlier_rows.is_some() { Vec::new() } else { table.notes.clone() },
                first_faults: faults().take(FAULTS_SHOWN).collect(),
                faults: faults().count(),
            }
        };
        Preview {
            name: self.name.clone(),
            options: self.options.clone(),
            files: self.files().len(),
            is_text: self.sheets.is_empty()
                && self.files().iter().any(|it| !is_table(it) && !is_document(&it.name, &[])),
            sheets: self.sheets.clone(),
            table: self.table.clone().map(sample),
            plan: self.plan.clone(),
            can_reread: !matches!(self.origin, Origin::Current),
            is_revision: self.is_revision,
            added: self.added(),
            lists: self.table.as_ref().ok().and_then(|table| self.plan.lists_in(table)),
            is_ambiguous: self.table.as_ref().is_err_and(|cause| *cause == Error::AmbiguousTexts.to_string()),
            has_late_rows: !self.late.is_empty(),
            grader: self.grader.as_ref().map(|it| it.name.clone()),
        }
    }
}

fn is_table(file: &File) -> bool {
    is_named_as_table(&file.name)
}

/// The user is asked where text files could be read in two ways.
fn first_options() -> Options {
    let mut options = Options::default();
    options.text_files = TextFiles::GuessIfSure;
    options
}

/// Where `plan` overrules what was guessed of the `old` table, `guess` takes that over for the `new` one.
fn keep_corrections(old: &Table, plan: &Plan, new: &Table, guess: &mut Plan) {
    let guessed = Plan::guess(old);
    if plan.is_class != guessed.is_class {
        guess.is_class = plan.is_class;
    }
    for ((name, &role), _) in
        old.columns.iter().zip(&plan.roles).zip(guessed.roles).filter(|(it, was)| it.1 != was)
    {
        _ = new.column(name).map(|column| guess.assign(column, role));
    }
}

impl BatchWorker {
    pub(super) fn preview(&mut self, draft: Option<Draft>) {
        if self.held.is_some() && draft.as_ref().is_some_and(|draft| !draft.is_revision) && !self.leave() {
            return;
        }
        self.draft = draft;
        self.storage.mark(Part::Preview);
        report(Update::Preview(self.draft.as_ref().map(|draft| Rc::new(draft.preview()))));
    }

    /// Keeps what the user has changed in the preview.
    pub(super) fn edit_preview(&mut self, plan: Plan) {
        if self.draft.as_ref().is_some_and(|draft| draft.plan != plan) {
            self.draft = self.draft.take().map(|draft| draft.edited(plan));
            self.storage.mark(Part::PreviewPlan);
        }
    }
}
