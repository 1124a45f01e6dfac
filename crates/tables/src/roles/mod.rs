//! What each column is for.

pub(crate) mod content;
pub(crate) mod name;
mod results;

use serde::{Deserialize, Serialize};

use self::content::{Content, Kind};
use self::name::{Hint, hint};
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

struct Column {
    hint: Hint,
    content: Content,
    role: Role,
}

/// A role for each column, from its name and, where that says too little, from what it holds.
pub fn guess_roles(table: &Table) -> Vec<Role> {
    let results = earlier_results(table);
    let column = |(at, name): (usize, &String)| Column {
        hint: if results.contains(&at) { Hint::Aside } else { hint(name) },
        content: Content::of(table, at),
        role: Role::Other,
    };
    let mut columns = Columns(table.columns.iter().enumerate().map(column).collect());
    columns.find_texts();
    columns.find_labels();
    columns.find_scores();
    columns.0.iter().map(|column| column.role).collect()
}

struct Columns(Vec<Column>);

impl Columns {
    fn count(&self, role: Role) -> usize {
        self.0.iter().filter(|column| column.role == role).count()
    }

    fn has(&self, role: Role) -> bool {
        self.count(role) > 0
    }

    /// To each free column that fits, or to the first if only one may have the role.
    fn give(&mut self, role: Role, fits: impl Fn(Hint, &Content) -> bool) {
        let room = if role.may_repeat() { usize::MAX } else { usize::from(!self.has(role)) };
        let free = self.0.iter_mut().filter(|it| it.role == Role::Other && fits(it.hint, &it.content));
        free.take(room).for_each(|column| column.role = role);
    }

    fn find_texts(&mut self) {
        use Hint::*;
        self.give(Role::Reference, |hint, it| {
            hint == Reference && it.may_be_text() || hint == Human && it.kind == Kind::Prose
        });
        self.give(Role::Candidate, |hint, it| matches!(hint, Output | System) && it.kind == Kind::Prose);
        // If "system_a" holds summaries, so does "system_b", however short they are.
        if self.0.iter().any(|it| it.hint == System && it.role == Role::Candidate) {
            self.give(Role::Candidate, |hint, it| hint == System && it.may_be_text() && !it.repeats());
        }
        // Beside summaries, a "predicted" column of labels is more likely a grader's.
        if !self.0.iter().any(|it| it.hint == Summary && it.content.kind == Kind::Prose) {
            self.give(Role::Candidate, |hint, it| hint == Output && it.may_be_text());
        }
        // Data sets call their reference "summary", and a system's is added beside it.
        let is_reference = self.has(Role::Candidate) && !self.has(Role::Reference);
        let summary = if is_reference { Role::Reference } else { Role::Candidate };
        self.give(summary, |hint, it| hint == Summary && it.may_be_text());
        // Of a prompt and an article, the longer.
        let sources = self.0.iter().filter(|it| it.hint == Source && it.content.kind == Kind::Prose);
        let longest = sources.map(|it| it.content.words).reduce(f64::max);
        self.give(Role::Source, |hint, it| hint == Source && Some(it.words) == longest);

        let is_open = |hint, it: &Content| {
            matches!(hint, Unknown | Unnamed | Text | Student) && it.kind == Kind::Prose && it.words >= 4.0
        };
        if let Some(words) = self.words_of_likely_source(is_open) {
            self.give(Role::Source, |hint, it| is_open(hint, it) && it.words == words);
        }
        if self.has(Role::Candidate) {
            self.give(Role::Source, |hint, it| hint == Text && it.kind == Kind::Prose);
        } else {
            self.give(Role::Candidate, |hint, it| hint == Text && it.may_be_text());
        }
        // Beside references, a column of texts is most likely named for its system.
        if !self.has(Role::Candidate) || self.has(Role::Reference) {
            self.give(Role::Candidate, is_open);
        }
        if !self.has(Role::Candidate) {
            self.give(Role::Candidate, |hint, it| {
                matches!(hint, Unknown | Unnamed) && it.kind == Kind::Prose
            });
        }
    }

    /// A source is at least twice as long as the other texts, or longer and the same in every row.
    fn words_of_likely_source(&self, is_open: impl Fn(Hint, &Content) -> bool) -> Option<f64> {
        let is_free = |column: &&Column| column.role == Role::Other && is_open(column.hint, &column.content);
        let longest =
            self.0.iter().filter(is_free).max_by(|a, b| a.content.words.total_cmp(&b.content.words))?;
        let others = self.0.iter().filter(|it| it.role != Role::Other || is_free(it));
        let next =
            others.filter(|it| !std::ptr::eq(*it, longest)).map(|it| it.content.words).reduce(f64::max)?;
        let factor = if longest.content.is_constant() { 1.0 } else { 2.0 };
        (longest.content.words >= factor * next).then_some(longest.content.words)
    }

    fn find_labels(&mut self) {
        use Hint::*;
        self.give(Role::Name, |hint, it| hint == Student && it.kind != Kind::Numbers);
        self.give(Role::Name, |hint, _| hint == Student);
        self.give(Role::System, |hint, _| hint == SystemId);
        self.give(Role::System, |hint, it| hint == System && it.is_label() && it.kind != Kind::Blank);
        if !self.has(Role::Name) {
            self.give(Role::System, |hint, it| hint == File && it.repeats());
        }
        self.give(Role::Document, |hint, _| hint == DocumentId);
        self.give(Role::Document, |hint, it| hint == Source && it.is_label() && it.kind != Kind::Blank);
        if self.has(Role::System) {
            self.give(Role::Document, |hint, it| hint == Id && it.repeats());
        }
        let has_references = self.has(Role::Reference);
        self.give(Role::Writer, |hint, it| hint == Writer && (has_references || it.repeats()));
        self.give(Role::Name, |hint, _| hint == Writer);
        self.give(Role::Name, |hint, _| hint == Id);
        self.give(Role::Name, |hint, it| {
            matches!(hint, Unknown | Unnamed | File) && it.kind == Kind::Labels && !it.repeats()
        });
        self.give(Role::Name, |hint, it| hint == Unnamed && it.counts_rows);
    }

    fn find_scores(&mut self) {
        use Hint::*;
        let is_of_systems = self.has(Role::System) || self.count(Role::Candidate) > 1;
        // A school's "grade" may be the year, which the whole class shares.
        self.give(Role::Grade, |hint, it| hint == Grade && it.kind != Kind::Prose && !it.is_constant());
        if !is_of_systems {
            self.give(Role::Grade, |hint, it| {
                hint == Score && matches!(it.kind, Kind::Numbers | Kind::Letters | Kind::Blank)
            });
        }
        self.give(Role::Grade, |hint, it| hint == Grade && it.kind != Kind::Prose);
        self.give(Role::Human, |hint, it| {
            it.kind == Kind::Numbers && (matches!(hint, Human | Quality) || hint == Score && is_of_systems)
        });
        self.give(Role::Grade, |hint, it| matches!(hint, Unknown | Unnamed) && it.kind == Kind::Letters);
        if self.has(Role::Candidate) && !is_of_systems {
            self.give(Role::Grade, |hint, it| hint == Unnamed && it.kind == Kind::Numbers && !it.counts_rows);
        }
    }
}
