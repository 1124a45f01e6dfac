//! Takes numbers and names from a table's columns, and keeps account of every row that gives none.

use std::borrow::Cow;
use std::collections::BTreeSet;

use anyhow::bail;
use serde::Serialize;
use sumlens_statistics::{Warning, WarningCode, is_usable};
use sumlens_tables::{Cell, Table};

/// How many row numbers a warning spells out, and how many characters of a cell a reason quotes.
const ROWS_SHOWN: usize = 20;
const CHARACTERS_SHOWN: usize = 40;

#[derive(Serialize)]
pub struct Skipped {
    pub row: usize,
    pub column: String,
    pub reason: String,
}

pub struct Rows<'a> {
    table: &'a Table,
    skipped: Vec<Skipped>,
}

impl<'a> Rows<'a> {
    pub fn new(table: &'a Table) -> Self {
        Self { table, skipped: Vec::new() }
    }

    /// A place for each row. A column without any number is an error.
    pub fn numbers(&mut self, column: usize) -> anyhow::Result<Vec<Option<f64>>> {
        let (table, earlier) = (self.table, self.skipped.len());
        let numbers = self.read(column, |cell| match table.number(cell) {
            Some(number) if is_usable(number) => Ok(number),
            Some(_) => Err("The number is beyond 1e100.".into()),
            None => {
                let start: String = cell.text().chars().take(CHARACTERS_SHOWN).collect();
                Err(format!("“{start}” cannot be read as a number."))
            }
        });
        if numbers.iter().all(Option::is_none) {
            let example = self.skipped.get(earlier).map(|it| format!(" Row {}: {}", it.row, it.reason));
            bail!("the column “{}” holds no numbers.{}", table.columns[column], example.unwrap_or_default());
        }
        Ok(numbers)
    }

    /// A place for each row.
    pub fn names(&mut self, column: usize) -> Vec<Option<Cow<'a, str>>> {
        self.read(column, |cell| Ok(cell.text()))
    }

    /// A faulty row gives nothing, since its cells may stand under the wrong columns.
    fn read<T>(&mut self, column: usize, value: impl Fn(&'a Cell) -> Result<T, String>) -> Vec<Option<T>> {
        let mut values = Vec::with_capacity(self.table.rows.len());
        for row in &self.table.rows {
            let value = match (row.fault_in(|at| at == column), &row.cells[column]) {
                (Some(fault), _) => Err(fault.into()),
                (None, cell) if cell.is_blank() => Err("The cell is empty.".into()),
                (None, cell) => value(cell),
            };
            let skip =
                |reason| Skipped { row: row.number, column: self.table.columns[column].clone(), reason };
            values.push(value.map_err(|reason| self.skipped.push(skip(reason))).ok());
        }
        values
    }

    pub fn warning(&self) -> Option<Warning> {
        let rows: BTreeSet<usize> = self.skipped.iter().map(|it| it.row).collect();
        let shown: Vec<String> = rows.iter().take(ROWS_SHOWN).map(usize::to_string).collect();
        let which = match rows.len() {
            0 => return None,
            1 => format!("row {}", shown[0]),
            2..=ROWS_SHOWN => format!("rows {}", shown.join(", ")),
            count => format!("rows {} and {} more", shown.join(", "), count - ROWS_SHOWN),
        };
        let message = format!("A value could not be used in {which}; \"skipped\" gives each cause.");
        Some(Warning::new(WarningCode::SkippedRows, message))
    }

    /// In the order of the rows.
    pub fn skipped(mut self) -> Vec<Skipped> {
        self.skipped.sort_by_key(|it| it.row);
        self.skipped
    }
}
