//! JSON Lines, and JSON files that hold an array of objects or one object after another.

use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::decode::{Decoded, script_lines};
use super::pool::Pool;
use crate::error::quoted;
use crate::{Cell, Error, Options, Row, Table, number};

/// The column that keeps what could not be read, apart from any text that is scored.
pub(super) const UNREAD: &str = "unread line";
/// The column of lines that are strings, not objects.
const BARE: &str = "text";

/// Whether it starts with an object, alone or in an array.
pub(super) fn is_likely(text: &str) -> bool {
    let start = text.trim_start();
    let start = start.strip_prefix('[').unwrap_or(start).trim_start();
    start.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn read(decoded: &Decoded, options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    let mut reader =
        Reader { decoded, options, pool, keys: Vec::new(), places: <_>::default(), rows: Vec::new() };
    let text = &*decoded.text;
    match values_of_whole_file(text) {
        Some(values) => {
            let (mut line, mut counted) = (1, 0);
            for value in values {
                let at = value.as_ptr() as usize - text.as_ptr() as usize;
                line += text[std::mem::replace(&mut counted, at)..at].matches('\n').count();
                reader.add(line, value)?;
            }
        }
        None => (1..).zip(script_lines(text)).try_for_each(|(number, line)| reader.add(number, line))?,
    }
    let Reader { keys, mut rows, .. } = reader;
    if keys.is_empty() {
        return Err(Error::Empty { file: decoded.file.into() });
    }
    // The unread lines go last, so that a bad first line does not reorder the user's columns.
    let unread = keys.iter().position(Option::is_none);
    for row in &mut rows {
        row.cells.resize(keys.len(), Cell::Empty);
        unread.inspect(|&at| row.cells[at..].rotate_left(1));
    }
    let names = keys.into_iter().flatten().chain(unread.map(|_| UNREAD.into()));
    Ok(Table { rows, ..Table::new(names) })
}

/// The rows of a file that is one array, or indented objects. `None` for JSON Lines.
fn values_of_whole_file(text: &str) -> Option<Vec<&str>> {
    let values: Vec<&RawValue> = match text.trim_start().lines().next()?.trim_end() {
        "{" => serde_json::Deserializer::from_str(text).into_iter().collect::<Result<_, _>>().ok()?,
        _ if is_likely(text) || text.trim_start().starts_with("[\n") => serde_json::from_str(text).ok()?,
        _ => return None,
    };
    Some(values.into_iter().map(RawValue::get).collect())
}

struct Reader<'a> {
    decoded: &'a Decoded<'a>,
    options: &'a Options,
    pool: &'a mut Pool,
    /// In the order first met. `None` stands for [`UNREAD`].
    keys: Vec<Option<String>>,
    places: foldhash::HashMap<Option<String>, usize>,
    rows: Vec<Row>,
}

impl Reader<'_> {
    fn add(&mut self, number: usize, line: &str) -> Result<(), Error> {
        // Files joined with `cat` keep their byte order marks, and lines cut from an array their commas.
        let json = line.trim_start_matches('\u{feff}').trim();
        let json = json.strip_suffix(',').unwrap_or(json);
        if matches!(json, "" | "[" | "]") {
            return Ok(());
        }
        let (fields, fault) = match self.fields(json) {
            Ok(fields) => (fields, self.decoded.fault(line)),
            Err(fault) => (vec![(None, self.pool.cell(line))], Some(fault)),
        };
        let mut row = Row { number, cells: vec![Cell::Empty; self.keys.len()], fault };
        for (key, cell) in fields {
            let at = self.place(key)?;
            row.cells.resize(self.keys.len(), Cell::Empty);
            if row.cells[at] != Cell::Empty {
                let key = quoted(self.keys[at].as_deref().unwrap_or_default());
                row.fault = Some(format!(
                    "The field {key} is given twice; the line is kept whole in the last column."
                ));
                let unread = self.place(None)?;
                row.cells.resize(self.keys.len(), Cell::Empty);
                row.cells[unread] = self.pool.cell(line);
                break;
            }
            row.cells[at] = cell;
        }
        self.rows.push(row);
        self.options.admit(self.decoded.file, self.rows.len(), self.keys.len())
    }

    fn place(&mut self, key: Option<String>) -> Result<usize, Error> {
        if let Some(&at) = self.places.get(&key) {
            return Ok(at);
        }
        self.options.admit(self.decoded.file, self.rows.len(), self.keys.len() + 1)?;
        self.places.insert(key.clone(), self.keys.len());
        self.keys.push(key);
        Ok(self.keys.len() - 1)
    }

    fn fields(&mut self, json: &str) -> Result<Vec<(Option<String>, Cell)>, String> {
        let fault = |error: serde_json::Error| match error.classify() {
            serde_json::error::Category::Eof => "The line stops before its JSON is complete.".into(),
            serde_json::error::Category::Data => "The line is not a JSON object.".into(),
            _ => format!("The line is not valid JSON, near its byte {}.", error.column()),
        };
        let entries = match json.starts_with('"') {
            true => vec![(BARE.into(), serde_json::from_str(json).map_err(fault)?)],
            false => serde_json::from_str::<Object>(json).map_err(fault)?.0,
        };
        let field = |(key, value): (String, &RawValue)| match self.cell(value.get()) {
            Some(cell) => Ok((Some(key), cell)),
            None => Err(format!("The field {} has half of a character, as a lone \\u escape.", quoted(&key))),
        };
        entries.into_iter().map(field).collect()
    }

    fn cell(&mut self, json: &str) -> Option<Cell> {
        Some(match json.as_bytes().first()? {
            b'"' if !json.contains('\\') => Cell::Text(self.pool.share(&json[1..json.len() - 1])),
            b'"' => Cell::Text(self.pool.share(&serde_json::from_str::<String>(json).ok()?)),
            b'[' | b'{' => Cell::Json(self.pool.share(json)),
            b'n' => Cell::Empty,
            b't' | b'f' => Cell::Bool(json == "true"),
            _ => number::literal(json),
        })
    }
}

/// Its fields in their order, and its values as they are spelled.
struct Object<'a>(Vec<(String, &'a RawValue)>);

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Object(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Object<'de> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
