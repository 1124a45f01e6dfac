//! The scores of many rows, and what the answers say besides.

use std::collections::{BTreeMap, BTreeSet};

use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyList, PyString};
use serde_json::json;
use sumlens_engine::{Answer, Warning};

const MAX_SHARED_FLOATS: usize = 50_000;

pub struct Table {
    keys: Vec<String>,
    /// Row after row.
    cells: Vec<Option<f64>>,
}

impl Table {
    pub fn new(keys: Vec<String>) -> Result<Self, &'static str> {
        (!keys.is_empty()).then(|| Self { keys, cells: Vec::new() }).ok_or("`metrics` is empty")
    }

    pub fn width(&self) -> usize {
        self.keys.len()
    }

    pub fn len(&self) -> usize {
        self.cells.len() / self.width()
    }

    pub fn add_rows(&mut self, count: usize) -> &mut [Option<f64>] {
        let start = self.cells.len();
        self.cells.resize(start + count * self.width(), None);
        &mut self.cells[start..]
    }

    /// Every row has the same keys, as Polars needs: those for which any row has a score.
    pub fn into_dicts(self, py: Python) -> PyResult<Bound<PyList>> {
        let rows = || self.cells.chunks(self.width());
        let filled = (0..self.width()).filter(|&at| rows().any(|row| row[at].is_some()));
        let columns: Vec<_> = filled.map(|at| (at, PyString::new(py, &self.keys[at]))).collect();
        // A copy has its final size at once.
        let blank = PyDict::new(py);
        columns.iter().try_for_each(|(_, key)| blank.set_item(key, py.None()))?;
        // Ratios of small counts recur, and a million rows take half the memory if they share their floats.
        let mut floats = foldhash::HashMap::default();
        let as_dict = |row: &[Option<f64>]| {
            let dict = blank.copy()?;
            for (key, score) in columns.iter().filter_map(|(at, key)| Some((key, row[*at]?))) {
                dict.set_item(
                    key,
                    &*floats.entry(score.to_bits()).or_insert_with(|| PyFloat::new(py, score)),
                )?;
            }
            if floats.len() > MAX_SHARED_FLOATS {
                floats.clear();
            }
            Ok(dict)
        };
        PyList::new(py, rows().map(as_dict).collect::<PyResult<Vec<_>>>()?)
    }
}

/// Each kind of remark once, with the numbers of its rows in order.
#[derive(Default)]
pub struct Notes {
    /// By the name of the metric or score, and the reason.
    undefined: BTreeMap<(String, String), Vec<usize>>,
    /// The first of each code.
    warnings: Vec<(Warning, Vec<usize>)>,
    signatures: BTreeSet<String>,
}

impl Notes {
    pub fn add(&mut self, row: usize, answer: Answer) {
        answer.undefined.into_iter().for_each(|reason| self.undefined.entry(reason).or_default().push(row));
        answer.warnings.into_iter().for_each(|warning| self.rows_of(warning).push(row));
        self.signatures.insert(answer.signature);
    }

    fn rows_of(&mut self, warning: Warning) -> &mut Vec<usize> {
        let at = self.warnings.iter().position(|(it, _)| it.code == warning.code).unwrap_or_else(|| {
            self.warnings.push((warning, Vec::new()));
            self.warnings.len() - 1
        });
        &mut self.warnings[at].1
    }

    /// The result does not depend on which thread took which row.
    pub fn to_json(of_threads: impl Iterator<Item = Self>) -> String {
        let (mut all, mut warnings) = (Self::default(), Vec::new());
        for notes in of_threads {
            notes
                .undefined
                .into_iter()
                .for_each(|(reason, rows)| all.undefined.entry(reason).or_default().extend(rows));
            warnings.extend(notes.warnings);
            all.signatures.extend(notes.signatures);
        }
        warnings.sort_by_key(|(_, rows)| rows[0]);
        warnings.into_iter().for_each(|(warning, rows)| all.rows_of(warning).extend(rows));
        let ordered = |rows: Vec<usize>| BTreeSet::from_iter(rows);
        let undefined = all
            .undefined
            .into_iter()
            .map(|((name, reason), rows)| json!({"name": name, "reason": reason, "rows": ordered(rows)}));
        let warnings = all
            .warnings
            .into_iter()
            .map(|(it, rows)| json!({"code": it.code, "message": it.message, "rows": ordered(rows)}));
        json!({"undefined": Vec::from_iter(undefined), "warnings": Vec::from_iter(warnings), "signatures": all.signatures}).to_string()
    }
}
