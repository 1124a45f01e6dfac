//! Which summaries to list, and in what order.

use serde::{Deserialize, Serialize};

use crate::{Batch, Field};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Query {
    /// Sought, in any letter case, in the summary and the user's columns beside it.
    pub words: String,
    pub show: Show,
    pub system: Option<usize>,
    /// `None` is the table's order, or student by student for [`Show::Resubmitted`].
    pub sort: Option<Field>,
    pub is_descending: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Show {
    #[default]
    All,
    Problems,
    Warnings,
    Copied,
    Graded,
    Ungraded,
    /// Those that lack this key idea.
    Missing(usize),
    /// Every row of each student who handed in more than once.
    Resubmitted,
    /// Those of this [group](Batch::copy_group).
    Group(usize),
}

impl Batch {
    /// Items that have nothing to be sorted by come last either way, and equals keep the table's order.
    pub fn select(&self, query: &Query) -> Vec<usize> {
        let words = query.words.trim().to_lowercase();
        let mut searched = self.fields(false);
        searched.retain(|it| matches!(it, Field::Cell(_) | Field::System | Field::Writer | Field::Summary));
        let has_words = |item| searched.iter().any(|it| self.text(it, item).to_lowercase().contains(&words));
        let is_wanted = |&item: &usize| {
            query.system.is_none_or(|system| self.items.all()[item].system == system)
                && self.is_shown(query.show, item)
                && (words.is_empty() || has_words(item))
        };
        let items = (0..self.count()).filter(is_wanted);
        let Some(field) = &query.sort else {
            let mut items: Vec<_> = items.collect();
            if query.show == Show::Resubmitted {
                items.sort_by_key(|&item| self.submissions(item)[0]);
            }
            return items;
        };
        // Texts rarely agree for longer, and whole copies of them would double the memory.
        const COMPARED_CHARACTERS: usize = 60;
        let keyed = |item: usize| {
            let number = self.number(field, item);
            let text = if number.is_some() { "".into() } else { self.text(field, item) };
            let text: String =
                text.trim().chars().take(COMPARED_CHARACTERS).flat_map(char::to_lowercase).collect();
            ((number.is_none(), number.is_none() && text.is_empty()), number.unwrap_or(0.0), text, item)
        };
        let mut all: Vec<_> = items.map(keyed).collect();
        all.sort_by(|a, b| {
            let order = a.1.total_cmp(&b.1).then_with(|| a.2.cmp(&b.2));
            a.0.cmp(&b.0).then(if query.is_descending { order.reverse() } else { order })
        });
        all.into_iter().map(|it| it.3).collect()
    }

    pub fn is_shown(&self, show: Show, item: usize) -> bool {
        let row = self.items.all()[item].row;
        match show {
            Show::All => true,
            Show::Problems => !self.problem(item).is_empty(),
            Show::Warnings => !self.warnings(item).is_empty(),
            Show::Copied => self.is_from_source(item) || self.likeness(item).is_some(),
            Show::Graded => self.is_graded(row),
            Show::Ungraded => !self.is_graded(row) && !self.is_superseded(item),
            Show::Missing(idea) => self.lacks_idea(row, idea) && !self.is_superseded(item),
            Show::Resubmitted => !self.submissions(item).is_empty(),
            Show::Group(group) => self.copy_group(item) == Some(group),
        }
    }
}
