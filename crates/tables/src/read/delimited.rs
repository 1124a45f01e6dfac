//! CSV, TSV and pasted cells.

use super::decode::{Decoded, is_fence};
use super::grid::{Grid, Line};
use super::pool::Pool;
use super::records::{NO_SEPARATOR, Records};
use super::separator::{self, Fit};
use crate::error::quoted;
use crate::{Cell, Error, Options, Table, guard, number};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    File,
    TsvFile,
    Clipboard,
}

pub(super) fn read(
    decoded: &Decoded,
    origin: Origin,
    options: &Options,
    pool: &mut Pool,
) -> Result<Table, Error> {
    let (file, text) = (decoded.file, decoded.text.trim_start_matches('\u{feff}'));
    let (declared, text) = separator::declared(text).map_or((None, text), |(it, rest)| (Some(it), rest));
    let usable =
        |it| u8::try_from(it).ok().filter(|&it| separator::is_usable(it)).ok_or(Error::Separator(it));
    let fit = match options.separator.map(usable).transpose()?.or(declared) {
        Some(separator) => Some(Fit::of(file, text, separator)?),
        // A spreadsheet copies with tabs, so other signs are most likely the cells' own.
        None => separator::guess(file, text)?
            .filter(|fit| origin != Origin::Clipboard || fit.separator == b'\t' || fit.headings > 0),
    };
    let fallback = if origin == Origin::File { NO_SEPARATOR } else { b'\t' };
    let (separator, is_spaced) = fit.map_or((fallback, false), |fit| (fit.separator, fit.is_spaced));

    let mut grid = Grid::new(file, options, Some(char::from(separator)));
    let mut records = Records::new(file, text, separator)?;
    records.is_spaced = is_spaced;
    while let Some(record) = records.next_record()? {
        if record.fields.len() == 1 && is_fence(record.raw) {
            continue;
        }
        let written = record.fields.len();
        let unpadded = written - record.fields.iter().rev().take_while(|it| it.is_empty()).count();
        let cell = |field: &str| {
            let field = if is_spaced { field.trim_matches(' ') } else { field };
            pool.cell(if origin == Origin::Clipboard { field } else { guard::unescape(field) })
        };
        let unclosed =
            record.has_unclosed_quote.then(|| "A quotation mark is opened and never closed.".into());
        grid.push(Line {
            number: record.number,
            cells: record.fields.iter().take(unpadded).map(cell).collect(),
            // Copying drops the last tabs.
            written: (origin != Origin::Clipboard).then_some(written),
            fault: unclosed.or_else(|| decoded.fault(record.raw)),
        })?;
    }
    let mut table = grid.into_table()?;
    find_numbers(&mut table, separator);
    Ok(table)
}

/// Settles the decimal mark by the numbers that leave no doubt, then turns plain numbers into numbers.
fn find_numbers(table: &mut Table, separator: u8) {
    let texts = || table.rows.iter().flat_map(|row| &row.cells).map(Cell::text);
    let votes = |mark| {
        let is_vote = |text: &str| number::plain(text, mark).is_some() && text.contains(mark);
        texts().filter(|text| is_vote(text) && !number::is_ambiguous(text, mark)).count()
    };
    let decimal_comma = match (votes(','), votes('.')) {
        (0, 0) => separator == b';',
        (commas, points) => commas > points,
    };
    let (other, usual) = if decimal_comma { ('.', "commas") } else { (',', "points") };
    let doubtful = texts().find(|text| text.len() < 9 && number::is_ambiguous(text, other));
    let note = doubtful.map(|text| {
        let text = quoted(&text);
        format!("Decimals are read with {usual}, so {text} could mean two numbers and is kept as text.")
    });
    table.notes.extend(note);
    table.dialect.decimal_comma = decimal_comma;
    table.dialect.separator = if separator == b';' || decimal_comma && separator != b',' { ';' } else { ',' };
    let mark = table.dialect.decimal_mark();
    for cell in table.rows.iter_mut().flat_map(|row| &mut row.cells) {
        if let Some(number) = number::plain(&cell.text(), mark) {
            *cell = number;
        }
    }
}
