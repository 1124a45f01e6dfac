//! Several tables with the same columns as one.

use crate::{Cell, Error, Row, Table};

/// Each row keeps its number in its own file, which a new first column names. One table is left as it is.
pub(super) fn stack(mut tables: Vec<(&str, Table)>) -> Result<Table, Error> {
    if tables.len() == 1 {
        return Ok(tables.remove(0).1);
    }
    let (first_file, first) = &tables[0];
    // The user's own column keeps its name if it is "file" too.
    let mut stacked = Table { dialect: first.dialect, ..Table::new(&first.columns) };
    for (file, table) in &tables[1..] {
        let (lacking, new) = (missing(first, table), missing(table, first));
        if lacking.iter().chain(&new).any(|name| name != super::json_lines::UNREAD) {
            return Err(Error::DifferentColumns {
                first: (*first_file).into(),
                first_columns: first.columns.clone(),
                second: (*file).into(),
                second_columns: table.columns.clone(),
            });
        }
        for name in missing(table, &stacked) {
            stacked.add_column(name, []);
        }
    }
    let names = stacked.columns.clone();
    stacked.add_column("file", []);
    stacked.columns.rotate_right(1);
    let column = &stacked.columns[0];
    stacked
        .notes
        .push(format!("The {} files are stacked; the column “{column}” tells them apart.", tables.len()));
    let labels = labels(tables.iter().map(|(file, _)| *file));
    for (label, (_, table)) in labels.into_iter().zip(tables) {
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

/// The columns of `table` that `other` lacks.
fn missing(table: &Table, other: &Table) -> Vec<String> {
    table.columns.iter().filter(|name| other.column(name).is_none()).cloned().collect()
}

/// A browser gives no folders, so two systems' files may both be `output.csv`.
fn labels<'a>(files: impl Iterator<Item = &'a str>) -> Vec<String> {
    Table::new(files).columns
}
