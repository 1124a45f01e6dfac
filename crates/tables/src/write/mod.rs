//! A table as a file, with the user's columns, order and cells as they came.

mod delimited;
mod json_lines;
mod latex;
mod workbook;

use serde::{Deserialize, Serialize};

pub use self::latex::latex;
use crate::{Error, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    Csv,
    Tsv,
    Xlsx,
    JsonLines,
}

impl Format {
    /// Without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Csv => "csv",
            Self::Tsv => "tsv",
            Self::Xlsx => "xlsx",
            Self::JsonLines => "jsonl",
        }
    }

    /// By a file's name or its extension alone, in any case.
    pub fn of_name(name: &str) -> Option<Self> {
        match &*name.rsplit('.').next()?.to_ascii_lowercase() {
            "csv" => Some(Self::Csv),
            "tsv" | "tab" => Some(Self::Tsv),
            "xlsx" => Some(Self::Xlsx),
            "jsonl" | "ndjson" => Some(Self::JsonLines),
            _ => None,
        }
    }
}

/// Whether the format can hold the table, so that long work need not end in a refusal.
pub fn check_writable(table: &Table, format: Format) -> Result<(), Error> {
    if format == Format::Xlsx { workbook::check(table) } else { Ok(()) }
}

/// The columns and every row; not the notes or the faults. CSV and TSV follow [`Table::dialect`].
pub fn write(table: &Table, format: Format) -> Result<Vec<u8>, Error> {
    match format {
        Format::Csv if table.dialect.separator == ';' => delimited::write(table, b';'),
        Format::Csv => delimited::write(table, b','),
        Format::Tsv => delimited::write(table, b'\t'),
        Format::Xlsx => workbook::write(table),
        Format::JsonLines => json_lines::write(table).map_err(Error::unwritable),
    }
}
