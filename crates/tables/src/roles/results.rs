//! The columns that Sumlens itself added to a table, which is now being read again.

use sumlens_engine::Metric;

use crate::Table;

const SIGNATURE: &str = "signature";
const NAMES: [&str; 12] = [
    "suggested grade",
    "caution",
    "grader",
    "key ideas",
    "copied from the source",
    "shares wording with",
    "wording shared",
    "copy group",
    "resubmission",
    "warnings",
    "problem",
    SIGNATURE,
];

/// Those that go with a column of signatures: their names begin as its name does, with a system's or nothing.
pub fn earlier_results(table: &Table) -> Vec<usize> {
    let is_signed =
        |column: usize| table.rows.iter().any(|row| row.cells[column].text().contains("|sumlens:"));
    let named =
        table.columns.iter().enumerate().filter_map(|(at, name)| Some((at, name.strip_suffix(SIGNATURE)?)));
    let prefixes: Vec<&str> = named.filter(|&(at, _)| is_signed(at)).map(|(_, prefix)| prefix).collect();
    let is_ours = |name: &str| prefixes.iter().filter_map(|prefix| name.strip_prefix(prefix)).any(is_result);
    (0..table.columns.len()).filter(|&column| is_ours(&table.columns[column])).collect()
}

fn is_result(name: &str) -> bool {
    let is_key = name.split_once('.').is_some_and(|(metric, _)| Metric::from_name(metric).is_some());
    let is_idea = name
        .strip_prefix("idea ")
        .and_then(|it| it.split_once(": "))
        .is_some_and(|it| it.0.parse::<u8>().is_ok());
    is_key || is_idea || NAMES.contains(&name)
}
