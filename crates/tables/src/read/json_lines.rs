//! JSON Lines, and JSON files that hold an array of objects or one object after another.

use serde_json::value::RawValue;

use super::decode::{Decoded, is_fence, script_lines};
use super::json::{Object, values_of_whole_file, without_nan};
use super::json_columns;
use super::pool::Pool;
use crate::error::quoted;
use crate::limits::counted;
use crate::{Cell, Error, Options, Row, Table, number};

/// The column that keeps what could not be read, apart from any text that is scored.
pub(super) const UNREAD: &str = "unread line";
/// The column of lines that are strings, not objects.
const BARE: &str = "text";

pub(super) fn read(decoded: &Decoded, options: &Options, pool: &mut Pool) -> Result<Table, Error> {
    let mut reader = Reader {
        decoded,
        options,
        pool,
        keys: Vec::new(),
        places: <_>::default(),
        order: Vec::new(),
        rows: Vec::new(),
        comments: 0,
        has_nan: false,
    };
    let text = &*decoded.text;
    if let Some(rows) = json_columns::rows(text) {
        (1..).zip(&rows).try_for_each(|(number, row)| reader.add(number, row))?;
        let mut table = reader.into_table()?;
        table.notes.push("The file is one JSON object, which is read as a whole table.".into());
        return Ok(table);
    }
    if let Some(cause) = json_columns::mismatch(text) {
        return Err(Error::damaged(decoded.file, cause));
    }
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
    reader.into_table()
}

struct Reader<'a> {
    decoded: &'a Decoded<'a>,
    options: &'a Options,
    pool: &'a mut Pool,
    /// In the order first met. `None` stands for [`UNREAD`].
    keys: Vec<Option<String>>,
    places: foldhash::HashMap<Option<String>, usize>,
    /// Indices of `keys`, each after the key that it first followed.
    order: Vec<usize>,
    rows: Vec<Row>,
    comments: usize,
    has_nan: bool,
}

impl Reader<'_> {
    fn add(&mut self, number: usize, line: &str) -> Result<(), Error> {
        // Files joined with `cat` keep their byte order marks, and lines cut from an array their commas.
        let json = line.trim_start_matches('\u{feff}').trim();
        let json = json.strip_suffix(',').unwrap_or(json);
        let is_comment = json.starts_with('#') || json.starts_with("//");
        self.comments += usize::from(is_comment);
        if is_comment || is_fence(json) || matches!(json, "" | "[" | "]") {
            return Ok(());
        }
        let fields = self.fields(json).or_else(|fault| {
            let fields = self.fields(&without_nan(json)).or(Err(fault))?;
            self.has_nan = true;
            Ok(fields)
        });
        let (fields, fault) = match fields {
            Ok(fields) => (fields, self.decoded.fault(line)),
            Err(fault) => (vec![(None, self.pool.cell(line))], Some(fault)),
        };
        let (mut row, mut before) = (Row { number, cells: Vec::with_capacity(self.keys.len()), fault }, None);
        for (key, cell) in fields {
            let at = self.place(key, before, &mut row)?;
            if row.cells[at] == Cell::Empty {
                row.cells[at] = cell;
            } else if row.fault.is_none() {
                let key = quoted(self.keys[at].as_deref().unwrap_or_default());
                row.fault = Some(format!("The field {key} is given twice."));
                let unread = self.place(None, None, &mut row)?;
                row.cells[unread] = self.pool.cell(line);
            }
            before = Some(at);
        }
        self.rows.push(row);
        self.options.check_size(self.decoded.file, self.rows.len(), self.keys.len())
    }

    /// The index of the key's cell, for which the row then has room.
    fn place(&mut self, key: Option<String>, before: Option<usize>, row: &mut Row) -> Result<usize, Error> {
        let at = self.places.get(&key).copied().unwrap_or(self.keys.len());
        if at == self.keys.len() {
            self.options.check_size(self.decoded.file, self.rows.len(), at + 1)?;
            let after = self.order.iter().position(|&it| Some(it) == before);
            self.order.insert(after.map_or(at, |it| it + 1), at);
            self.places.insert(key.clone(), at);
            self.keys.push(key);
        }
        row.cells.resize(self.keys.len(), Cell::Empty);
        Ok(at)
    }

    fn into_table(mut self) -> Result<Table, Error> {
        if self.keys.is_empty() {
            return Err(Error::Empty { file: self.decoded.file.into() });
        }
        // The unread lines go last, so that a bad first line does not displace the user's columns.
        self.order.retain(|&at| self.keys[at].is_some());
        self.order.extend(self.places.get(&None));
        let mut table = Table::new(self.order.iter().map(|&at| self.keys[at].as_deref().unwrap_or(UNREAD)));
        for row in &mut self.rows {
            let cell = |&at: &usize| row.cells.get_mut(at).map(std::mem::take).unwrap_or_default();
            row.cells = self.order.iter().map(cell).collect();
        }
        table.rows = self.rows;
        if self.comments > 0 {
            table.notes.push(format!("Passed over: {} of comments.", counted(self.comments, "line")));
        }
        table.notes.extend(self.has_nan.then(|| "NaN and Infinity are read as empty cells.".into()));
        Ok(table)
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
