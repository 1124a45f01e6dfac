//! Where a table goes, and in what format.

use std::path::Path;

use anyhow::Context;
use sumlens_tables::{Dialect, Format, Table, check_writable, write};

use super::Output;

pub struct TableOutput {
    output: Output,
    /// `None` is plain CSV, for a stream whose name calls for no format.
    format: Option<Format>,
}

impl TableOutput {
    /// From the flag `--output`, or else standard output.
    pub fn new(path: Option<&Path>) -> anyhow::Result<Self> {
        let Some(path) = path else { return Ok(Self { output: Output::standard()?, format: None }) };
        let (output, format) = (Output::new("--output", path)?, Format::of_name(&path.to_string_lossy()));
        if output.is_file() {
            format.context("--output must end in .csv, .tsv, .xlsx or .jsonl")?;
        }
        Ok(Self { output, format })
    }

    pub fn is_file(&self) -> bool {
        self.output.is_file()
    }

    /// Refuses a table that the format could not hold even without the results.
    pub fn check(&self, table: &Table) -> anyhow::Result<()> {
        Ok(check_writable(table, self.format.unwrap_or(Format::Csv))?)
    }

    pub fn write(&self, mut table: Table) -> anyhow::Result<()> {
        if self.format.is_none() {
            table.dialect = Dialect::PLAIN;
        }
        self.output.write(&write(&table, self.format.unwrap_or(Format::Csv))?)
    }
}
