//! Named columns and numbered rows.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::stored::Stored;
use crate::{Cell, Role, number};

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(try_from = "Stored")]
#[non_exhaustive]
pub struct Table {
    /// None is empty, and no two are the same.
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
    /// What was guessed or passed over, in sentences.
    pub notes: Vec<String>,
    /// All the sheets of the workbook, if it was one.
    pub sheets: Vec<String>,
    /// The one that was read.
    pub sheet: Option<String>,
    /// How CSV is written.
    pub dialect: Dialect,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Row {
    /// From 1: the row in a spreadsheet, or the line of a text file or of JSON Lines.
    pub number: usize,
    /// Always one for each column.
    pub cells: Vec<Cell>,
    /// What is wrong with the row, as a sentence. Which faulty cells count depends on the roles of the columns:
    /// those guessed, or those given to [`Table::with_roles`].
    pub fault: Option<String>,
}

impl Row {
    /// What is wrong with the row for a reader who uses only some of its columns.
    pub fn fault_in(&self, is_used: impl Fn(usize) -> bool) -> Option<&str> {
        let of_cells = || self.cells.iter().enumerate().filter_map(|(at, cell)| Some((at, cell.fault()?)));
        let of_row = self.fault.as_deref().filter(|&fault| of_cells().all(|(_, cause)| cause != fault));
        of_row.or_else(|| of_cells().find(|&(at, _)| is_used(at)).map(|(_, cause)| cause))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Dialect {
    /// A comma or a semicolon. TSV has tabs whatever this says.
    pub separator: char,
    pub decimal_comma: bool,
    /// Excel needs one to read UTF-8; scripts are better off without.
    pub byte_order_mark: bool,
}

impl Dialect {
    /// For scripts: commas, decimal points and no byte order mark.
    pub const PLAIN: Self = Self { separator: ',', decimal_comma: false, byte_order_mark: false };

    pub(crate) fn decimal_mark(self) -> char {
        if self.decimal_comma { ',' } else { '.' }
    }
}

/// For an English Excel.
impl Default for Dialect {
    fn default() -> Self {
        Self { byte_order_mark: true, ..Self::PLAIN }
    }
}

impl Table {
    /// A name that comes again becomes `name (2)`, and an empty one `Column 7`.
    pub fn new(columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let (mut taken, mut suffixes) = (foldhash::HashSet::default(), foldhash::HashMap::default());
        let distinct = |(at, name)| {
            let name = named(name, at);
            let free = suffixed(&name, suffixes.entry(name.clone()).or_insert(1), |it| taken.contains(it));
            taken.insert(free.clone());
            free
        };
        Self {
            columns: columns.into_iter().map(Into::into).enumerate().map(distinct).collect(),
            ..Self::default()
        }
    }

    /// Adds a row, numbered after the last. Missing cells are empty; cells to spare get new columns.
    pub fn push(&mut self, cells: impl IntoIterator<Item = Cell>) {
        let mut cells: Vec<Cell> = cells.into_iter().collect();
        while self.columns.len() < cells.len() {
            self.add_column("", []);
        }
        cells.resize(self.columns.len(), Cell::Empty);
        let number = self.rows.last().map_or(2, |row| row.number + 1);
        self.rows.push(Row { number, cells, fault: None });
    }

    /// The column of exactly this name, or else the first that differs only in case and outer spaces.
    pub fn column(&self, name: &str) -> Option<usize> {
        let wanted = folded(name);
        let exact = self.columns.iter().position(|column| column == name);
        exact.or_else(|| self.columns.iter().position(|column| folded(column) == wanted))
    }

    /// A finite value, also of a text such as `3,5`, `1 234.5` or `85%` (which is 85).
    pub fn number(&self, cell: &Cell) -> Option<f64> {
        let value = match cell {
            Cell::Number(value) => Some(*value),
            Cell::Numeral(text) => text.parse().ok(),
            Cell::Text(text) => number::parse(text, self.dialect.decimal_mark()),
            _ => None,
        };
        value.filter(|value| value.is_finite())
    }

    /// The table in which a faulty cell spoils its row only if no score can do without its column.
    pub fn with_roles(mut self: Arc<Self>, roles: &[Role]) -> Arc<Self> {
        let is_needed = |column: usize| roles.get(column).is_some_and(|role| role.is_needed());
        for at in 0..self.rows.len() {
            let fault = self.rows[at].fault_in(is_needed);
            if fault != self.rows[at].fault.as_deref() {
                let fault = fault.map(String::from);
                Arc::make_mut(&mut self).rows[at].fault = fault;
            }
        }
        self
    }

    /// Adds a last column and gives its index. A name that is taken, in any case, becomes `name (2)`.
    /// It takes a cell for each row; rows past the last cell get an empty one.
    pub fn add_column(&mut self, name: impl Into<String>, cells: impl IntoIterator<Item = Cell>) -> usize {
        let name = named(name.into(), self.columns.len());
        let free = suffixed(&name, &mut 1, |it| self.column(it).is_some());
        self.columns.push(free);
        let mut cells = cells.into_iter();
        for row in &mut self.rows {
            row.cells.push(cells.next().unwrap_or_default());
        }
        self.columns.len() - 1
    }
}

pub(crate) fn folded(name: &str) -> String {
    name.trim().to_lowercase()
}

fn named(name: String, column: usize) -> String {
    if name.trim().is_empty() { format!("Column {}", column + 1) } else { name }
}

/// `suffix` is the last one tried for this name.
fn suffixed(name: &str, suffix: &mut usize, is_taken: impl Fn(&str) -> bool) -> String {
    let mut free = name.to_owned();
    while is_taken(&free) {
        *suffix += 1;
        free = format!("{name} ({suffix})");
    }
    free
}
