//! CSV and TSV.

use crate::{Cell, Error, Table, guard};

pub(super) fn write(table: &Table, separator: u8) -> Result<Vec<u8>, Error> {
    let start = if table.dialect.byte_order_mark { "\u{feff}" } else { "" };
    let mut writer = csv::WriterBuilder::new()
        .delimiter(separator)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(start));
    let names = table.columns.iter().map(|name| guard::escape(name).into_owned());
    writer.write_record(names).map_err(Error::unwritable)?;
    for row in &table.rows {
        for cell in &row.cells {
            let text = cell.text();
            let field = match cell {
                Cell::Number(_) | Cell::Numeral(_) if table.dialect.decimal_comma => {
                    text.replace('.', ",").into()
                }
                Cell::Number(_) | Cell::Numeral(_) => text,
                _ => guard::escape(&text),
            };
            writer.write_field(&*field).map_err(Error::unwritable)?;
        }
        writer.write_record(None::<&str>).map_err(Error::unwritable)?;
    }
    writer.into_inner().map_err(Error::unwritable)
}
