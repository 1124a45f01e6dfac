//! The user's table, with the results beside it.

use serde::{Deserialize, Serialize};
use sumlens_tables::{Cell, Role, Table, earlier_results};

use crate::overrides::{CHOSEN, DECIDED, NAMESAKE, RESUBMISSION};
use crate::{Batch, Field};

/// A row with more refers to its group.
const CLASSMATES_NAMED: usize = 20;
const UNINFORMATIVE: &str =
    "The grader does no better than giving everyone the middle grade, so do not rely on it.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Layout {
    /// The rows as they came. Where a row has several summaries, each gets columns named after it.
    #[default]
    AsGiven,
    /// A row for each summary, as `sumlens compare --score` and most statistics programs want it.
    Long,
}

impl Batch {
    /// Every row is there, in its order: a bad or unscored one says so in `problem`.
    pub fn export(&self, layout: Layout) -> Table {
        let (all, mut table) = (self.items.all(), Table::clone(self.items.table()));
        self.put_grades(&mut table);
        // An earlier export's columns must not keep the names that the new results need.
        for column in earlier_results(&table) {
            table.columns[column].insert_str(0, "earlier ");
        }
        if layout == Layout::Long {
            table = self.lengthened(&table);
            self.put_results(&mut table, "", &(0..all.len()).map(Some).collect::<Vec<_>>());
            return table;
        }
        let is_wide = self.items.plan().columns(Role::Candidate).count() > 1;
        let mut slots = std::collections::BTreeMap::<_, Vec<Option<usize>>>::new();
        for (at, item) in all.iter().enumerate() {
            let slot = slots.entry((item.column, item.reference.and(item.writer)));
            slot.or_insert_with(|| vec![None; table.rows.len()])[item.row] = Some(at);
        }
        for ((column, writer), items) in slots {
            let system = is_wide.then(|| format!("{} ", self.items.table().columns[column]));
            let writer = writer.map(|writer| format!("against {} ", self.items.writers()[writer]));
            self.put_results(&mut table, &system.into_iter().chain(writer).collect::<String>(), &items);
        }
        table
    }

    /// What the teacher typed is theirs, so it goes in their own column.
    pub(crate) fn put_grades(&self, table: &mut Table) {
        let column = self.items.plan().column(Role::Grade);
        if column.is_none() && !self.work.grades.is_empty() {
            table.add_column("grade", []);
        }
        for (&row, grade) in self.work.grades.range(..table.rows.len()) {
            table.rows[row].cells[column.unwrap_or(table.columns.len() - 1)] = self.grade_cell(grade);
        }
    }

    /// A number where that spells the grade as it is, so that a spreadsheet can average it.
    fn grade_cell(&self, grade: &str) -> Cell {
        let (cell, spelled) = (Cell::from(grade.trim()), grade.trim().replace(',', "."));
        self.items.table().number(&cell).filter(|it| it.to_string() == spelled).map_or(cell, Cell::from)
    }

    fn lengthened(&self, given: &Table) -> Table {
        let (plan, all) = (self.items.plan(), self.items.all());
        let is_wide = plan.columns(Role::Candidate).count() > 1;
        let is_kept = |&column: &usize| !is_wide || plan.roles.get(column) != Some(&Role::Candidate);
        let kept: Vec<usize> = (0..given.columns.len()).filter(is_kept).collect();
        let mut table = Table::new(kept.iter().map(|&column| &given.columns[column]));
        table.dialect = given.dialect;
        for item in all {
            table.push(kept.iter().map(|&column| given.rows[item.row].cells[column].clone()));
        }
        let mut add = |name: &str, is_needed: bool, cell: &dyn Fn(usize) -> Cell| {
            if is_needed {
                table.add_column(name, (0..all.len()).map(cell));
            }
        };
        add("document", plan.column(Role::Document).is_none(), &|at| ((all[at].document + 1) as f64).into());
        add(
            "system",
            is_wide || plan.column(Role::System).is_none() || plan.column(Role::Variant).is_some(),
            &|at| (*self.text(&Field::System, at)).into(),
        );
        add("writer", plan.each_reference, &|at| (*self.text(&Field::Writer, at)).into());
        add("summary", is_wide, &|at| self.items.summary(at).clone());
        for field in self.judgements().into_iter().filter(|_| is_wide) {
            add(&self.heading(&field), true, &|at| self.number(&field, at).map_or(Cell::Empty, Cell::from));
        }
        table
    }

    /// Among its student's submissions.
    fn standing(&self, row: usize) -> Option<&'static str> {
        match self.submissions(row) {
            [] => self.work.namesakes.contains(&row).then_some(NAMESAKE),
            _ if self.is_superseded(row) => Some("superseded"),
            _ if self.work.counted.contains(&row) => Some(CHOSEN),
            _ => Some("counts"),
        }
    }

    /// `items` has one place for each of the table's rows.
    fn put_results(&self, table: &mut Table, prefix: &str, items: &[Option<usize>]) {
        let mut add = |name: &str, cell: &dyn Fn(usize) -> Option<Cell>| {
            let cells = items.iter().map(|item| item.and_then(cell).unwrap_or(Cell::Empty));
            table.add_column(format!("{prefix}{name}"), cells);
        };
        let text = |text: &str| (!text.is_empty()).then(|| Cell::from(text));
        if let Some(trained) = self.trained() {
            add("suggested grade", &|row| Some(self.grade_cell(&self.suggestion(row)?.grade)));
            let of_all = trained.grader.report().is_uninformative.then_some(UNINFORMATIVE);
            add("caution", &|row| {
                let own = self.suggestion(row)?.caution.as_deref();
                text(&own.into_iter().chain(of_all).collect::<Vec<_>>().join(" "))
            });
            let signature = trained.grader.signature();
            add("grader", &|row| self.suggestion(row).and(text(&signature)));
        }
        if let Some(class) = &self.class {
            add("key ideas", &|row| self.number(&Field::Ideas, row).map(Cell::from));
            for (idea, words) in class.ideas.iter().enumerate() {
                add(&format!("idea {}: {words}", idea + 1), &|row| match class
                    .has_idea(row, idea, &self.work)?
                {
                    (true, false) => text("found"),
                    (false, false) => text("not found"),
                    (has_it, true) => text(DECIDED[usize::from(has_it)]),
                });
            }
            add("copied from the source", &|row| self.number(&Field::Lifted, row).map(Cell::from));
            add("shares wording with", &|row| text(&self.named_classmates(row, CLASSMATES_NAMED)));
            add("wording shared", &|row| Some(self.likeness(row)?.share.into()));
            add("copy group", &|row| Some((self.copy_group(row)? as f64).into()));
        }
        if self.is_class() && (0..self.count()).any(|row| self.standing(row).is_some()) {
            add(RESUBMISSION, &|row| text(self.standing(row)?));
        }
        for key in self.keys() {
            add(key, &|item| self.scores.get(key, item).map(Cell::from));
        }
        add("warnings", &|item| text(&self.warnings(item).join(", ")));
        add("problem", &|item| match self.problem(item) {
            "" if item >= self.scores.len() => text("Not scored: the work was stopped."),
            problem => text(problem),
        });
        add("signature", &|item| text(&self.scores.remarks(item)?.signature));
    }
}
