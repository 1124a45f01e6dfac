//! What to read, and the choices that overrule the guesses.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::limits::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct File {
    /// As messages and columns should show it.
    pub name: String,
    pub bytes: Vec<u8>,
    /// Why its bytes could not be had, as a sentence that names it.
    #[serde(default)]
    pub fault: Option<String>,
    /// What the user should know of how they were had, as a sentence. It joins the table's notes.
    #[serde(default)]
    pub note: Option<String>,
}

impl File {
    pub fn new(name: impl Into<String>, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes, fault: None, note: None }
    }

    /// One that could not be opened. Among others it becomes a bad row, so that nobody is left out unnoticed.
    pub fn unreadable(name: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { fault: Some(cause.into()), ..Self::new(name, Vec::new()) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// Of a workbook. By default, the first visible one that holds a table.
    pub sheet: Option<String>,
    pub header: Header,
    /// An ASCII character other than a quotation mark or a line end.
    pub separator: Option<char>,
    pub text_files: TextFiles,
    /// [`MAX_ROWS`] by default. `None` lifts this limit and that on cells.
    pub most_rows: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Header {
    #[default]
    Guess,
    None,
    /// From 1, as a spreadsheet numbers it. Rows above it are passed over.
    Row(usize),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TextFiles {
    #[default]
    Guess,
    /// A column for each file and a row for each line.
    LineAligned,
    /// A row for each file.
    OneEach,
    /// A guess where the files are clear, and [`Error::AmbiguousTexts`] where they are not.
    GuessIfSure,
}

impl TextFiles {
    pub(crate) fn is_guess(self) -> bool {
        matches!(self, Self::Guess | Self::GuessIfSure)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            sheet: None,
            header: Header::Guess,
            separator: None,
            text_files: TextFiles::Guess,
            most_rows: Some(MAX_ROWS),
        }
    }
}

impl Options {
    /// Refuses a table of this size, if it is past a limit.
    pub(crate) fn check_size(&self, file: &str, rows: usize, columns: usize) -> Result<(), Error> {
        if columns > MAX_COLUMNS {
            return Err(Error::TooManyColumns { file: file.into() });
        }
        self.check_rows(file, rows, rows.saturating_mul(columns))
    }

    /// The same, while the columns are not yet known.
    pub(crate) fn check_rows(&self, file: &str, rows: usize, cells: usize) -> Result<(), Error> {
        match self.most_rows {
            Some(limit) if rows > limit => Err(Error::TooManyRows { file: file.into(), limit }),
            Some(_) if cells > MAX_CELLS => Err(Error::TooManyCells { file: file.into() }),
            _ => Ok(()),
        }
    }
}
