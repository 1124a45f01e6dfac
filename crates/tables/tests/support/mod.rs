#![allow(dead_code, reason = "each test file uses a part")]

use sumlens_tables::{Error, File, Options, Table, read};

pub fn files(named: &[(&str, &str)]) -> Vec<File> {
    named.iter().map(|(name, text)| File::new(*name, text.as_bytes().to_vec())).collect()
}

pub fn open_bytes(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Table, Error> {
    read(&[File::new(name, bytes.into())], &Options::default())
}

pub fn open(name: &str, text: &str) -> Table {
    open_bytes(name, text).unwrap()
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// Each row's cells, with bars between.
pub fn rows(table: &Table) -> Vec<String> {
    let texts = table.rows.iter().map(|row| row.cells.iter().map(|cell| cell.text()).collect::<Vec<_>>());
    texts.map(|cells| cells.join("|")).collect()
}

pub fn numbers(table: &Table) -> Vec<usize> {
    table.rows.iter().map(|row| row.number).collect()
}

pub fn faults(table: &Table) -> Vec<(usize, &str)> {
    table.rows.iter().filter_map(|row| Some((row.number, row.fault.as_deref()?))).collect()
}
