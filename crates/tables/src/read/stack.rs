//! Several tables with the same columns as one.

use std::collections::BTreeMap;

use super::Opened;
use super::json_lines::UNREAD;
use crate::table::folded;
use crate::{Cell, Error, Row, Table};

/// Each row keeps its number in its own file, which a new first column names. One table is left as it is. A file
/// that could not be read is one bad row.
pub(super) fn stack(mut tables: Vec<Opened<Table>>) -> Result<Table, Error> {
    if tables.len() == 1 {
        return tables.remove(0).1;
    }
    let mut readable = tables.iter().filter_map(|(file, table)| Some((file, table.as_ref().ok()?)));
    let (first_file, first) = readable.next().ok_or(Error::NoFiles)?;

    let mut stacked = Table { dialect: first.dialect, ..Table::new(&first.columns) };
    for (file, table) in readable {
        if own_columns(first) != own_columns(table) {
            return Err(Error::DifferentColumns {
                first: (*first_file).into(),
                first_columns: first.columns.clone(),
                second: (*file).into(),
                second_columns: table.columns.clone(),
            });
        }
        if table.column(UNREAD).is_some() && stacked.column(UNREAD).is_none() {
            stacked.add_column(UNREAD, []);
        }
    }
    let names = stacked.columns.clone();
    // Added last, so that a column of the user's keeps its name if that is "file" too.
    stacked.add_column("file", []);
    stacked.columns.rotate_right(1);
    let column = &stacked.columns[0];
    stacked
        .notes
        .push(format!("The {} files are stacked; the column “{column}” tells them apart.", tables.len()));
    let labels = labels(tables.iter().map(|(file, _)| *file));
    for (label, (_, table)) in labels.into_iter().zip(tables) {
        let table = table.unwrap_or_else(|error| {
            let row = Row { number: 1, cells: Vec::new(), fault: Some(error.to_string()) };
            Table { rows: vec![row], ..Table::default() }
        });
        let order: Vec<_> = names.iter().map(|name| table.column(name)).collect();
        stacked.notes.extend(table.notes.iter().map(|note| format!("{label}: {note}")));
        let label = Cell::from(label);
        stacked.rows.extend(table.rows.into_iter().map(|mut row| {
            let cells = order.iter().map(|at| at.map(|at| std::mem::take(&mut row.cells[at])).into());
            Row { cells: std::iter::once(label.clone()).chain(cells).collect(), ..row }
        }));
    }
    Ok(stacked)
}

/// How often each name stands, whatever its case and place.
fn own_columns(table: &Table) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for name in table.columns.iter().map(|name| folded(name)).filter(|name| name != UNREAD) {
        *counts.entry(name).or_default() += 1;
    }
    counts
}

/// A browser gives no folders, so two systems' files may both be `output.csv`.
fn labels<'a>(files: impl Iterator<Item = &'a str>) -> Vec<String> {
    Table::new(files).columns
}
