//! Reads a folder of graded summaries for `sumlens replicate`.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use sumlens_engine::Input;
use sumlens_ensemble::{MAX_EXAMPLES, MIN_EXAMPLES};

use crate::input;

pub struct Folder {
    pub name: String,
    pub source: Arc<str>,
    pub train: Graded,
    pub test: Graded,
}

#[derive(Default)]
pub struct Graded {
    pub texts: Vec<Arc<str>>,
    /// Whole numbers, as exact and adjacent agreement need.
    pub grades: Vec<f64>,
}

impl Folder {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let source = input::read_text(&path.join("source.txt"), Input::Source.max_bytes())?.into();
        let graded = |name| {
            let file = path.join(name);
            Graded::read(&file).with_context(|| file.display().to_string())
        };
        let (train, test) = (graded("train.csv")?, graded("test.csv")?);
        // Training would refuse it too, but only after every summary had been analysed.
        ensure!(
            (MIN_EXAMPLES..=MAX_EXAMPLES).contains(&train.grades.len()),
            "{} has {} summaries; the paper's method learns from {MIN_EXAMPLES} to {MAX_EXAMPLES}",
            path.join("train.csv").display(),
            train.grades.len()
        );
        let name = path.file_name().unwrap_or(path.as_os_str()).display().to_string();
        Ok(Self { name, source, train, test })
    }
}

impl Graded {
    fn read(file: &Path) -> anyhow::Result<Self> {
        let table = input::TableOptions::default().read(&[file.to_owned()], &[])?;
        let (summary, grade) = (input::column(&table, "summary")?, input::column(&table, "grade")?);
        let mut graded = Self::default();
        for row in &table.rows {
            let (text, cell) = (row.cells[summary].text(), &row.cells[grade]);
            if let Some(fault) = row.fault_in(|at| at == summary || at == grade) {
                bail!("row {}: {fault}", row.number);
            }
            let Some(grade) = table.number(cell).filter(|grade| grade.fract() == 0.0) else {
                bail!("row {}: the grade “{}” is not a whole number", row.number, cell.text());
            };
            Input::Candidate.check_bytes(text.len()).with_context(|| format!("row {}", row.number))?;
            graded.texts.push(Arc::from(&*text));
            graded.grades.push(grade);
        }
        ensure!(!graded.grades.is_empty(), "it has no summaries");
        Ok(graded)
    }
}
