//! From files to a table: tells the kinds of file apart, and joins what they hold.

mod decode;
mod delimited;
mod grid;
mod header;
mod json;
mod json_columns;
mod json_lines;
mod pool;
mod records;
mod separator;
mod sheet;
mod stack;
mod text_files;
mod workbook;

use std::sync::Arc;

use sumlens_import::is_document;

use self::decode::{Decoded, decode};
use self::pool::Pool;
pub(crate) use self::sheet::column_letters;
use crate::limits::{MAX_FILE_BYTES, counted};
use crate::{Cell, Error, File, Format, Options, Table, guess_roles};

enum Content<'a> {
    Table(Table),
    Text(Decoded<'a>),
}

/// A file's name, with what it holds or why it could not be read.
type Opened<'a, T> = (&'a str, Result<T, Error>);

/// Text files must be more than this many times the tables for those to be strays among a class's hand-ins.
const TEXTS_FOR_A_STRAY: usize = 2;

/// One table, several with the same columns, or plain text files. A file that cannot be read becomes a bad row,
/// unless it would have been a column or there is no other.
pub fn read(files: &[File], options: &Options) -> Result<Table, Error> {
    let mut table = join(files, options)?;
    let mut noted = foldhash::HashSet::default();
    table.notes.extend(
        files.iter().filter_map(|file| file.note.as_ref()).filter(|&note| noted.insert(note)).cloned(),
    );
    Ok(table)
}

fn join(files: &[File], options: &Options) -> Result<Table, Error> {
    let (mut pool, mut opened, mut rows) = (Pool::default(), Vec::new(), 0);
    for file in files {
        let content = content(file, options, &mut pool);
        match &content {
            Ok(Content::Table(table)) => {
                rows += table.rows.len();
                options.check_size("This set of files", rows, table.columns.len())?;
            }
            Err(error) if !error.is_of_one_file() => return Err(error.clone()),
            _ => {}
        }
        opened.push((&*file.name, content));
    }
    let readable = opened.iter().filter_map(|(name, content)| Some((*name, content.as_ref().ok()?)));
    let (tables, texts): (Vec<_>, Vec<_>) = readable.partition(|it| matches!(it.1, Content::Table(_)));
    match (tables.first().map(|it| it.0), texts.first().map(|it| it.0)) {
        (None, None) => Err(opened.into_iter().find_map(|it| it.1.err()).unwrap_or(Error::NoFiles)),
        (Some(table), Some(text)) if texts.len() <= TEXTS_FOR_A_STRAY * tables.len() => {
            Err(mixed(table, text))
        }
        (_, Some(first)) => {
            let texts = opened
                .into_iter()
                .zip(files)
                .map(|((name, content), file)| (name, content.and_then(|it| it.into_text(file, first))));
            text_files::read(&texts.collect::<Vec<_>>(), options, &mut pool)
        }
        (Some(first), None) => {
            let tables =
                opened.into_iter().map(|(name, content)| (name, content.and_then(|it| it.into_table(first))));
            stack::stack(tables.collect()).map(with_cell_faults)
        }
    }
}

impl<'a> Content<'a> {
    /// As one of the texts beside the file named `other`.
    fn into_text(self, file: &'a File, other: &str) -> Result<Decoded<'a>, Error> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Table(_) if is_named_as_table(&file.name) || workbook::is_container(&file.bytes) => {
                Err(mixed(&file.name, other))
            }
            // An essay with a comma in every line can look like a table.
            Self::Table(_) => decode(&file.name, &file.bytes),
        }
    }

    /// As one of the tables beside the file named `other`.
    fn into_table(self, other: &str) -> Result<Table, Error> {
        match self {
            Self::Table(table) => Ok(table),
            Self::Text(text) => Err(mixed(other, text.file)),
        }
    }
}

fn mixed(table: &str, text: &str) -> Error {
    Error::MixedKinds { table: table.into(), text: text.into() }
}

/// Lets faulty cells spoil their rows as the guessed roles have it, and notes the others.
fn with_cell_faults(table: Table) -> Table {
    if table.rows.iter().flat_map(|row| &row.cells).all(|cell| cell.fault().is_none()) {
        return table;
    }
    let roles = guess_roles(&table);
    let mut table = Arc::unwrap_or_clone(Arc::new(table).with_roles(&roles));
    let sound = table.rows.iter().filter(|row| row.fault.is_none());
    let mut causes = sound.flat_map(|row| &row.cells).filter_map(Cell::fault);
    let note = causes.next().map(|first| match causes.count() {
        0 => format!("{first} The rest of its row is used."),
        more => format!(
            "{first} In all, {} have no value; the rest of their rows is used.",
            counted(more + 1, "cell")
        ),
    });
    table.notes.extend(note);
    table
}

