//! The summaries in a table: whose each is, and what it is scored against.

use std::borrow::Cow;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use sumlens_engine::metrics::rouge::Profile;
use sumlens_engine::{Metric, Request};
use sumlens_formats::{Document, Entry};
use sumlens_tables::{Cell, Role, Row, Table};

use crate::identity::Columns;
use crate::lists::Lists;
use crate::pairing::documents;
use crate::plan::{Error, MAX_SUMMARIES, Plan, within};
use crate::ratings::{Rating, ratings, stem};

/// One summary to score. Positions count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Item {
    pub row: usize,
    pub column: usize,
    /// Past the end of [`Items::systems`] for a bad row, such as one of totals, that names none of them.
    pub system: usize,
    pub document: usize,
    pub writer: Option<usize>,
    /// Which of the row's references it is scored against, if not all.
    pub reference: Option<usize>,
}

/// A table, read by a plan. It never changes, so threads can share it.
#[derive(Debug)]
pub struct Items {
    table: Arc<Table>,
    plan: Plan,
    metrics: Vec<Metric>,
    /// For the rows that have none of their own.
    source: Arc<str>,
    all: Vec<Item>,
    systems: Vec<String>,
    writers: Vec<String>,
    ratings: Vec<Rating>,
    pairing: Option<String>,
    lists: Option<Lists>,
    /// It stands in for a name that is missing.
    email: Option<usize>,
}

/// Numbers names in the order that they come.
#[derive(Default)]
pub(crate) struct Names<'a> {
    numbers: HashMap<Cow<'a, str>, usize>,
    all: Vec<Cow<'a, str>>,
}

impl<'a> Names<'a> {
    pub fn number(&mut self, name: Cow<'a, str>) -> usize {
        *self.numbers.entry(name).or_insert_with_key(|name| {
            self.all.push(name.clone());
            self.all.len() - 1
        })
    }

    pub fn finish(self) -> Vec<String> {
        self.all.into_iter().map(Cow::into_owned).collect()
    }
}

impl Items {
    pub fn new(table: Arc<Table>, plan: Plan) -> Result<Self, Error> {
        let table = table.with_roles(&plan.roles);
        plan.check(&table)?;
        let source = if plan.is_class { plan.class_source(&table)? } else { plan.source.clone() };
        let (documents, pairing) = documents(&table, &plan);
        let lists = plan.lists_in(&table);
        let (all, [systems, writers]) = list(&table, &plan, lists, documents)?;
        let lacks_names = |column: usize| table.rows.iter().any(|row| row.cells[column].is_blank());
        let email = plan
            .column(Role::Name)
            .filter(|&it| lacks_names(it))
            .and_then(|_| Columns::find(&table, &plan).email);
        let (metrics, ratings) = (plan.metrics(), ratings(&table, &plan));
        Ok(Self { table, plan, metrics, source, all, systems, writers, ratings, pairing, lists, email })
    }

