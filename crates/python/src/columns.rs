//! Takes each row's texts from Python's columns.

use std::sync::Arc;

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyFloat, PyIterator, PyString};
use sumlens_engine::limits::MB;

use crate::value_error;

/// Rows are copied a chunk at a time, so that a column is never in memory twice.
const CHUNK_BYTES: usize = 64 * MB;

pub struct Texts {
    pub candidate: Arc<str>,
    pub references: Vec<Arc<str>>,
    pub source: Option<Arc<str>>,
}

impl Texts {
    fn bytes(&self) -> usize {
        self.references.iter().chain(&self.source).chain([&self.candidate]).map(|it| it.len()).sum()
    }
}

/// `rows` gives tuples of a candidate, its references and its source. `first` is the next row's number.
pub fn read_chunk(rows: &mut Bound<PyIterator>, first: usize, most: usize) -> PyResult<Vec<Texts>> {
    let (mut chunk, mut bytes) = (Vec::new(), 0);
    while chunk.len() < most && bytes < CHUNK_BYTES {
        let Some(row) = rows.next() else { break };
        let texts = read_row(row?.extract()?)
            .map_err(|cause| value_error(format!("row {}: {cause}", first + chunk.len())))?;
        bytes += texts.bytes();
        chunk.push(texts);
    }
    Ok(chunk)
}

fn read_row([candidate, references, source]: [Bound<PyAny>; 3]) -> Result<Texts, String> {
    let missing = || format!("the candidate is {candidate}, not text; drop the row, or fill it with \"\"");
    Ok(Texts {
        candidate: text(&candidate, "the candidate")?.ok_or_else(missing)?,
        references: texts(&references)?,
        source: text(&source, "the source")?,
    })
}

/// One reference, or any sequence of them. Missing ones are left out.
fn texts(value: &Bound<PyAny>) -> Result<Vec<Arc<str>>, String> {
    text(value, "a reference").map(Vec::from_iter).or_else(|fault| {
        let is_sequence = !value.is_instance_of::<PyDict>() && !value.is_instance_of::<PyBytes>();
        let items = value.try_iter().ok().filter(|_| is_sequence).ok_or(fault)?;
        items
            .filter_map(|item| {
                item.map_err(|it| it.to_string()).and_then(|it| text(&it, "a reference")).transpose()
            })
            .collect()
    })
}

/// `None` for None, NaN and pandas' NA.
fn text(value: &Bound<PyAny>, role: &str) -> Result<Option<Arc<str>>, String> {
    if let Ok(string) = value.cast::<PyString>() {
        // To borrow its UTF-8 instead would leave a copy in each string that is not ASCII.
        return match string.encode_utf8() {
            Ok(bytes) => text(&bytes, role),
            // A lone surrogate is no part of a word, and nor is the sign that replaces it.
            Err(_) => Ok(Some(string.to_string_lossy().into())),
        };
    }
    if let Ok(bytes) = value.cast::<PyBytes>() {
        let decoded =
            str::from_utf8(bytes.as_bytes()).map_err(|_| format!("{role} is bytes that are not UTF-8"));
        return Ok(Some(decoded?.into()));
    }
    if value.is_none() || value.cast::<PyFloat>().is_ok_and(|it| it.value().is_nan()) {
        return Ok(None);
    }
    match value.get_type().name().map_err(|it| it.to_string())? {
        kind if kind == "NAType" => Ok(None),
        kind => Err(format!("{role} is of type {kind}, not text")),
    }
}
