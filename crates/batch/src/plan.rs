//! What a table's columns mean, and how its summaries are to be scored.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sumlens_engine::limits::{MAX_IDEAS, MAX_REFERENCES, grouped};
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::rouge::Variant;
use sumlens_engine::metrics::text::{Lexicon, Text, Tokenizer};
use sumlens_engine::{Input, MeaningUse, Metric, Need, Settings};
use sumlens_tables::{Doubt, Guess, Role, Table};

use crate::lists::Lists;

/// Every summary of a class is compared with the others, which takes memory.
pub const MAX_IN_CLASS: usize = 20_000;
/// Rows, times systems, times references where each is taken alone.
pub const MAX_SUMMARIES: usize = 1_000_000;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Plan {
    /// One for each column.
    pub roles: Vec<Role>,
    /// Summaries of one source by different people, which get key ideas, a copying check and grades.
    pub is_class: bool,
    /// For the rows that have none of their own.
    pub source: Arc<str>,
    /// For every row, after its own.
    pub references: Vec<Arc<str>>,
    pub ideas: Vec<GivenUnit>,
    pub settings: Settings,
    /// `None` is whatever the texts allow.
    pub metrics: Option<Vec<Metric>>,
    /// Scores against each reference alone, to see how much its writer matters.
    pub each_reference: bool,
    /// Matches the pyramid and a class's key ideas by meaning too, and allows the metrics that need the model.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub meaning: bool,
    /// Implies `meaning`, joins in that matching, and adds support to the usual metrics.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub entailment: Option<Entailment>,
    /// What a list in a cell of references is. `None` leaves it to [`Plan::lists_in`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lists: Option<Lists>,
    /// Guesses for the user to confirm, which [`Plan::assign`] does.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
}

/// Why a table cannot be scored as planned.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("The table has no rows.")]
    NoRows,
    #[error("The plan is for {planned} columns, but the table has {found}.")]
    OtherColumns { planned: usize, found: usize },
    #[error("Say which column holds the summaries.")]
    NoSummaries,
    #[error("“{0}” and “{1}” cannot both have that role; keep one.")]
    Twice(String, String),
    #[error("There is nothing to compare the summaries with. Give a source, references or key ideas.")]
    NothingToCompare,
    #[error("Choose at least one score.")]
    NoMetrics,
    #[error("A class needs the source that it summarised.")]
    ClassWithoutSource,
    #[error("A class summarises one source, but rows {0} and {1} have different ones.")]
    ClassOfSeveralSources(usize, usize),
    #[error("A class has one column of summaries, but there are {0}.")]
    ClassOfSeveralColumns(usize),
    #[error("The new rows have no column of summaries to go under “{0}”. Give theirs that heading.")]
    LateRowsLack(String),
    #[error("There are {} {what}; the limit is {}.", grouped(*count), grouped(*limit))]
    TooMany { what: &'static str, count: usize, limit: usize },
    #[error(
        "Each cell of “{0}” seems to list several summaries. Give each a row or a column of its own, or say that lists \
         are sentences."
    )]
    ListOfSummaries(String),
    #[error(transparent)]
    Texts(#[from] sumlens_engine::Error),
}

impl Plan {
    pub fn guess(table: &Table) -> Self {
        Self::guess_for(table, Arc::default())
    }

    /// Unless `source` is blank, it is that of every row, and no column is taken for one.
    pub fn guess_for(table: &Table, source: Arc<str>) -> Self {
        let Guess { roles, doubts, .. } = Guess::of(table, !is_blank(&source));
        let mut plan = Self { roles, doubts, source, ..Self::default() };
        plan.is_class = plan.looks_like_class(table);
        plan
    }

    /// It has [the shape of one](Self::has_shape_of_class), and is within the limit.
    pub fn looks_like_class(&self, table: &Table) -> bool {
        table.rows.len() <= MAX_IN_CLASS && self.has_shape_of_class(table)
    }

    /// One column of summaries, no references of their own, and no second source.
    pub fn has_shape_of_class(&self, table: &Table) -> bool {
        self.columns(Role::Candidate).count() == 1
            && [Role::Reference, Role::System].iter().all(|&role| self.column(role).is_none())
            && !matches!(self.class_source(table), Err(Error::ClassOfSeveralSources(..)))
    }

    pub fn columns(&self, role: Role) -> impl Iterator<Item = usize> + Clone {
        (0..self.roles.len()).filter(move |&column| self.roles[column] == role)
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.columns(role).next()
    }

    /// A role that only one column can have is taken from the column that had it.
    pub fn assign(&mut self, column: usize, role: Role) {
        if let Some(former) = self.column(role).filter(|_| !role.may_repeat()) {
            self.roles[former] = Role::Other;
        }
        self.roles[column] = role;
        // To choose one of several answers as the summary settles the others.
        let settled = self.doubts.extract_if(.., |it| {
            it.column == column || role == Role::Candidate && it.roles == [role, Role::Other]
        });
        settled.filter(|it| it.column != column).for_each(|it| self.roles[it.column] = it.roles[1]);
    }

    pub fn has_source(&self) -> bool {
        self.column(Role::Source).is_some() || !is_blank(&self.source)
    }

