//! Adds late rows to a table. The earlier rows and columns keep their places, so grades and decisions still fit.

use foldhash::HashMap;
use sumlens_tables::{Cell, Role, Row, Table, earlier_results, guess_roles};

use crate::identity::{Columns, Identity};
use crate::{Error, Plan};

/// Puts the rows of `late` after those of `table`, and gives `plan` a role for each column that they bring. Rows that
/// are there already are passed over, but for a grade that they lacked, so a form's whole sheet can be added again.
/// Returns how many those are.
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
    let (twins, grades) = (twins(table, plan, &rows), plan.column(Role::Grade));
    for ((mut cells, row), twin) in rows.into_iter().zip(&late.rows).zip(&twins) {
        match (twin, grades) {
            (None, _) => {
                table.push(cells);
                table.rows.last_mut().expect("a row was pushed").fault = row.fault.clone();
            }
            (&Some(twin), Some(column)) if table.rows[twin].cells[column].is_blank() => {
                table.rows[twin].cells[column] = cells.swap_remove(column)
            }
            _ => {}
        }
    }
    Ok(twins.iter().flatten().count())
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

/// For each new row, the table's with the same summary from the same person. A row that names nobody may be a late copy
/// of another's, so it is known only if all such rows of the table come again.
fn twins(table: &Table, plan: &Plan, rows: &[Vec<Cell>]) -> Vec<Option<usize>> {
    let columns = Columns::find(table, plan);
    let texts = |cells: &[Cell]| {
        let columns = [Role::Candidate, Role::System, Role::Variant, Role::Document]
            .into_iter()
            .flat_map(|it| plan.columns(it));
        columns
            .map(|column| cells[column].text().split_whitespace().collect::<Vec<_>>().join(" "))
            .collect::<Vec<_>>()
    };
    // A late file has only a name, where the table may have an address too.
    let keys = |who: &Identity| match (who.name.clone(), who.email.clone()) {
        (name, email) if name.is_empty() || email.is_empty() => vec![name + &email],
        (name, email) => vec![email, name],
    };
    let earlier: Vec<_> = table.rows.iter().map(|row| columns.identity(&row.cells)).collect();
    let mut unmatched = HashMap::<_, Vec<usize>>::default();
    for (row, who) in earlier.iter().enumerate().rev() {
        keys(who)
            .into_iter()
            .for_each(|key| unmatched.entry((key, texts(&table.rows[row].cells))).or_default().push(row));
    }
    let mut is_matched = vec![false; earlier.len()];
    let twin = |cells: &Vec<Cell>| {
        let who = columns.identity(cells);
        keys(&who).into_iter().find_map(|key| {
            let free = unmatched.get_mut(&(key, texts(cells)))?;
            let row =
                free.remove(free.iter().rposition(|&row| !is_matched[row] && who.may_be(&earlier[row]))?);
            is_matched[row] = true;
            Some(row)
        })
    };
    let twins: Vec<_> = rows.iter().map(twin).collect();
    let is_named = |row: usize| !(earlier[row].name.is_empty() && earlier[row].email.is_empty());
    let is_whole = (0..earlier.len()).all(|row| is_named(row) || is_matched[row]);
    twins.into_iter().map(|twin| twin.filter(|&row| is_whole || is_named(row))).collect()
}
