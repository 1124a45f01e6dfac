//! The cells of one sheet. Only filled cells are held, so one in a far corner costs nothing.

use std::collections::{BTreeMap, BTreeSet};
use std::io::Cursor;

use calamine::{DataRef, ExcelDateTime, Xlsx};

use super::grid::{Grid, Line};
use super::header::MAX_TITLES;
use super::pool::Pool;
use crate::limits::MAX_CELLS;
use crate::number::{self, MAX_DIGITS};
use crate::{Cell, Error, Options, Table, percent};

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// Each takes another pass over the sheet, which most workbooks are spared.
#[derive(Clone, Copy, Default)]
pub(super) struct Features {
    pub has_formulas: bool,
    pub has_merges: bool,
}

/// Its cells, with their columns.
type SparseRow = Vec<(u32, Cell)>;

struct Sheet<'a> {
    file: &'a str,
    name: &'a str,
    options: &'a Options,
    rows: BTreeMap<u32, SparseRow>,
    columns: BTreeSet<u32>,
    cells: usize,
}

pub(super) fn read(
    book: &mut Book,
    name: &str,
    features: Features,
    file: &str,
    options: &Options,
    pool: &mut Pool,
) -> Result<Table, Error> {
    let mut sheet = Sheet { file, name, options, rows: BTreeMap::new(), columns: BTreeSet::new(), cells: 0 };
    let has_empty_cells = sheet.add_values(book, pool)?;
    if has_empty_cells && features.has_formulas {
        sheet.add_uncalculated_formulas(book)?;
    }
    if features.has_merges {
        sheet.fill_merged_rows(book)?;
    }
    let (columns, mut grid) = (Vec::from_iter(sheet.columns), Grid::new(file, options, None));
    for (row, sparse) in sheet.rows {
        let mut cells = Vec::with_capacity(sparse.len());
        for (column, cell) in sparse {
            let at = columns.partition_point(|&it| it < column);
            cells.resize(cells.len().max(at + 1), Cell::Empty);
            cells[at] = cell;
        }
        grid.push(Line { number: (row as usize).saturating_add(1), cells, written: None, fault: None })?;
    }
    grid.into_table()
}

