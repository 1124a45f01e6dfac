//! Writes what the user asked for.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use sumlens_engine::limits::grouped;
use sumlens_tables::{Dialect, Format, Table, write};

/// A file for a table, with the format that its name calls for.
#[derive(Clone)]
pub struct TableFile(pub PathBuf, Format);

pub fn table_file(name: &str) -> anyhow::Result<TableFile> {
    Ok(TableFile(
        name.into(),
        Format::of_name(name).context("--output must end in .csv, .tsv, .xlsx or .jsonl")?,
    ))
}

/// Without a file, as plain CSV on standard output.
pub fn write_table(mut table: Table, file: Option<&TableFile>) -> anyhow::Result<()> {
    if let Some(TableFile(path, format)) = file {
        return save(path, &write(&table, *format)?);
    }
    table.dialect = Dialect::PLAIN;
    Ok(io::stdout().write_all(&write(&table, Format::Csv)?)?)
}

pub fn save(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

/// Says on standard error what is wrong with the first few rows, and how many more there are.
pub fn list_faults(faults: impl ExactSizeIterator<Item = String>) {
    const MAX_LISTED: usize = 20;
    let more = faults.len().saturating_sub(MAX_LISTED);
    faults.take(MAX_LISTED).for_each(|fault| eprintln!("sumlens: {fault}"));
    if more > 0 {
        eprintln!("sumlens: and {} more", grouped(more));
    }
}