/// Cells copied from a spreadsheet, or the text of a CSV or JSON Lines file.
pub fn read_pasted(text: &str, options: &Options) -> Result<Table, Error> {
    const NAME: &str = "The pasted text";
    check_bytes(NAME, text.len())?;
    let (text, mut pool) = (decode(NAME, text.as_bytes())?, Pool::default());
    if options.separator.is_none() && json::is_likely(&text.text) {
        return json_lines::read(&text, options, &mut pool);
    }
    delimited::read(&text, delimited::Origin::Clipboard, options, &mut pool)
}

fn check_bytes(file: &str, bytes: usize) -> Result<(), Error> {
    if bytes > MAX_FILE_BYTES { Err(Error::TooLarge { file: file.into() }) } else { Ok(()) }
}

/// What a file holds counts for more than its name: exports are often misnamed.
fn content<'a>(file: &'a File, options: &Options, pool: &mut Pool) -> Result<Content<'a>, Error> {
    if let Some(cause) = &file.fault {
        return Err(Error::Unreadable(cause.clone()));
    }
    check_bytes(&file.name, file.bytes.len())?;
    if workbook::is_container(&file.bytes) {
        return workbook::read(file, options, pool).map(Content::Table);
    }
    refuse_documents(file)?;
    let text = decode(&file.name, &file.bytes)?;
    // A caller has taken the text out of a document, and left it the document's name.
    if is_document(&file.name, &[]) {
        return Ok(Content::Text(text));
    }
    let name = file.name.to_ascii_lowercase();
    let format = Format::of_name(&name).filter(|_| name.contains('.'));
    let is_spreadsheet = is_named_as_table(&name);
    let table = if format == Some(Format::JsonLines) || name.ends_with(".json") {
        json_lines::read(&text, options, pool)
    } else if !is_spreadsheet && !options.text_files.is_guess() {
        return Ok(Content::Text(text));
    } else if json::is_likely(&text.text) {
        json_lines::read(&text, options, pool)
    } else if is_spreadsheet || options.separator.is_some() || separator::is_surely_table(&text)? {
        let origin =
            if format == Some(Format::Tsv) { delimited::Origin::TsvFile } else { delimited::Origin::File };
        delimited::read(&text, origin, options, pool)
    } else {
        return Ok(Content::Text(text));
    };
    table.map(Content::Table)
}

/// Whether its extension is that of a table.
pub fn is_named_as_table(name: &str) -> bool {
    let is_known = |end: &str| {
        Format::of_name(end).is_some()
            || ["xls", "json", "parquet"].iter().any(|it| it.eq_ignore_ascii_case(end))
    };
    name.rsplit_once('.').is_some_and(|(_, end)| is_known(end))
}

const SAVE_AS_TEXT: &str = "Copy its text into a spreadsheet, or save it as plain text (.txt).";
const SAVE_AS_WORKBOOK: &str = "Open it and save it as an Excel workbook (.xlsx) or as CSV.";
const UNPACK: &str = "Unpack it and open the files inside.";

fn refuse_documents(file: &File) -> Result<(), Error> {
    let signatures: [(&[u8], _, _); 9] = [
        (b"%PDF-", "a PDF", SAVE_AS_TEXT),
        (b"{\\rtf", "a rich text document", SAVE_AS_TEXT),
        (b"\x89PNG", "a picture", SAVE_AS_TEXT),
        (b"\xff\xd8\xff", "a picture", SAVE_AS_TEXT),
        (b"\x1f\x8b", "an archive", UNPACK),
        (b"PAR1", "a Parquet file", "Give its name the ending .parquet."),
        (b"<?xml", "an XML file", SAVE_AS_WORKBOOK),
        (b"<html", "a web page", SAVE_AS_WORKBOOK),
        (b"<!DOCTYPE html", "a web page", SAVE_AS_WORKBOOK),
    ];
    match signatures.into_iter().find(|(start, ..)| file.bytes.starts_with(start)) {
        Some((_, kind, advice)) => Err(Error::Unsupported { file: file.name.clone(), kind, advice }),
        None => Ok(()),
    }
}
