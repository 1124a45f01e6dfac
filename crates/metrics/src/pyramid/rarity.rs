use foldhash::HashMap;

use super::reading::Statement;
use crate::text::Term;

/// Weighs words by how few ideas use them: the story's own subject says little about any one idea.
#[derive(Debug)]
pub(super) struct Rarity(HashMap<Term, f64>);

impl Rarity {
    /// Each group of statements counts for `1 / groups_per_idea` of an idea.
    pub fn new<'a>(
        groups: impl Iterator<Item = impl IntoIterator<Item = &'a Statement>>,
        groups_per_idea: usize,
    ) -> Self {
        let mut users = HashMap::<Term, usize>::default();
        for group in groups {
            let mut words: Vec<Term> =
                group.into_iter().flat_map(|statement| statement.words.iter().copied()).collect();
            words.sort_unstable();
            words.dedup();
            for word in words {
                *users.entry(word).or_default() += 1;
            }
        }
        let weight = |users: usize| 1.0 / (users as f64 / groups_per_idea as f64).max(1.0).sqrt();
        Self(users.into_iter().map(|(word, users)| (word, weight(users))).collect())
    }

    pub fn of(&self, word: Term) -> f64 {
        self.0.get(&word).copied().unwrap_or(1.0)
    }

    pub fn total<'a>(&self, words: impl IntoIterator<Item = &'a Term>) -> f64 {
        words.into_iter().fold(0.0, |sum, &word| sum + self.of(word))
    }
}