    pub fn has_references(&self) -> bool {
        self.column(Role::Reference).is_some() || self.shared_references().next().is_some()
    }

    pub fn is_by_meaning(&self) -> bool {
        self.meaning || self.entailment.is_some()
    }

    /// Whether the plan has what a metric needs.
    pub fn allows(&self, metric: Metric) -> bool {
        let has = |need: &Need| match need {
            Need::Source => self.has_source(),
            Need::References => self.has_references(),
            Need::ReferencesOrUnits => self.has_references() || !self.ideas.is_empty(),
            _ => false,
        };
        let description = metric.description();
        description.needs.iter().all(has)
            && (self.is_by_meaning() || description.meaning != MeaningUse::Required)
    }

    /// Those chosen, or else the usual ones that the texts allow. A class's key ideas are sought as Check my
    /// summary seeks them, so a pyramid of them would only repeat that.
    pub fn metrics(&self) -> Vec<Metric> {
        let usual = || {
            let added = [self.is_class.then_some(Metric::Estimate), self.entailment.map(|_| Metric::Support)];
            let all = Metric::DEFAULTS.iter().copied().chain(added.into_iter().flatten());
            let is_redundant = |it| it == Metric::Pyramid && self.is_class && !self.has_references();
            all.filter(|&it| self.allows(it) && !is_redundant(it)).collect()
        };
        self.metrics.clone().unwrap_or_else(usual)
    }

    pub(crate) fn shared_references(&self) -> impl Iterator<Item = &Arc<str>> {
        self.references.iter().filter(|text| !is_blank(text))
    }

    /// The one source of all rows. It may be written in the first alone.
    pub(crate) fn class_source(&self, table: &Table) -> Result<Arc<str>, Error> {
        let cells = self.column(Role::Source).into_iter().flat_map(|column| {
            table
                .rows
                .iter()
                .filter(|row| row.fault.is_none())
                .map(move |row| (row.number, &row.cells[column]))
        });
        let mut written = cells.filter(|(_, cell)| !cell.is_blank());
        let Some((number, first)) = written.next() else {
            return Some(self.source.clone()).filter(|it| !is_blank(it)).ok_or(Error::ClassWithoutSource);
        };
        match written.find(|(_, cell)| cell.text().trim() != first.text().trim()) {
            Some((other, _)) => Err(Error::ClassOfSeveralSources(number, other)),
            None => Ok(first.prose()),
        }
    }

    /// Faults of single rows are no concern of this: those rows are listed when they are scored.
    pub fn check(&self, table: &Table) -> Result<(), Error> {
        if self.roles.len() != table.columns.len() {
            return Err(Error::OtherColumns { planned: self.roles.len(), found: table.columns.len() });
        }
        if table.rows.is_empty() {
            return Err(Error::NoRows);
        }
        for &role in self.roles.iter().filter(|&&role| !role.may_repeat()) {
            if let [first, second, ..] = self.columns(role).collect::<Vec<_>>()[..] {
                return Err(Error::Twice(table.columns[first].clone(), table.columns[second].clone()));
            }
        }
        match self.columns(Role::Candidate).count() {
            0 => return Err(Error::NoSummaries),
            several @ 2.. if self.is_class => return Err(Error::ClassOfSeveralColumns(several)),
            _ => {}
        }
        self.check_lists(table)?;
        let source = if self.is_class { self.class_source(table)? } else { self.source.clone() };
        if !self.has_source() && !self.has_references() && self.ideas.is_empty() {
            return Err(Error::NothingToCompare);
        }
        if self.metrics().is_empty() {
            return Err(Error::NoMetrics);
        }
        within("key ideas", self.ideas.len(), MAX_IDEAS)?;
        within("references", self.references.len(), MAX_REFERENCES)?;
        within("summaries in the class", if self.is_class { table.rows.len() } else { 0 }, MAX_IN_CLASS)?;
        self.settings.rouge.resolve()?;
        let references = self.references.iter().enumerate().map(|(at, text)| (Input::Reference(at), text));
        for (input, text) in references.chain([(Input::Source, &source)]) {
            input.check_bytes(text.len())?;
            let mut read = None;
            input.check_words(text.len(), || {
                read.insert(Text::new(text.clone(), Tokenizer::Unicode, &mut Lexicon::default()))
            })?;
        }
        Ok(())
    }
}

/// The checkboxes of the Batch view in order, each with its label and its metrics.
pub fn metric_choices() -> Vec<(&'static str, Vec<Metric>)> {
    let usual = Metric::DEFAULTS.iter().copied().filter(|it| matches!(it, Metric::Rouge(_))).collect();
    let rouge =
        [("ROUGE-1, -2, -L and -Lsum", usual), ("ROUGE-SU4", vec![Metric::Rouge(Variant::Su(Some(4)))])];
    let others = Metric::all().filter_map(|metric| Some((metric.description().checkbox?, vec![metric])));
    rouge.into_iter().chain(others).collect()
}

pub(crate) fn within(what: &'static str, count: usize, limit: usize) -> Result<(), Error> {
    if count <= limit { Ok(()) } else { Err(Error::TooMany { what, count, limit }) }
}

fn is_blank(text: &str) -> bool {
    text.trim().is_empty()
}