    pub fn table(&self) -> &Arc<Table> {
        &self.table
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// In the table's order, so those of one row stand together.
    pub fn all(&self) -> &[Item] {
        &self.all
    }

    pub fn systems(&self) -> &[String] {
        &self.systems
    }

    pub fn writers(&self) -> &[String] {
        &self.writers
    }

    pub(crate) fn ratings(&self) -> &[Rating] {
        &self.ratings
    }

    /// How it was guessed which rows are about one document, as a sentence. `None` if there was no need to guess.
    pub fn pairing(&self) -> Option<&str> {
        self.pairing.as_deref()
    }

    /// What was assumed about the table or is not used, in sentences.
    pub fn notes(&self) -> Vec<String> {
        let is_used =
            |column: &usize| self.ratings.iter().flat_map(|it| it.columns.values()).any(|it| it == column);
        let unused = self.plan.columns(Role::Human).filter(|column| !is_used(column)).map(|column| {
            let (name, system) = (&self.table.columns[column], self.systems.first().map_or("", |it| stem(it)));
            format!("“{name}” is not set against any score. Name it after the system that it rates, as in “{system} fluency”.")
        });
        let joined = self
            .plan
            .listing(Role::Candidate, &self.table)
            .map(|_| "A list in a cell of summaries is read as the sentences of one.".into());
        self.pairing
            .iter()
            .cloned()
            .chain(joined)
            .chain(self.lists.map(|it| it.note().into()))
            .chain(unused)
            .collect()
    }

    /// The source of the rows that have none of their own, and of the whole of a class.
    pub fn shared_source(&self) -> &Arc<str> {
        &self.source
    }

    pub fn row(&self, item: usize) -> &Row {
        &self.table.rows[self.all[item].row]
    }

    pub fn summary(&self, item: usize) -> &Cell {
        &self.row(item).cells[self.all[item].column]
    }

    pub fn request(&self, item: usize) -> Request {
        let (row, plan) = (self.row(item), &self.plan);
        let own = plan.column(Role::Source).map(|column| &row.cells[column]);
        let own = own.filter(|cell| !cell.is_blank() && !plan.is_class);
        let mut request = Request::new(self.summary(item).prose());
        request.source = Some(own.map_or_else(|| self.source.clone(), Cell::prose));
        request.references =
            references(&self.table, plan, self.lists, row).into_iter().map(|(_, text)| text).collect();
        if let Some(alone) = self.all[item].reference {
            request.references = vec![request.references.swap_remove(alone)];
        }
        request.units = Some(plan.ideas.clone()).filter(|ideas| !ideas.is_empty());
        request.metrics = Some(self.metrics.clone());
        (request.meaning, request.entailment) = (plan.meaning, plan.entailment);
        request.set_settings(plan.settings);
        request
    }

    /// For the Playground and Check my summary. The other systems' summaries of the same row come along.
    pub fn document(&self, item: usize) -> Document {
        let (request, this, mut document) = (self.request(item), self.all[item], Document::default());
        let first = self.all.partition_point(|other| other.row < this.row);
        let siblings = (first..self.all.len()).take_while(|&at| self.all[at].row == this.row);
        let mut siblings: Vec<_> =
            siblings.filter(|&at| at != item && self.all[at].reference == this.reference).collect();
        siblings.truncate(sumlens_engine::limits::MAX_CANDIDATES - 1);
        let entry = |at: usize| Entry::new(self.name(at), self.summary(at).prose());
        document.candidates = [item].into_iter().chain(siblings).map(entry).collect();
        document.references = request.references.iter().map(|text| Entry::new("", text.clone())).collect();
        document.source = request.source.unwrap_or_default();
        (document.ideas, document.settings) = (self.plan.ideas.clone(), self.plan.settings);
        document.meaning = self.plan.is_by_meaning();
        document
    }

    /// One item for each system that has a summary of this one's document, starting with itself.
    pub fn rivals(&self, item: usize) -> Vec<usize> {
        let (this, mut found) = (self.all[item], vec![item]);
        for at in (0..self.all.len()).filter(|&at| self.all[at].document == this.document) {
            let is_new = found.iter().all(|&it| self.all[it].system != self.all[at].system);
            found.extend(is_new.then_some(at));
        }
        found
    }

    /// The whole name in its row, or else the email address. It may be empty.
    pub fn person(&self, item: usize) -> String {
        let cell =
            |column: Option<usize>| column.map(|it| trimmed(&self.row(item).cells[it])).unwrap_or_default();
        let name = [Role::GivenName, Role::Name].map(|role| cell(self.plan.column(role))).join(" ");
        if name.trim().is_empty() { cell(self.email).into() } else { name.trim().into() }
    }

    /// What a person would call it: its system, its writer's name, or its row.
    pub fn name(&self, item: usize) -> String {
        let row = self.row(item);
        let system =
            self.systems.get(self.all[item].system).filter(|_| self.systems.len() > 1 && !self.plan.is_class);
        let named = Some(self.person(item)).filter(|name| !name.is_empty());
        system.cloned().or(named).unwrap_or_else(|| format!("Row {}", row.number))
    }
}

/// The items, and the names of their systems and writers.
fn list(
    table: &Table,
    plan: &Plan,
    lists: Option<Lists>,
    documents: Vec<usize>,
) -> Result<(Vec<Item>, [Vec<String>; 2]), Error> {
    let columns: Vec<usize> = plan.columns(Role::Candidate).collect();
    let is_wide = columns.len() > 1;
    within("summaries", table.rows.len() * columns.len(), MAX_SUMMARIES)?;
    // The statistics trim names, so headings that differ only in outer spaces must be told apart otherwise.
    let headings = Table::new(table.columns.iter().map(|name| name.trim())).columns;
    let (mut all, mut systems, mut writers) = (Vec::new(), Names::default(), Names::default());
    let sound = table.rows.iter().filter(|row| row.fault.is_none());
    let known: HashSet<_> = sound
        .flat_map(|row| columns.iter().map(|&column| system_name(plan, row, &headings[column], is_wide)))
        .collect();
    for ((at, row), document) in table.rows.iter().enumerate().zip(documents) {
        let cell = |role| plan.column(role).map(|column| trimmed(&row.cells[column]));
        let mut against = Vec::new();
        if plan.each_reference && !plan.is_class {
            let each = references(table, plan, lists, row).into_iter().enumerate();
            against.extend(each.map(|(at, (name, _))| (Some(at), Some(writers.number(name)))));
        }
        if against.is_empty() {
            against.push((None, cell(Role::Writer).map(|name| writers.number(name))));
        }
        for (reference, writer) in against {
            for &column in &columns {
                let name = system_name(plan, row, &headings[column], is_wide);
                let system = if known.contains(&name) { systems.number(name) } else { usize::MAX };
                all.push(Item { row: at, column, system, document, writer, reference });
            }
        }
        within("summaries to score, or more", all.len(), MAX_SUMMARIES)?;
    }
    Ok((all, [systems, writers].map(Names::finish)))
}

/// `heading` is that of the summary's column, and `is_wide` says that there are several such.
fn system_name<'a>(plan: &Plan, row: &'a Row, heading: &'a str, is_wide: bool) -> Cow<'a, str> {
    let cell = |role| plan.column(role).map(|column| trimmed(&row.cells[column]));
    let name = match (cell(Role::System), cell(Role::Variant)) {
        (Some(system), Some(variant)) => Some(format!("{system} / {variant}").into()),
        (system, variant) => system.or(variant),
    };
    match name {
        Some(name) if is_wide => format!("{name}: {heading}").into(),
        Some(name) if name.is_empty() => "(unnamed)".into(),
        name => name.unwrap_or(heading.into()),
    }
}

/// Each with a name for its writer.
fn references<'a>(
    table: &'a Table,
    plan: &Plan,
    lists: Option<Lists>,
    row: &Row,
) -> Vec<(Cow<'a, str>, Arc<str>)> {
    let mut all = Vec::new();
    for column in plan.columns(Role::Reference) {
        let (name, mut texts) = (&*table.columns[column], row.cells[column].texts());
        if lists == Some(Lists::Sentences) && texts.len() > 1 {
            texts = vec![texts.join("\n").into()];
        }
        let is_list = texts.len() > 1;
        let name = |at: usize| if is_list { format!("{name} {}", at + 1).into() } else { name.into() };
        all.extend(texts.into_iter().enumerate().map(|(at, text)| (name(at), text)));
    }
    let shared = plan.shared_references().enumerate();
    all.extend(shared.map(|(at, text)| (format!("Shared reference {}", at + 1).into(), text.clone())));
    // A blank cell is no reference, unless the row has no other and the profile's program would score it 0.
    if all.is_empty() && plan.settings.rouge.profile != Profile::Unicode {
        all.extend(plan.columns(Role::Reference).map(|column| ((&*table.columns[column]).into(), "".into())));
    }
    all
}

pub(crate) fn trimmed(cell: &Cell) -> Cow<'_, str> {
    match cell.text() {
        Cow::Borrowed(text) => text.trim().into(),
        owned => owned,
    }
}
