//! A table, from files and folders of any kind.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::{Args, ValueEnum};
use sumlens_import::is_convertible;
use sumlens_tables::{Error, File, Header, Options, Table, TextFiles};

use super::folder::{Named, expand};
use super::{quietly, read_bytes};
use crate::messages::say;
use crate::output::check_input;

/// Ten times what the page holds: 25 systems on 10,000 documents are already past that.
const MAX_ROWS: usize = 2_000_000;

#[derive(Args, Default)]
#[command(next_help_heading = "Reading the table")]
pub struct TableOptions {
    /// Whether each text file holds a summary on each line, or one summary [default: a guess, if that is safe]
    #[arg(long, value_enum, value_name = "HOW")]
    text_files: Option<Layout>,
    /// Of a workbook [default: the first that holds a table]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    /// The row with the columns' names, from 1, or 0 if there is none [default: a guess]
    #[arg(long, value_name = "ROW")]
    header: Option<usize>,
    /// Between the columns of a CSV file [default: a guess]
    #[arg(long, value_name = "SIGN")]
    separator: Option<char>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Layout {
    Lines,
    Whole,
}

impl TableOptions {
    /// "-" is standard input. Files in `except` are not taken from a folder. What was guessed goes to standard error.
    pub fn read(&self, paths: &[PathBuf], except: &[&Path]) -> anyhow::Result<Table> {
        let files = read_files(paths, except)?;
        let mut options = self.options();
        let mut table = sumlens_tables::read(&files, &options);
        if matches!(table, Err(Error::AmbiguousTexts)) && paths.iter().all(|path| path.is_dir()) {
            options.text_files = TextFiles::OneEach;
            table = sumlens_tables::read(&files, &options);
        }
        let table = match table {
            Err(error @ Error::AmbiguousTexts) => {
                bail!("{error} Say which: --text-files whole, or --text-files lines")
            }
            Err(error @ Error::UnequalLengths { .. }) => {
                bail!("{error} The flag for that is --text-files whole.")
            }
            other => other?,
        };
        table.notes.iter().for_each(|note| say!("sumlens: {note}"));
        Ok(table)
    }

    fn options(&self) -> Options {
        let mut options = Options::default();
        (options.most_rows, options.sheet, options.separator) =
            (Some(MAX_ROWS), self.sheet.clone(), self.separator);
        options.header =
            self.header.map_or(Header::Guess, |row| if row == 0 { Header::None } else { Header::Row(row) });
        options.text_files = match self.text_files {
            None => TextFiles::GuessIfSure,
            Some(Layout::Lines) => TextFiles::LineAligned,
            Some(Layout::Whole) => TextFiles::OneEach,
        };
        options
    }
}

/// Each file, with a folder's in its place, less those in `except`.
pub fn read_files(paths: &[PathBuf], except: &[&Path]) -> anyhow::Result<Vec<File>> {
    expand(paths, except)?.into_iter().map(read_file).collect()
}

/// A name that leads nowhere is a mistake in the command. A file that is there but unreadable may be one of a class.
fn read_file(Named { path, name }: Named) -> anyhow::Result<File> {
    let path = Some(path.as_path()).filter(|&path| path != "-");
    check_input(path)?;
    // Without the extension, a table with unusual headings would be taken for lines of text.
    let name = if path.is_some() { name } else { "stdin.csv".into() };
    path.map(Path::symlink_metadata).transpose().with_context(|| format!("cannot open {name}"))?;
    let cause = match read_bytes(path) {
        Ok(bytes) if !is_convertible(&name, &bytes) => return Ok(File::new(name, bytes)),
        Ok(bytes) => match quietly(|| sumlens_import::convert(&name, &bytes)) {
            Ok(imported) => {
                let note = imported.note(&name);
                let mut file = File::new(name, imported.text.into());
                file.note = note;
                return Ok(file);
            }
            Err(error) => format!("{name} {error}."),
        },
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Error::TooLarge { file: name.clone() }.to_string()
        }
        Err(error) => format!("{name} cannot be read: {error}."),
    };
    Ok(File::unreadable(name, cause))
}

pub fn column(table: &Table, name: &str) -> anyhow::Result<usize> {
    let columns = || table.columns.join("”, “");
    table
        .column(name)
        .with_context(|| format!("there is no column “{name}”; the columns are “{}”", columns()))
}
