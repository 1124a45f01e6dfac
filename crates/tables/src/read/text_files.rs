//! Plain text files: either a text on each line, or a text in each file.

use super::decode::{Decoded, script_lines};
use super::pool::Pool;
use crate::limits::counted;
use crate::roles::name::{Hint, hint};
use crate::{Error, Options, Row, Table, TextFiles};

/// From this many lines on, files of one length are no coincidence.
const MANY_LINES: usize = 10;
/// These are no part of a writer's name. The page gives a document's text under the document's name.
const EXTENSIONS: [&str; 7] = ["txt", "docx", "pdf", "md", "markdown", "html", "htm"];

pub(super) fn read(files: &[Decoded], options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    let lengths: Vec<usize> = files.iter().map(|file| script_lines(&file.text).count()).collect();
    if files.iter().all(|file| file.text.trim_start().is_empty()) {
        return Err(Error::Empty { file: files[0].file.into() });
    }
    match options.text_files {
        TextFiles::LineAligned => line_aligned(files, &lengths, options, pool),
        TextFiles::Guess if seem_aligned(files, &lengths) => line_aligned(files, &lengths, options, pool),
        _ => one_each(files, options, pool),
    }
}

/// Files that are meant to be aligned but differ in length must count as aligned, so that they are refused.
fn seem_aligned(files: &[Decoded], lengths: &[usize]) -> bool {
    let is_named = |hints: &[Hint]| files.iter().any(|file| hints.contains(&hint(file.file)));
    let shortest = lengths.iter().copied().min().unwrap_or(0);
    let are_equal = lengths.iter().all(|&length| length == shortest);
    let are_few = files.len() <= 3;
    let have_parts = is_named(&[Hint::Reference]) && (are_equal && shortest > 1 || files.len() <= 6)
        || is_named(&[Hint::Output, Hint::System]) && (are_few || is_named(&[Hint::Source]));
    // Paragraphs are set off by empty lines; in a list of texts those are rare.
    let has_paragraphs = |(file, length): (&Decoded, &usize)| {
        script_lines(file.text.trim_end()).filter(|line| line.trim_start().is_empty()).count() * 4 >= *length
    };
    let are_essays = files.iter().zip(lengths).filter(|&it| has_paragraphs(it)).count() * 2 > files.len();
    let are_lists = match are_equal {
        true => shortest >= MANY_LINES || are_few && shortest >= files.len(),
        false => shortest >= 2 * MANY_LINES || are_few && shortest >= files.len(),
    };
    files.len() == 1 || have_parts || are_lists && !are_essays
}

fn line_aligned(
    files: &[Decoded],
    lengths: &[usize],
    options: &Options,
    pool: &mut Pool,
) -> Result<Table, Error> {
    if let Some(odd) = lengths.iter().position(|&length| length != lengths[0]) {
        let (first, second) = (files[0].file.into(), files[odd].file.into());
        return Err(Error::UnequalLengths {
            first,
            first_lines: lengths[0],
            second,
            second_lines: lengths[odd],
        });
    }
    options.check_size(files[0].file, lengths[0], files.len())?;
    let mut table = Table::new(files.iter().map(|file| file.file));
    let row = |number| Row { number, cells: Vec::with_capacity(files.len()), fault: None };
    table.rows = (1..=lengths[0]).map(row).collect();
    for file in files {
        for (row, line) in table.rows.iter_mut().zip(script_lines(&file.text)) {
            row.cells.push(pool.cell(line));
            row.fault = row.fault.take().or_else(|| Some(format!("In {}: {}", file.file, file.fault(line)?)));
        }
    }
    table.notes.push(format!("Read line by line: each file is a column of {}.", counted(lengths[0], "row")));
    Ok(table)
}

fn one_each(files: &[Decoded], options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    options.check_size("This set of files", files.len(), 2)?;
    let row = |(number, file): (usize, &Decoded)| {
        let text = file.text.trim_end().replace("\r\n", "\n").replace('\r', "\n");
        let name = file
            .file
            .rsplit_once('.')
            .filter(|(_, end)| EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(end)));
        let cells = vec![name.map_or(file.file, |(stem, _)| stem).into(), pool.cell(&text)];
        Row { number, cells, fault: file.fault(&file.text) }
    };
    let notes = vec![format!("Read as one text in each file: {}.", counted(files.len(), "row"))];
    Ok(Table { rows: (1..).zip(files).map(row).collect(), notes, ..Table::new(["name", "text"]) })
}
