//! Why a table could not be read or written, in sentences for its owner.

use crate::limits::{MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MB, counted, grouped};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("No file was given.")]
    NoFiles,
    #[error("{file} is empty.")]
    Empty { file: String },
    #[error("{file} is larger than the limit of {} MB.", MAX_FILE_BYTES / MB)]
    TooLarge { file: String },
    #[error("{file} unpacks to more than the limit of {} MB.", MAX_UNPACKED_BYTES / MB)]
    UnpacksTooLarge { file: String },
    #[error("{file} has more than the limit of {}.", counted(*limit, "row"))]
    TooManyRows { file: String, limit: usize },
    #[error("{file} has more than the limit of {} columns.", grouped(MAX_COLUMNS))]
    TooManyColumns { file: String },
    #[error("{file} has more than the limit of {} cells, counting the empty ones.", grouped(MAX_CELLS))]
    TooManyCells { file: String },
    #[error(
        "{file} is not in UTF-8, so line {} cannot be read. Save it again as “CSV UTF-8”, as UTF-8 text or as an \
         Excel workbook (.xlsx).",
        grouped(*line)
    )]
    Encoding { file: String, line: usize },
    #[error("{file} is {kind}, which Sumlens cannot read as a table. {advice}")]
    Unsupported { file: String, kind: &'static str, advice: &'static str },
    #[error("{file} is protected by a password. Open it and save a copy without one.")]
    Encrypted { file: String },
    #[error(
        "{file} is damaged or incomplete ({cause}). Open it in the program that made it and save it again."
    )]
    Damaged { file: String, cause: String },
    #[error("{file} has no sheet “{sheet}”. It has {}.", listed(sheets))]
    NoSheet { file: String, sheet: String, sheets: Vec<String> },
    #[error("Row {row} of {file} is empty, so it cannot be the header.")]
    NoHeaderRow { file: String, row: usize },
    #[error("{0:?} cannot separate columns. Use a comma, a semicolon, a tab or another plain sign.")]
    Separator(char),
    #[error(
        "{first} has {} but {second} has {}. Files read line by line must be equally long. If each file is one \
         text, read them as one text each.",
        counted(*first_lines, "line"),
        counted(*second_lines, "line")
    )]
    UnequalLengths { first: String, first_lines: usize, second: String, second_lines: usize },
    #[error(
        "{first} has the columns {}, but {second} has {}. Tables opened together need the same columns.",
        listed(first_columns),
        listed(second_columns)
    )]
    DifferentColumns {
        first: String,
        first_columns: Vec<String>,
        second: String,
        second_columns: Vec<String>,
    },
    #[error("{table} is a table but {text} is plain text. Open either tables or text files together.")]
    MixedKinds { table: String, text: String },
    #[error(
        "Row {row} has {} characters under “{column}”, and a cell in Excel holds only 32,767. Export CSV or JSON \
         Lines instead.",
        grouped(*length)
    )]
    CellTooLong { row: usize, column: String, length: usize },
    #[error(
        "A sheet in Excel holds only 1,048,576 rows and 16,384 columns. Export CSV or JSON Lines instead."
    )]
    SheetTooLarge,
    #[error("The table could not be written ({0}).")]
    Unwritable(String),
    #[error("Does each of these files hold one summary, or a summary on each line?")]
    AmbiguousTexts,
    /// The cause given to [`crate::File::unreadable`].
    #[error("{0}")]
    Unreadable(String),
}

/// The first few, in quotation marks.
pub(crate) fn listed(names: &[String]) -> String {
    const SHOWN: usize = 12;
    let shown: Vec<_> = names.iter().take(SHOWN).map(|name| quoted(name)).collect();
    match names.len().saturating_sub(SHOWN) {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// The start of a text, in quotation marks.
pub(crate) fn quoted(text: &str) -> String {
    match text.char_indices().nth(80) {
        Some((end, _)) => format!("“{}…”", &text[..end]),
        None => format!("“{text}”"),
    }
}

impl Error {
    /// Whether it is a file's own, and not a matter of the options or of a table's size.
    pub(crate) fn is_of_one_file(&self) -> bool {
        matches!(
            self,
            Self::Empty { .. }
                | Self::TooLarge { .. }
                | Self::UnpacksTooLarge { .. }
                | Self::Encoding { .. }
                | Self::Unsupported { .. }
                | Self::Encrypted { .. }
                | Self::Damaged { .. }
                | Self::Unreadable(_)
        )
    }

    pub(crate) fn damaged(file: &str, cause: impl ToString) -> Self {
        Self::Damaged { file: file.into(), cause: cause.to_string() }
    }

    pub(crate) fn unwritable(cause: impl ToString) -> Self {
        Self::Unwritable(cause.to_string())
    }
}
