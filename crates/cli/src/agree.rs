//! `sumlens agree`: the coefficients of agreement for any table of judgements.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::Args;
use serde_json::json;
use sumlens_statistics::reliability;
use sumlens_tables::{Cell, Table};

use crate::messages::say;
use crate::{input, output};

/// What people and programs write in a cell of numbers for no judgement.
const NO_JUDGEMENT: [&str; 6] = ["na", "n/a", "nan", "null", "-", "."];

#[derive(Args)]
pub struct Agree {
    /// Its first column names the items, and each other is a judge. A blank cell is no judgement; "-" is standard input
    table: PathBuf,
    #[command(flatten)]
    reading: input::TableOptions,
}

impl Agree {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut out = output::standard()?;
        let table = self.reading.read(std::slice::from_ref(&self.table), &[])?;
        ensure!(table.columns.len() > 2, "the table needs a column of items and at least two of judges");
        for row in &table.rows {
            if let Some(fault) = row.fault_in(|_| true) {
                bail!("row {}: {fault}", row.number);
            }
        }
        let (judgements, are_numbers) = categories(&table);
        let all = reliability(&judgements, are_numbers);
        let scores: BTreeMap<_, _> = all.iter().filter_map(|it| Some((&it.key, it.value?))).collect();
        let workings = |is_defined: bool| -> BTreeMap<_, _> {
            all.iter()
                .filter(|it| it.value.is_some() == is_defined)
                .map(|it| (&it.key, &it.working))
                .collect()
        };
        let (items, judges) = (table.rows.len(), &table.columns[1..]);
        let answer = json!({"scores": scores, "undefined": workings(false), "sums": workings(true), "items": items, "judges": judges});
        Ok(writeln!(out, "{answer}")?)
    }
}

/// Each judgement as the number of its category, and whether those are numbers in rising order. Words are compared in any
/// letter case, and numbers by value.
fn categories(table: &Table) -> (Vec<Vec<Option<usize>>>, bool) {
    let cells = || table.rows.iter().flat_map(|row| &row.cells[1..]).filter(|it| !it.is_blank());
    let word = |cell: &Cell| cell.text().trim().to_lowercase();
    let mut words: Vec<_> = cells().filter(|it| table.number(it).is_none()).map(word).collect();
    let mut numbers: Vec<_> = cells().filter_map(|it| table.number(it)).map(|it| it + 0.0).collect();
    words.sort();
    words.dedup();
    numbers.sort_by(f64::total_cmp);
    numbers.dedup();
    if !numbers.is_empty() {
        for blank in words.extract_if(.., |it| NO_JUDGEMENT.contains(&it.as_str())) {
            say!("sumlens: “{blank}” is taken for no judgement");
        }
        words.first().inspect(|it| say!("sumlens: “{it}” is not a number, so there is no ordinal alpha"));
    }
    let category = |cell: &Cell| match table.number(cell) {
        Some(number) => Some(numbers.partition_point(|&it| it < number)),
        None => words.binary_search(&word(cell)).ok().map(|at| numbers.len() + at),
    };
    (table.rows.iter().map(|row| row.cells[1..].iter().map(category).collect()).collect(), words.is_empty())
}