impl Sheet<'_> {
    /// `trouble` ends a sentence about the cell.
    fn put(&mut self, (row, column): (u32, u32), cell: Cell, trouble: Option<String>) -> Result<(), Error> {
        let cause =
            trouble.map(|it| format!("Cell {}{} {it}", column_letters(column as usize), u64::from(row) + 1));
        self.rows.entry(row).or_default().push((column, cause.map(|it| cell.with_fault(it)).unwrap_or(cell)));
        self.columns.insert(column);
        self.cells += 1;
        self.options.check_size(self.file, 0, self.columns.len())?;
        self.options.check_rows(self.file, self.rows.len().saturating_sub(MAX_TITLES + 1), self.cells)
    }

    /// Tells whether any cell had no value.
    fn add_values(&mut self, book: &mut Book, pool: &mut Pool) -> Result<bool, Error> {
        let (file, is_1904) = (self.file, book.has_1904_epoch());
        let mut reader =
            book.worksheet_cells_reader(self.name).map_err(|cause| Error::damaged(file, cause))?;
        // By address, so that a long shared string is not hashed again for every cell that names it.
        let mut shared = foldhash::HashMap::default();
        let mut has_empty_cells = false;
        while let Some((cell, style)) =
            reader.next_cell_with_style_id().map_err(|cause| Error::damaged(file, cause))?
        {
            let format = reader.styles().get(style).and_then(|style| style.number_format.as_ref());
            let (mut trouble, format) = (None, format.map_or("", |it| &it.format_code));
            let value = match cell.get_value() {
                DataRef::Empty => Cell::Empty,
                DataRef::SharedString(text) => {
                    shared.entry((text.as_ptr(), text.len())).or_insert_with(|| pool.cell(text)).clone()
                }
                DataRef::String(text) | DataRef::DurationIso(text) => pool.cell(text),
                DataRef::DateTimeIso(text) => text.trim_end_matches("T00:00:00").replace('T', " ").into(),
                DataRef::Int(value) => formatted(*value as f64, format),
                DataRef::Float(value) => formatted(*value, format),
                DataRef::Bool(value) => Cell::Bool(*value),
                DataRef::DateTime(moment) => date(moment, is_1904),
                DataRef::Error(error) => {
                    trouble = Some(format!("holds the spreadsheet error {error}."));
                    error.to_string().into()
                }
            };
            match value {
                Cell::Empty => has_empty_cells = true,
                _ => self.put(cell.get_position(), value, trouble)?,
            }
        }
        Ok(has_empty_cells)
    }

    /// Scripts store no results, and take any text that starts with `=` for a formula.
    fn add_uncalculated_formulas(&mut self, book: &mut Book) -> Result<(), Error> {
        let file = self.file;
        let mut reader =
            book.worksheet_cells_reader(self.name).map_err(|cause| Error::damaged(file, cause))?;
        while let Some(cell) =
            reader.next_cell_with_formula_metadata().map_err(|cause| Error::damaged(file, cause))?
        {
            use calamine::XlsxFormulaMetadata::{Normal, Shared};
            if let (DataRef::Empty, Some(Normal { formula } | Shared { formula, .. })) =
                (cell.value, cell.formula)
            {
                let trouble =
                    "has a formula with no result. Open the workbook in a spreadsheet and save it again.";
                self.put(cell.pos, format!("={formula}").into(), Some(trouble.into()))?;
            }
        }
        Ok(())
    }

    /// A source or a class merged down over several rows belongs to each of them.
    fn fill_merged_rows(&mut self, book: &mut Book) -> Result<(), Error> {
        let regions =
            book.merge_cells_by_sheet_name(self.name).map_err(|cause| Error::damaged(self.file, cause))?;
        let mut steps = 0;
        for region in regions.iter().filter(|region| region.end.0 > region.start.0) {
            let (top, column) = region.start;
            let value_in = |row: &SparseRow| row.iter().find(|it| it.0 == column).map(|it| it.1.clone());
            let Some(value) = self.rows.get(&top).and_then(value_in) else { continue };
            for row in self.rows.range_mut(top + 1..=region.end.0).map(|(_, row)| row) {
                // Only regions that overlap, as no spreadsheet writes them, could take this long.
                steps += 1;
                if steps > MAX_CELLS {
                    return Err(Error::damaged(self.file, "its merged cells overlap"));
                }
                if value_in(row).is_none() {
                    row.push((column, value.clone()));
                }
            }
        }
        Ok(())
    }
}

/// Keeps a percent sign, and the zeros of the formats `000` and `0.00`. No format rounds a value.
fn formatted(value: f64, format: &str) -> Cell {
    if let Some(percentage) = percent::spelled(value, format) {
        return percentage.into();
    }
    let is_zeros = |part: &str| (1..=MAX_DIGITS).contains(&part.len()) && part.bytes().all(|it| it == b'0');
    match format.strip_prefix("0.") {
        Some(zeros) if is_zeros(zeros) && value.abs() < 1e15 => {
            let shown = format!("{value:.0$}", zeros.len());
            if shown.parse() == Ok(value) { number::literal(&shown) } else { value.into() }
        }
        None if is_zeros(format)
            && value >= 0.0
            && value.fract() == 0.0
            && value.to_string().len() < format.len() =>
        {
            format!("{value:00$}", format.len()).into()
        }
        _ => value.into(),
    }
}

fn date(moment: &ExcelDateTime, is_1904: bool) -> Cell {
    const DAYS_FROM_1900_TO_1904: f64 = 1462.0;
    const START_OF_YEAR_10_000: f64 = 2_958_466.0;
    let days = moment.as_f64();
    match days {
        0.0..1.0 => Cell::Date(days),
        1.0..START_OF_YEAR_10_000 if moment.is_duration() => {
            let seconds = (days * 86_400.0).round() as u64;
            format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60).into()
        }
        1.0..START_OF_YEAR_10_000 => Cell::Date(days + if is_1904 { DAYS_FROM_1900_TO_1904 } else { 0.0 }),
        _ => days.into(),
    }
}

/// A for 0, AA for 26.
pub(crate) fn column_letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
