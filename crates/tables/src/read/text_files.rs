//! Plain text files: either a text on each line, or a text in each file.

use sumlens_import::is_document;

use super::Opened;
use super::decode::{Decoded, script_lines};
use super::pool::Pool;
use crate::limits::counted;
use crate::roles::name::{Hint, hint};
use crate::{Cell, Error, Options, Row, Table, TextFiles, number};

/// From this many lines on, files of one length are no coincidence.
const MANY_LINES: usize = 10;

pub(super) fn read(files: &[Opened<Decoded>], options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    let texts: Vec<&Decoded> = files.iter().filter_map(|(_, text)| text.as_ref().ok()).collect();
    let lengths: Vec<usize> = texts.iter().map(|file| script_lines(&file.text).count()).collect();
    let all_read = || files.iter().find_map(|(_, text)| text.as_ref().err().cloned()).map_or(Ok(()), Err);
    if texts.iter().all(|file| file.text.trim_start().is_empty()) {
        all_read()?;
        return Err(Error::Empty { file: files[0].0.into() });
    }
    let are_aligned = match (options.text_files, layout(files, &texts, &lengths)) {
        (TextFiles::GuessIfSure, Layout::PerhapsAligned) => return Err(Error::AmbiguousTexts),
        (TextFiles::Guess | TextFiles::GuessIfSure, layout) => layout != Layout::OneEach,
        (chosen, _) => chosen == TextFiles::LineAligned,
    };
    if !are_aligned {
        return one_each(files, options, pool);
    }
    // Without one of its columns, every row would be scored otherwise.
    all_read()?;
    line_aligned(&texts, &lengths, options, pool)
}

#[derive(PartialEq)]
enum Layout {
    Aligned,
    PerhapsAligned,
    OneEach,
}

/// Files that are meant to be aligned but differ in length must count as aligned, so that they are refused.
/// `texts` are those that could be read.
fn layout(files: &[Opened<Decoded>], texts: &[&Decoded], lengths: &[usize]) -> Layout {
    let is_named = |hints: &[Hint]| files.iter().any(|(name, _)| hints.contains(&hint(name)));
    let shortest = lengths.iter().copied().min().unwrap_or(0);
    let are_equal = lengths.iter().all(|&length| length == shortest);
    let are_few = files.len() <= 3;
    let have_parts = is_named(&[Hint::Reference]) && (are_equal && shortest > 1 || files.len() <= 6)
        || is_named(&[Hint::Output, Hint::System]) && (are_few || is_named(&[Hint::Source]));
    // Paragraphs are set off by empty lines; in a list of texts those are rare.
    let has_paragraphs = |(file, length): (&Decoded, &usize)| {
        script_lines(file.text.trim_end()).filter(|line| line.trim_start().is_empty()).count() * 4 >= *length
    };
    let are_essays =
        texts.iter().copied().zip(lengths).filter(|&it| has_paragraphs(it)).count() * 2 > texts.len();
    let are_lists = match are_equal {
        true => shortest >= MANY_LINES || are_few && shortest >= files.len(),
        false => shortest >= 2 * MANY_LINES || are_few && shortest >= files.len(),
    };
    match () {
        _ if files.iter().any(|(name, _)| is_document(name, &[])) => Layout::OneEach,
        _ if have_parts || files.len() == 1 && !are_essays => Layout::Aligned,
        _ if files.len() == 1 => Layout::PerhapsAligned,
        _ if !are_lists || are_essays => Layout::OneEach,
        _ if are_equal && shortest >= MANY_LINES => Layout::Aligned,
        _ => Layout::PerhapsAligned,
    }
}

fn line_aligned(
    files: &[&Decoded],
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
        let are_ratings =
            script_lines(&file.text).all(|line| line.trim().is_empty() || rating(line).is_some());
        for (row, line) in table.rows.iter_mut().zip(script_lines(&file.text)) {
            row.cells.push(are_ratings.then(|| rating(line)).flatten().unwrap_or_else(|| pool.cell(line)));
            row.fault = row.fault.take().or_else(|| Some(format!("In {}: {}", file.file, file.fault(line)?)));
        }
    }
    table.notes.push(format!("Read line by line: each file is a column of {}.", counted(lengths[0], "row")));
    Ok(table)
}

/// A line has no other use for a comma.
fn rating(line: &str) -> Option<Cell> {
    number::plain(line.trim(), '.').or_else(|| number::plain(line.trim(), ','))
}

/// The text, but of one of Blackboard's receipts only what the student typed, if anything.
fn submission(text: &str) -> Option<&str> {
    let receipt = text
        .split_once("Submission Field:")
        .filter(|it| it.0.starts_with("Name:") && it.0.contains("Date Submitted:"));
    let Some((_, rest)) = receipt else { return Some(text) };
    let typed = rest.rsplit_once("\nComments:").map_or(rest, |it| it.0).trim();
    Some(typed).filter(|it| !it.starts_with("There is no student submission"))
}

fn one_each(files: &[Opened<Decoded>], options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    options.check_size("This set of files", files.len(), 2)?;
    let is_receipt =
        |(_, file): &&Opened<Decoded>| file.as_ref().is_ok_and(|it| submission(&it.text).is_none());
    let (receipts, files): (Vec<_>, Vec<_>) = files.iter().partition(is_receipt);
    let row = |(number, (name, file)): (usize, &Opened<Decoded>)| {
        let (text, fault) = match file {
            Ok(file) => (
                submission(&file.text)
                    .unwrap_or_default()
                    .trim_end()
                    .replace("\r\n", "\n")
                    .replace('\r', "\n"),
                file.fault(&file.text).map(|it| format!("In {name}: {it}")),
            ),
            Err(error) => (String::new(), Some(error.to_string())),
        };
        let split = name
            .rsplit_once('.')
            .filter(|(_, end)| end.eq_ignore_ascii_case("txt") || is_document(name, &[]));
        Row { number, cells: vec![split.map_or(*name, |(stem, _)| stem).into(), pool.cell(&text)], fault }
    };
    let mut notes = vec![format!("Read as one text in each file: {}.", counted(files.len(), "row"))];
    notes.extend(
        (!receipts.is_empty())
            .then(|| format!("Passed over: {} from Blackboard.", counted(receipts.len(), "receipt"))),
    );
    Ok(Table { rows: (1..).zip(files).map(row).collect(), notes, ..Table::new(["name", "text"]) })
}
