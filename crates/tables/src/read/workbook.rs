//! Opens a workbook, if that is safe, and chooses its sheet.

use std::io::{Cursor, Read};

use calamine::{Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use memchr::memmem;
use zip::ZipArchive;

use super::pool::Pool;
use super::sheet::{self, Features};
use super::{SAVE_AS_TEXT, SAVE_AS_WORKBOOK, UNPACK};
use crate::error::quoted;
use crate::limits::MAX_UNPACKED_BYTES;
use crate::table::folded;
use crate::{Error, File, Options, Table};

const ZIP: &[u8] = b"PK\x03\x04";
/// The first bytes of a file from Office before 2007, and of any encrypted Office file.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(super) fn read(file: &File, options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    let name = &*file.name;
    let features = if file.bytes.starts_with(ZIP) { check_archive(file)? } else { Features::default() };
    let mut book = Xlsx::new(Cursor::new(&*file.bytes)).map_err(|cause| match cause {
        XlsxError::Password => Error::Encrypted { file: name.into() },
        _ if file.bytes.starts_with(ZIP) => Error::damaged(name, cause),
        _ if folded(name).ends_with(".doc") => unsupported(file, "a Word document", SAVE_AS_TEXT),
        _ => unsupported(file, "in an old Office format", SAVE_AS_WORKBOOK),
    })?;
    let worksheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let sheets: Vec<String> = worksheets.clone().map(|sheet| sheet.name.clone()).collect();
    let (visible, hidden): (Vec<_>, Vec<_>) =
        worksheets.cloned().partition(|it| it.visible == SheetVisible::Visible);
    let mut read = |sheet: &str| {
        let table = sheet::read(&mut book, sheet, features, name, options, pool)?;
        Ok(Table { sheets: sheets.clone(), sheet: Some(sheet.into()), ..table })
    };
    if let Some(wanted) = &options.sheet {
        let missing = || Error::NoSheet { file: name.into(), sheet: wanted.clone(), sheets: sheets.clone() };
        let sheet = sheets.iter().find(|it| folded(it) == folded(wanted)).ok_or_else(missing)?;
        return read(sheet).map_err(|error| match error {
            Error::Empty { file } => Error::Empty { file: format!("The sheet {} of {file}", quoted(sheet)) },
            other => other,
        });
    }
    // A cover or a sheet of instructions has one column or hardly any rows, and is taken only for want of better.
    let (mut chosen, mut unread) = (None::<Table>, Vec::new());
    for sheet in visible.iter().chain(&hidden) {
        if chosen.as_ref().is_some_and(|it| is_full_table(it) || sheet.visible != SheetVisible::Visible) {
            break;
        }
        match read(&sheet.name) {
            Ok(table) if chosen.is_none() || is_full_table(&table) => chosen = Some(table),
            Ok(_) | Err(Error::Empty { .. }) => {}
            Err(error) if chosen.is_some() => {
                unread.push(format!("The sheet {} was passed over: {error}", quoted(&sheet.name)));
            }
            Err(error) => return Err(error),
        }
    }
    let mut table = chosen.ok_or_else(|| Error::Empty { file: name.into() })?;
    table.notes.splice(0..0, unread);
    if let (Some(sheet), 2..) = (&table.sheet, sheets.len()) {
        table.notes.insert(0, format!("Of {} sheets, {} was read.", sheets.len(), quoted(sheet)));
    }
    Ok(table)
}

fn is_full_table(table: &Table) -> bool {
    let has_heading = table.columns.iter().any(|name| crate::roles::name::is_usual_heading(name));
    table.columns.len() > 1 && !table.rows.is_empty() && (has_heading || table.rows.len() >= 5)
}

fn unsupported(file: &File, kind: &'static str, advice: &'static str) -> Error {
    Error::Unsupported { file: file.name.clone(), kind, advice }
}

/// Unpacks every part and keeps nothing, since the sizes that an archive states may be false.
fn check_archive(file: &File) -> Result<Features, Error> {
    const CHUNK: u64 = 1 << 16;
    /// Bytes of one chunk that are searched again with the next.
    const OVERLAP: usize = 16;
    let name = &*file.name;
    let mut archive =
        ZipArchive::new(Cursor::new(&*file.bytes)).map_err(|cause| Error::damaged(name, cause))?;
    let has = |part: &str| archive.index_for_name(part).is_some();
    let other_kinds = [
        ("word/document.xml", "a Word document", SAVE_AS_TEXT),
        ("ppt/presentation.xml", "a presentation", SAVE_AS_TEXT),
        ("xl/workbook.bin", "a binary workbook", SAVE_AS_WORKBOOK),
        ("content.xml", "an OpenDocument file", SAVE_AS_WORKBOOK),
        ("Index/Document.iwa", "a Numbers or Pages file", SAVE_AS_WORKBOOK),
    ];
    if let Some((_, kind, advice)) = other_kinds.into_iter().find(|(part, ..)| has(part)) {
        return Err(unsupported(file, kind, advice));
    }
    if !has("[Content_Types].xml") && !has("xl/workbook.xml") {
        return Err(unsupported(file, "an archive", UNPACK));
    }
    let too_large = || Error::UnpacksTooLarge { file: name.into() };
    if archive.decompressed_size().is_some_and(|stated| stated > MAX_UNPACKED_BYTES as u128) {
        return Err(too_large());
    }
    let (mut features, mut unpacked, mut chunk) = (Features::default(), 0, Vec::new());
    for index in 0..archive.len() {
        let mut part = archive.by_index(index).map_err(|cause| Error::damaged(name, cause))?;
        while let bytes @ 1.. =
            (&mut part).take(CHUNK).read_to_end(&mut chunk).map_err(|cause| Error::damaged(name, cause))?
        {
            unpacked += bytes;
            if unpacked > MAX_UNPACKED_BYTES {
                return Err(too_large());
            }
            let holds = |tags: [&[u8]; 2]| tags.iter().any(|tag| memmem::find(&chunk, tag).is_some());
            features.has_formulas = features.has_formulas || holds([b"</f>", b":f>"]);
            features.has_merges = features.has_merges || holds([b"<mergeCell", b":mergeCell"]);
            chunk.drain(..chunk.len().saturating_sub(OVERLAP));
        }
    }
    Ok(features)
}
