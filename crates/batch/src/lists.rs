//! What a list in a cell stands for: the sentences of one text, or several texts.

use serde::{Deserialize, Serialize};
use sumlens_engine::metrics::text::{Lexicon, Text, Tokenizer};
use sumlens_tables::{Role, Table};

use crate::{Error, Plan};

/// Filled cells looked at in a column.
const SAMPLE: usize = 50;
/// Parts of the headings under which data sets list one reference's sentences.
const OF_SENTENCES: [&str; 3] = ["sent", "highlight", "abstract"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Lists {
    References,
    Sentences,
}

/// The lists of more than one string among a column's first cells.
fn sample(table: &Table, column: usize) -> impl Iterator<Item = Vec<std::sync::Arc<str>>> {
    let filled = table.rows.iter().map(move |row| &row.cells[column]).filter(|cell| !cell.is_blank());
    filled.take(SAMPLE).filter_map(|cell| cell.list()).filter(|list| list.len() > 1)
}

/// Whether most strings of a column's lists have several sentences.
fn lists_whole_texts(table: &Table, column: usize) -> bool {
    let mut lexicon = Lexicon::default();
    let is_long = |text| Text::new(text, Tokenizer::Unicode, &mut lexicon).sentences().len() > 1;
    let are_long: Vec<bool> = sample(table, column).flatten().map(is_long).collect();
    2 * are_long.iter().filter(|&&it| it).count() > are_long.len()
}

impl Plan {
    /// The first column of this role that has lists.
    pub(crate) fn listing(&self, role: Role, table: &Table) -> Option<usize> {
        self.columns(role).find(|&column| sample(table, column).next().is_some())
    }

    /// How the references' lists are read, if they have any. They are sentences if their heading says so, or if the
    /// summaries are lists too.
    pub fn lists_in(&self, table: &Table) -> Option<Lists> {
        let column = self.listing(Role::Reference, table)?;
        let heading = table.columns[column].to_lowercase();
        let are_sentences = || {
            (OF_SENTENCES.iter().any(|part| heading.contains(part))
                || self.listing(Role::Candidate, table).is_some())
                && !lists_whole_texts(table, column)
        };
        self.lists.or_else(|| Some(if are_sentences() { Lists::Sentences } else { Lists::References }))
    }

    /// Joined, several systems' summaries would get one meaningless score.
    pub(crate) fn check_lists(&self, table: &Table) -> Result<(), Error> {
        let mut columns = self.columns(Role::Candidate).filter(|_| self.lists != Some(Lists::Sentences));
        let several = columns.find(|&column| lists_whole_texts(table, column));
        several.map_or(Ok(()), |column| Err(Error::ListOfSummaries(table.columns[column].clone())))
    }
}

impl Lists {
    /// What was assumed, as a sentence.
    pub fn note(self) -> &'static str {
        match self {
            Self::References => "A list in a cell of references is read as several references.",
            Self::Sentences => "A list in a cell of references is read as the sentences of one.",
        }
    }
}
