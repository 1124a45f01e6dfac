//! Which rows are about the same document, so that systems can be compared on it.

use foldhash::HashSet;
use sumlens_engine::limits::grouped;
use sumlens_tables::{Role, Table};

use crate::Plan;
use crate::items::{Names, trimmed};

/// Each row's document, and a sentence on how that was guessed, if it was. Where each system has rows of its
/// own and no column says, rows are paired by the first of their name, source and reference that mostly
/// recurs, or else by their order.
pub(crate) fn documents(table: &Table, plan: &Plan) -> (Vec<usize>, Option<String>) {
    let cells = |column: usize| table.rows.iter().map(move |row| trimmed(&row.cells[column]));
    let by_column = |column: usize| {
        let mut names = Names::default();
        // No name has spaces around it, so a blank cell gets a document of its own.
        let named = cells(column)
            .enumerate()
            .map(|(at, name)| if name.is_empty() { format!(" {at}").into() } else { name });
        named.map(|name| names.number(name)).collect()
    };
    let recurs = |&column: &usize| {
        let written = || cells(column).filter(|cell| !cell.is_empty());
        (2..=written().count() * 2 / 3).contains(&written().collect::<HashSet<_>>().len())
    };
    let unpaired = || (0..table.rows.len()).collect();
    if let Some(column) = plan.column(Role::Document) {
        return (by_column(column), None);
    }
    let Some(grouping) = plan.column(Role::System).or(plan.column(Role::Writer)) else {
        return (unpaired(), None);
    };
    let mut hints =
        [Role::Name, Role::Source, Role::Reference].into_iter().filter_map(|role| plan.column(role));
    if let Some(column) = hints.find(recurs) {
        return (
            by_column(column),
            Some(format!("Rows with the same “{}” count as one document.", table.columns[column])),
        );
    }
    let (mut groups, mut sizes) = (Names::default(), Vec::new());
    let place = |name| {
        let group = groups.number(name);
        sizes.resize(sizes.len().max(group + 1), 0);
        sizes[group] += 1;
        sizes[group] - 1
    };
    let (places, names): (Vec<_>, _) = (cells(grouping).map(place).collect(), groups.finish());
    match sizes.iter().position(|&size| size != sizes[0]) {
        None => (
            places,
            (names.len() > 1).then(|| {
                "No column says which document a row is about, so rows are paired by their order.".into()
            }),
        ),
        Some(odd) => {
            let (first, other) = (grouped(sizes[0]), grouped(sizes[odd]));
            let note = format!(
                "Rows cannot be paired by their order: “{}” has {first} and “{}” has {other}. Choose a column of \
                 document ids.",
                names[0], names[odd]
            );
            (unpaired(), Some(note))
        }
    }
}
