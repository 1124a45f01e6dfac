//! An object for each row, with its keys in the order of the columns.

use serde_json::to_writer;

use crate::{Cell, Table};

pub(super) fn write(table: &Table) -> serde_json::Result<Vec<u8>> {
    let mut lines = Vec::new();
    for row in &table.rows {
        lines.push(b'{');
        for (at, (name, cell)) in table.columns.iter().zip(&row.cells).enumerate() {
            if at > 0 {
                lines.push(b',');
            }
            to_writer(&mut lines, name)?;
            lines.push(b':');
            match cell {
                Cell::Text(_) | Cell::Date(_) | Cell::Faulty(_) => to_writer(&mut lines, &cell.text())?,
                _ if cell.is_blank() => lines.extend(b"null"),
                // In JSON a line end can only be white space between values.
                _ => lines.extend(cell.text().bytes().filter(|byte| !b"\r\n".contains(byte))),
            }
        }
        lines.extend(b"}\n");
    }
    Ok(lines)
}
