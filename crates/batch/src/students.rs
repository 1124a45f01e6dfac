//! Which rows of a class are one student's, and which of those counts.

use foldhash::{HashMap, HashSet};

use crate::class::readable;
use crate::identity::{Columns, DateOrder, Identity};
use crate::{Batch, Items, Work};

/// A name on more rows than this is a label, such as the assignment's.
const MAX_ROWS_OF_A_NAME: usize = 20;
/// An address that goes with more names than this is shared, such as a classroom tablet's.
const MAX_NAMES_OF_AN_EMAIL: usize = 3;

/// Empty for a batch that is not a class.
#[derive(Default)]
pub(crate) struct Students {
    /// By row, a place in `all`.
    pub of_row: Vec<usize>,
    all: Vec<Student>,
    /// The column that says when each row was handed in.
    time: Option<usize>,
}

struct Student {
    /// The earliest first.
    rows: Vec<usize>,
    counted: usize,
    /// Another student is shown under the same name.
    has_namesake: bool,
}

impl Students {
    pub fn new(items: &Items, work: &Work) -> Self {
        if !items.plan().is_class {
            return Self::default();
        }
        let (rows, columns) = (&items.table().rows, Columns::find(items.table(), items.plan()));
        let mut identities: Vec<_> = rows.iter().map(|row| columns.identity(&row.cells)).collect();
        forget_shared(&mut identities);
        let groups = grouped(&identities, work);
        let mut students_by_name = HashMap::<String, usize>::default();
        groups.iter().for_each(|own| *students_by_name.entry(items.name(own[0])).or_default() += 1);
        let date_orders = columns.date_orders(items.table());
        let mut of_row = vec![0; rows.len()];
        let student = |(at, mut own): (usize, Vec<usize>)| {
            own.iter().for_each(|&row| of_row[row] = at);
            let has_namesake = students_by_name[&items.name(own[0])] > 1;
            let by_time = |&order: &DateOrder| {
                let timed = own.iter().map(|&row| Some((columns.time(&rows[row].cells, order)?, row)));
                let mut timed: Vec<_> = timed.collect::<Option<_>>()?;
                timed.sort();
                Some(timed.into_iter().map(|(_, row)| row).collect::<Vec<_>>())
            };
            let mut sequences: Vec<_> = date_orders.iter().map(by_time).collect();
            sequences.dedup();
            if let [Some(agreed)] = &sequences[..] {
                own.clone_from(agreed);
            }
            // An empty or unreadable hand-in does not displace a sound one, unless the teacher says so.
            let rank = |&row: &usize| (work.counted.contains(&row), readable(items, row).is_some());
            let counted = own.iter().copied().max_by_key(rank).expect("a student has a row");
            Student { rows: own, counted, has_namesake }
        };
        let all = groups.into_iter().enumerate().map(student).collect();
        Self { of_row, all, time: columns.time }
    }

    fn of(&self, row: usize) -> Option<&Student> {
        self.of_row.get(row).map(|&student| &self.all[student])
    }
}

/// Empties the names and addresses that cannot be one person's.
fn forget_shared(identities: &mut [Identity]) {
    let mut rows = HashMap::<String, usize>::default();
    let mut names = HashMap::<String, HashSet<String>>::default();
    for Identity { name, email, .. } in &*identities {
        *rows.entry(name.clone()).or_default() += 1;
        // A form may number its responses in place of names.
        names
            .entry(email.clone())
            .or_default()
            .extend(name.contains(char::is_alphabetic).then(|| name.clone()));
    }
    for Identity { name, email, .. } in identities {
        if rows[name] > MAX_ROWS_OF_A_NAME {
            name.clear();
        }
        if names[email].len() > MAX_NAMES_OF_AN_EMAIL {
            email.clear();
        }
    }
}

/// Each student's rows. A row is that of the only student with its address, or else with its name, whom nothing else in
/// the row contradicts.
fn grouped(identities: &[Identity], work: &Work) -> Vec<Vec<usize>> {
    let mut students: Vec<Vec<usize>> = Vec::new();
    let mut by_key = HashMap::<&str, Vec<usize>>::default();
    for (row, who) in identities.iter().enumerate() {
        if work.namesakes.contains(&row) {
            students.push(vec![row]);
            continue;
        }
        let keys = [&*who.email, &*who.name].into_iter().filter(|key| !key.is_empty());
        let fits = |&student: &usize| {
            students[student].iter().take(MAX_ROWS_OF_A_NAME).all(|&earlier| who.may_be(&identities[earlier]))
        };
        let known = keys.clone().find_map(|key| {
            let mut fitting = by_key.get(key)?.iter().copied().filter(fits);
            fitting.next().filter(|_| fitting.next().is_none())
        });
        let student = known.unwrap_or(students.len());
        students.resize_with(students.len().max(student + 1), Vec::new);
        students[student].push(row);
        for key in keys {
            let known = by_key.entry(key).or_default();
            known.extend((!known.contains(&student)).then_some(student));
        }
    }
    students
}

impl Batch {
    /// All the rows of the student who wrote this one, the earliest first. None, if the student handed in once.
    pub fn submissions(&self, row: usize) -> &[usize] {
        self.students.of(row).map(|it| &it.rows[..]).filter(|rows| rows.len() > 1).unwrap_or_default()
    }

    /// When a row was handed in, as the table has it. It may be empty.
    pub fn time(&self, row: usize) -> String {
        self.students.time.map(|column| self.items.row(row).cells[column].text().into()).unwrap_or_default()
    }

    /// Which submission of this row's student counts: the teacher's choice, or else the latest that can be read.
    pub fn counted(&self, row: usize) -> usize {
        self.students.of(row).map_or(row, |student| student.counted)
    }

    /// A superseded row is scored, listed and exported, but is in none of the class's figures.
    pub fn is_superseded(&self, item: usize) -> bool {
        self.counted(item) != item
    }

    /// Makes this the submission that counts for its student.
    pub fn count_submission(&mut self, row: usize) {
        let Some(student) = self.students.of(row) else { return };
        student.rows.iter().for_each(|other| _ = self.work.counted.remove(other));
        self.work.counted.insert(row);
        self.students = Students::new(&self.items, &self.work);
    }

    /// Says that a row is another student's, though it has a classmate's name or address, or takes that back.
    pub fn set_namesake(&mut self, row: usize, is_namesake: bool) {
        if is_namesake && row < self.students.of_row.len() {
            self.work.namesakes.insert(row);
        } else {
            self.work.namesakes.remove(&row);
        }
        self.students = Students::new(&self.items, &self.work);
        if let Some(class) = &mut self.class {
            class.compare(&self.items, &self.students);
        }
    }

    /// Its name, with what tells it from the other rows of that name.
    pub fn label(&self, row: usize) -> String {
        let name = self.items.name(row);
        match self.students.of(row) {
            Some(student) if student.has_namesake => format!("{name} (row {})", self.items.row(row).number),
            Some(student) if student.counted != row => format!("{name} (superseded)"),
            _ => name,
        }
    }
}
