//! What each column is for.

pub(crate) mod content;
mod labels;
pub(crate) mod name;
mod results;
mod texts;
mod vocabulary;

use serde::{Deserialize, Serialize};

use self::content::{Content, Kind};
use self::name::{Hint, hint, is_file_name, is_question, speaks_of_summary};
pub use self::results::earlier_results;
use crate::Table;

/// A table has any number of `Candidate`, `Reference`, `Human` and `Other` columns, and at most one of the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    #[default]
    Other,
    /// The student, or the row's id.
    Name,
    /// Which document the row is about, in a table with a row for each document and system.
    Document,
    System,
    /// Who wrote the row's reference.
    Writer,
    Source,
    Reference,
    Candidate,
    /// The teacher's.
    Grade,
    /// A score that people gave, to set against the metrics.
    Human,
    /// It goes before the name.
    GivenName,
    /// Such as a prompt's version. Each of a system's counts as a system.
    Variant,
}

impl Role {
    /// Whether several columns of one table may have it.
    pub fn may_repeat(self) -> bool {
        matches!(self, Self::Other | Self::Candidate | Self::Reference | Self::Human)
    }

    /// Whether a row cannot be scored, or told from the others, without its value.
    pub(crate) fn is_needed(self) -> bool {
        !matches!(self, Self::Other | Self::Grade | Self::Human)
    }
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// One for each column.
    pub roles: Vec<Role>,
    pub doubts: Vec<Doubt>,
}

/// A column that has two plausible roles, with other scores under each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Doubt {
    pub column: usize,
    pub roles: [Role; 2],
}

impl Doubt {
    /// `name` is that of its column.
    pub fn question(&self, name: &str) -> String {
        let [first, second] = self.roles.map(|role| match role {
            Role::Source => "the texts that were summarised",
            Role::Reference => "reference summaries",
            Role::Candidate => "summaries to score",
            _ => "something that is not to be scored",
        });
        format!("Does “{name}” hold {first}, or {second}?")
    }
}

impl Guess {
    /// From each column's name and what it holds. If the user has stated the source, no column is taken for it.
    pub fn of(table: &Table, has_source: bool) -> Self {
        let results = earlier_results(table);
        let column = |(at, name): (usize, &String)| {
            let hint = if results.contains(&at) { Hint::Aside } else { hint(name) };
            let (content, is_question) = (Content::of(table, at, hint), is_question(name));
            let is_answer = is_question
                && content.kind == Kind::Prose
                && !content.is_constant()
                && !speaks_of_summary(name)
                && !results.contains(&at);
            let (hint, heading) = (if is_answer { Hint::Unknown } else { hint }, name.trim().to_lowercase());
            Column { heading, hint, content, is_question, role: Role::Other }
        };
        let mut columns = Columns(table.columns.iter().enumerate().map(column).collect());
        let doubts = columns.find_texts(has_source);
        columns.find_labels(has_source);
        columns.find_scores();
        Self { roles: columns.0.iter().map(|column| column.role).collect(), doubts }
    }
}

/// The roles alone of [`Guess::of`].
pub fn guess_roles(table: &Table) -> Vec<Role> {
    Guess::of(table, false).roles
}

struct Column {
    /// In lower case.
    heading: String,
    hint: Hint,
    content: Content,
    is_question: bool,
    role: Role,
}

impl Column {
    /// Whether it was a file of its own, with a value on each line.
    fn is_file(&self) -> bool {
        is_file_name(&self.heading)
    }
}

struct Columns(Vec<Column>);

impl Columns {
    fn with(&self, role: Role) -> impl Iterator<Item = &Column> {
        self.0.iter().filter(move |column| column.role == role)
    }

    fn has(&self, role: Role) -> bool {
        self.with(role).next().is_some()
    }

    /// To each free column that fits, or to the first if only one may have the role.
    fn give(&mut self, role: Role, fits: impl Fn(Hint, &Content) -> bool) {
        let room = if role.may_repeat() { usize::MAX } else { usize::from(!self.has(role)) };
        let free = self.0.iter_mut().filter(|it| it.role == Role::Other && fits(it.hint, &it.content));
        free.take(room).for_each(|column| column.role = role);
    }

    fn find_scores(&mut self) {
        use Hint::*;
        let is_of_systems = self.has(Role::System) || self.with(Role::Candidate).count() > 1;
        let is_marks = |it: &Content| matches!(it.kind, Kind::Numbers | Kind::Letters);
        // A school's "grade" may be the year, which the whole class shares.
        let may_be_grades = |it: &Content| it.kind != Kind::Prose && !it.is_constant();
        self.give(Role::Grade, |hint, it| hint == Grade && may_be_grades(it) && it.kind != Kind::Blank);
        self.give(Role::Grade, |hint, it| hint == Score && is_marks(it) && !is_of_systems);
        self.give(Role::Grade, |hint, it| hint == Grade && may_be_grades(it));
        self.give(Role::Grade, |hint, it| hint == Score && it.kind == Kind::Blank && !is_of_systems);
        self.give(Role::Grade, |hint, it| hint == Grade && it.kind != Kind::Prose);
        self.give(Role::Human, |hint, it| {
            it.kind == Kind::Numbers && (matches!(hint, Human | Quality) || hint == Score && is_of_systems)
        });
        self.give(Role::Grade, |hint, it| matches!(hint, Unknown | Unnamed) && it.kind == Kind::Letters);
        if self.has(Role::Candidate) && !is_of_systems {
            self.give(Role::Grade, |hint, it| hint == Unnamed && it.kind == Kind::Numbers && !it.counts_rows);
        }
        // Nobody adds a file of numbers in order to have it ignored.
        for column in self.0.iter_mut().filter(|it| it.role == Role::Other && it.is_file()) {
            if column.content.kind == Kind::Numbers && matches!(column.hint, Unknown | System | Grade) {
                column.role = Role::Human;
            }
        }
    }
}
