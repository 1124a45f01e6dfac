//! Adds late rows to a table. The earlier rows and columns keep their places, so grades and decisions still fit.

use foldhash::HashMap;
use sumlens_tables::{Cell, Role, Row, Table, earlier_results, guess_roles};

use crate::identity::Columns;
use crate::{Error, Plan};

/// Puts the rows of `late` after those of `table`, and gives `plan` a role for each column that they bring. Rows that
/// are there already are passed over, so a form's whole sheet can be added again. Returns how many those are.
pub fn append(table: &mut Table, plan: &mut Plan, late: &Table) -> Result<usize, Error> {
    let roles = guess_roles(late);
    let mut targets = counterparts(table, plan, late, &roles);
    plan.column(Role::Candidate).ok_or(Error::NoSummaries)?;
    if let Some(lacking) = plan.columns(Role::Candidate).find(|&it| !targets.contains(&Some(it))) {
        return Err(Error::LateRowsLack(table.columns[lacking].clone()));
    }
    let results = earlier_results(late);
    for (column, target) in targets.iter_mut().enumerate() {
        let is_filled = || late.rows.iter().any(|row| !row.cells[column].is_blank());
        if target.is_none() && !results.contains(&column) && is_filled() {
            *target = Some(table.add_column(&late.columns[column], []));
            let is_wanted = |it: &Role| matches!(it, Role::Name | Role::Grade) && plan.column(*it).is_none();
            plan.roles.push(Some(roles[column]).filter(is_wanted).unwrap_or_default());
        }
    }
    let arranged = |row: &Row| {
        let mut cells = vec![Cell::Empty; table.columns.len()];
        targets
            .iter()
            .zip(&row.cells)
            .for_each(|(target, cell)| _ = target.map(|it| cells[it] = cell.clone()));
        cells
    };
    let rows: Vec<_> = late.rows.iter().map(arranged).collect();
    let are_known = known(table, plan, &rows);
    for ((cells, row), _) in rows.into_iter().zip(&late.rows).zip(&are_known).filter(|(_, it)| !**it) {
        table.push(cells);
        table.rows.last_mut().expect("a row was pushed").fault = row.fault.clone();
    }
    Ok(are_known.iter().filter(|it| **it).count())
}

/// For each column of `late`, the table's with the same heading, or else with the same role.
fn counterparts(table: &Table, plan: &Plan, late: &Table, roles: &[Role]) -> Vec<Option<usize>> {
    let is_unnamed = late.columns.iter().zip(1..).all(|(name, at)| *name == format!("Column {at}"));
    // Rows copied from the same sheet come without their headings.
    let summary = roles.iter().position(|&role| role == Role::Candidate);
    if is_unnamed && roles.len() <= plan.roles.len() && summary == plan.column(Role::Candidate) {
        return (0..roles.len()).map(Some).collect();
    }
    let named = |(name, role): (&String, &Role)| {
        // The "text" of students' files is not a table's "text" that holds the source.
        let fits = |&it: &usize| *role != Role::Candidate || plan.roles[it] != Role::Source;
        table.column(name).filter(|it| !is_unnamed && fits(it))
    };
    let mut targets: Vec<_> = late.columns.iter().zip(roles).map(named).collect();
    for (column, &role) in roles.iter().enumerate() {
        let only = plan.column(role).filter(|_| role != Role::Other && plan.columns(role).count() == 1);
        if targets[column].is_none() && !targets.contains(&only) {
            targets[column] = only;
        }
    }
    targets
}

/// Which rows the table has: the same summary from the same person. A row that names nobody may be a late copy of
/// another's, so it is known only if all such rows of the table come again.
fn known(table: &Table, plan: &Plan, rows: &[Vec<Cell>]) -> Vec<bool> {
    let columns = Columns::find(table, plan);
    let key = |cells: &[Cell]| {
        let who = columns.identity(cells);
        let texts =
            [Role::Candidate, Role::System, Role::Document].into_iter().flat_map(|it| plan.columns(it));
        let words = |column: usize| cells[column].text().split_whitespace().collect::<Vec<_>>().join(" ");
        (who.name + &who.email, who.details.concat(), texts.map(words).collect::<Vec<_>>())
    };
    let (earlier, late): (Vec<_>, Vec<_>) = (
        table.rows.iter().map(|row| key(&row.cells)).collect(),
        rows.iter().map(|cells| key(cells)).collect(),
    );
    let mut unmatched = HashMap::<_, usize>::default();
    earlier.iter().for_each(|key| *unmatched.entry(key).or_default() += 1);
    let take = |key| unmatched.get_mut(key).filter(|left| **left > 0).map(|left| *left -= 1).is_some();
    let are_matched: Vec<_> = late.iter().map(take).collect();
    let is_whole = earlier.iter().all(|key| !key.0.is_empty() || unmatched[key] == 0);
    late.iter()
        .zip(are_matched)
        .map(|(key, is_matched)| is_matched && (is_whole || !key.0.is_empty()))
        .collect()
}
