//! A table as it is stored: versioned, with each long text only once.

use std::fmt;
use std::sync::Arc;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, Dialect, FaultyCell, Row, Table};

const VERSION: u32 = 1;
/// In bytes. A shorter text costs less to repeat than to look up.
pub(crate) const LONG_TEXT: usize = 64;

#[derive(Serialize, Deserialize)]
pub(crate) struct Stored {
    version: u32,
    columns: Vec<String>,
    /// The number and the cells of each.
    rows: Vec<(usize, Vec<Cell>)>,
    /// By the index of the row.
    faults: Vec<(usize, String)>,
    /// Row, column, and the earlier row that has the same text in that column.
    repeats: Vec<(usize, usize, usize)>,
    notes: Vec<String>,
    sheets: Vec<String>,
    sheet: Option<String>,
    dialect: Dialect,
    /// Row, column and cause. The cell is stored as its text, and the row's fault as it stands, so a release that does
    /// not know this field reads the same rows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    faulty_cells: Option<Vec<(usize, usize, String)>>,
}

impl Serialize for Table {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut stored = Stored::from(self.clone());
        // A format that does not name its fields can leave none out.
        stored.faulty_cells.take_if(|cells| cells.is_empty() && serializer.is_human_readable());
        stored.serialize(serializer)
    }
}

impl From<Table> for Stored {
    fn from(Table { columns, rows: whole_rows, notes, sheets, sheet, dialect }: Table) -> Self {
        let (mut rows, mut faults, mut repeats) = (Vec::new(), Vec::new(), Vec::new());
        let (mut first_rows, mut faulty_cells) = (foldhash::HashMap::default(), Vec::new());
        for (row, Row { number, mut cells, fault }) in whole_rows.into_iter().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                if let Some(cause) = cell.fault() {
                    faulty_cells.push((row, column, cause.into()));
                    *cell = cell.shared_text().into();
                }
                if let Cell::Text(text) | Cell::Json(text) = &*cell
                    && text.len() >= LONG_TEXT
                {
                    let key = (column, matches!(cell, Cell::Json(_)), text.clone());
                    let first = *first_rows.entry(key).or_insert(row);
                    if first < row {
                        repeats.push((row, column, first));
                        *cell = Cell::Empty;
                    }
                }
            }
            rows.push((number, cells));
            faults.extend(fault.map(|fault| (row, fault)));
        }
        let faulty_cells = Some(faulty_cells);
        Self { version: VERSION, columns, rows, faults, repeats, notes, sheets, sheet, dialect, faulty_cells }
    }
}

impl TryFrom<Stored> for Table {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        const DAMAGED: &str = "the stored table is damaged";
        let Stored { version, columns, rows, faults, repeats, notes, sheets, sheet, dialect, faulty_cells } =
            stored;
        if version > VERSION {
            return Err("the table was stored by a newer Sumlens");
        }
        if rows.iter().any(|(_, cells)| cells.len() != columns.len()) {
            return Err(DAMAGED);
        }
        let mut rows: Vec<Row> =
            rows.into_iter().map(|(number, cells)| Row { number, cells, fault: None }).collect();
        for (row, fault) in faults {
            rows.get_mut(row).ok_or(DAMAGED)?.fault = Some(fault);
        }
        for (row, column, first) in repeats {
            let cell = rows.get(first).and_then(|row| row.cells.get(column)).ok_or(DAMAGED)?.clone();
            rows.get_mut(row).ok_or(DAMAGED)?.cells[column] = cell;
        }
        for (row, column, cause) in faulty_cells.into_iter().flatten() {
            let cell = rows.get_mut(row).and_then(|row| row.cells.get_mut(column)).ok_or(DAMAGED)?;
            *cell = cell.with_fault(cause);
        }
        Ok(Self { columns, rows, notes, sheets, sheet, dialect })
    }
}

/// For the cells that JSON has no value for, and for all in a format that does not describe itself.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Cell", rename_all = "snake_case")]
enum Tagged {
    Empty,
    Text(Arc<str>),
    Number(f64),
    Numeral(Arc<str>),
    Bool(bool),
    Date(f64),
    Json(Arc<str>),
    Faulty(Arc<FaultyCell>),
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match (self, serializer.is_human_readable()) {
            (Self::Empty, true) => serializer.serialize_unit(),
            (Self::Text(text), true) => serializer.serialize_str(text),
            (Self::Number(value), true) => serializer.serialize_f64(*value),
            (Self::Bool(value), true) => serializer.serialize_bool(*value),
            _ => Tagged::serialize(self, serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_any(AnyCell),
            false => Tagged::deserialize(deserializer),
        }
    }
}

struct AnyCell;

impl<'de> Visitor<'de> for AnyCell {
    type Value = Cell;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a cell")
    }

    fn visit_unit<E: de::Error>(self) -> Result<Cell, E> {
        Ok(Cell::Empty)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Cell, E> {
        Ok(Cell::Text(text.into()))
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<Cell, E> {
        Ok(value.into())
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Result<Cell, E> {
        self.visit_f64(value as f64)
    }

    fn visit_u64<E: de::Error>(self, value: u64) -> Result<Cell, E> {
        self.visit_f64(value as f64)
    }

    fn visit_bool<E: de::Error>(self, value: bool) -> Result<Cell, E> {
        Ok(Cell::Bool(value))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Cell, A::Error> {
        Tagged::deserialize(MapAccessDeserializer::new(map))
    }
}
