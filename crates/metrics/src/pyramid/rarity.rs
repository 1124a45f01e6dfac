use foldhash::HashMap;
use tiny_sort::stable::sort;

use super::reading::Statement;
use crate::text::Term;

/// Weighs words by how few ideas use them: the story's own subject says little about any one idea.
#[derive(Debug)]
pub(super) struct Rarity(HashMap<Term, Usage>);

#[derive(Clone, Copy, Debug)]
struct Usage {
    groups: usize,
    weight: f64,
}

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
            sort(&mut words);
            words.dedup();
            for word in words {
                *users.entry(word).or_default() += 1;
            }
        }
        Self::from_counts(users, groups_per_idea)
    }

    /// From the number of groups that use each word.
    pub fn from_counts(counts: HashMap<Term, usize>, groups_per_idea: usize) -> Self {
        let usage =
            |groups| Usage { groups, weight: 1.0 / (groups as f64 / groups_per_idea as f64).max(1.0).sqrt() };
        Self(counts.into_iter().map(|(word, groups)| (word, usage(groups))).collect())
    }

    pub fn of(&self, word: Term) -> f64 {
        self.0.get(&word).map_or(1.0, |usage| usage.weight)
    }

    pub fn groups_with(&self, word: Term) -> usize {
        self.0.get(&word).map_or(0, |usage| usage.groups)
    }

    pub fn total<'a>(&self, words: impl IntoIterator<Item = &'a Term>) -> f64 {
        words.into_iter().fold(0.0, |sum, &word| sum + self.of(word))
    }
}
