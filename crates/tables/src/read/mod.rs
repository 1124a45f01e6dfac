//! From files to a table: tells the kinds of file apart, and joins what they hold.

mod decode;
mod delimited;
mod grid;
mod header;
mod json;
mod json_lines;
mod pool;
mod records;
mod separator;
mod sheet;
mod stack;
mod text_files;
mod workbook;

use self::decode::{Decoded, decode};
use self::pool::Pool;
pub(crate) use self::sheet::column_letters;
use crate::limits::MAX_FILE_BYTES;
use crate::{Error, File, Format, Options, Table, TextFiles};

enum Content<'a> {
    Table(Table),
    Text(Decoded<'a>),
}

/// One table, several with the same columns, or plain text files.
pub fn read(files: &[File], options: &Options) -> Result<Table, Error> {
    files.iter().try_for_each(|file| check_bytes(&file.name, file.bytes.len()))?;
    let (mut pool, mut tables, mut texts, mut rows) = (Pool::default(), Vec::new(), Vec::new(), 0);
    for file in files {
        match content(file, options, &mut pool)? {
            Content::Text(text) => texts.push(text),
            Content::Table(table) => {
                rows += table.rows.len();
                options.check_size("This set of files", rows, table.columns.len())?;
                tables.push((&*file.name, table));
            }
        }
    }
    match (tables.first(), texts.first()) {
        (None, None) => Err(Error::NoFiles),
        (None, Some(_)) => text_files::read(&texts, options, &mut pool),
        (Some(_), None) => stack::stack(tables),
        (Some(&(table, _)), Some(text)) => {
            Err(Error::MixedKinds { table: table.into(), text: text.file.into() })
        }
    }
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
    if workbook::is_container(&file.bytes) {
        return workbook::read(file, options, pool).map(Content::Table);
    }
    refuse_documents(file)?;
    let text = decode(&file.name, &file.bytes)?;
    let name = file.name.to_ascii_lowercase();
    let format = Format::of_name(&name).filter(|_| name.contains('.'));
    let is_spreadsheet = format.is_some() || name.ends_with(".xls");
    let table = if format == Some(Format::JsonLines) || name.ends_with(".json") {
        json_lines::read(&text, options, pool)
    } else if !is_spreadsheet && options.text_files != TextFiles::Guess {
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
        (b"PAR1", "a Parquet file", "Export it as JSON Lines or CSV."),
        (b"<?xml", "an XML file", SAVE_AS_WORKBOOK),
        (b"<html", "a web page", SAVE_AS_WORKBOOK),
        (b"<!DOCTYPE html", "a web page", SAVE_AS_WORKBOOK),
    ];
    match signatures.into_iter().find(|(start, ..)| file.bytes.starts_with(start)) {
        Some((_, kind, advice)) => Err(Error::Unsupported { file: file.name.clone(), kind, advice }),
        None => Ok(()),
    }
}
