//! Which columns hold people's scores, and of which summaries.

use std::collections::BTreeMap;

use sumlens_tables::{Role, Table};

use crate::Plan;

/// One thing that people rated, such as fluency.
#[derive(Debug)]
pub(crate) struct Rating {
    pub name: String,
    /// From a column of summaries to the column of their scores.
    pub columns: BTreeMap<usize, usize>,
}

/// In the table's order. Of two columns that rate the same summaries under one name, the first counts.
pub(crate) fn ratings(table: &Table, plan: &Plan) -> Vec<Rating> {
    let systems: Vec<_> = plan
        .columns(Role::Candidate)
        .map(|column| (column, stem(&table.columns[column]).to_lowercase()))
        .collect();
    let mut all: Vec<Rating> = Vec::new();
    for column in plan.columns(Role::Human) {
        let Some((summaries, name)) = rated(&table.columns[column], &systems) else { continue };
        match all.iter_mut().find(|rating| rating.name == name) {
            Some(rating) => _ = rating.columns.entry(summaries).or_insert(column),
            None => all.push(Rating { name, columns: [(summaries, column)].into() }),
        }
    }
    all
}

/// A column that was a file goes by its name without the folder and the ending.
pub(crate) fn stem(heading: &str) -> &str {
    let stem =
        [".txt", ".out", ".hyp", ".hypo", ".pred"].iter().find_map(|ending| heading.strip_suffix(ending));
    stem.and_then(|stem| stem.rsplit(['/', '\\']).next()).filter(|it| !it.is_empty()).unwrap_or(heading)
}

/// Where each system has a column, a heading is about the one that it names, as "bart fluency" is. Gives that
/// system's column, and the rest of the heading.
fn rated(heading: &str, systems: &[(usize, String)]) -> Option<(usize, String)> {
    if let [(only, _)] = systems {
        return Some((*only, heading.into()));
    }
    let heading = heading.strip_suffix(".txt").unwrap_or(heading).to_lowercase();
    let mentions = systems.iter().flat_map(|(column, name)| {
        let rests = heading.rmatch_indices(name).map(|(at, _)| (&heading[..at], &heading[at + name.len()..]));
        rests.map(|(before, after)| (*column, name.len(), before, after))
    });
    // A whole word comes first, or a system "y" would own every "fluency".
    let (column, _, before, after) = mentions.max_by_key(|&(_, length, before, after)| {
        (!before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric), length)
    })?;
    Some((
        column,
        [before.rsplit(['/', '\\']).next().unwrap_or(before), after]
            .concat()
            .trim_matches(|it: char| !it.is_alphanumeric())
            .into(),
    ))
}
