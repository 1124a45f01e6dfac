//! Answers as a table for people to read.

use std::collections::BTreeSet;
use std::io::{self, Write};

use sumlens_engine::{Answer, Metric, Unit};

/// A line for each score and a column for each candidate.
pub fn write(
    out: &mut impl Write,
    metrics: &[Metric],
    names: &[String],
    answers: &[Answer],
) -> io::Result<()> {
    let all_keys: BTreeSet<&String> = answers.iter().flat_map(|answer| answer.scores.keys()).collect();
    let keys: Vec<&String> = metrics
        .iter()
        .flat_map(|metric| all_keys.iter().copied().filter(|key| key.starts_with(&metric.key(""))))
        .collect();
    let key_width = keys.iter().map(|key| key.len()).fold("score".len(), usize::max);
    let mut write_line = |label: &str, cells: Vec<String>| {
        let cells = cells
            .iter()
            .zip(names)
            .map(|(cell, name)| format!("  {cell:>width$}", width = name.chars().count().max(8)));
        writeln!(out, "{label:key_width$}{}", cells.collect::<String>())
    };
    write_line("score", names.to_vec())?;
    for key in keys {
        // Five decimals are what ROUGE-1.5.5 prints.
        let is_count = Metric::of_key(key).is_some_and(|(_, key)| key.unit == Unit::Count);
        let digits = if is_count { 0 } else { 5 };
        write_line(
            key,
            answers
                .iter()
                .map(|answer| answer.scores.get(key).map_or("-".into(), |value| format!("{value:.digits$}")))
                .collect(),
        )?;
    }
    writeln!(out)
}
