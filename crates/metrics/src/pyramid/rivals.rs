//! Clauses that the guess put with a unit's own, and a person parted from them. The two share most of their words,
//! so only the others can tell which one a candidate says.

use foldhash::HashSet;

use super::matching::{Match, Matcher};
use super::reading::{OPPOSED, Statement};
use crate::text::Term;

#[derive(Debug, Default)]
pub(super) struct Rivals {
    /// Those of the unit's phrasings.
    own_words: HashSet<Term>,
    /// The words of each rival.
    clauses: Vec<Vec<Term>>,
}

impl Rivals {
    pub fn new<'a>(phrasings: &[Statement], parted: impl Iterator<Item = &'a Statement>) -> Self {
        let own_words = phrasings.iter().flat_map(|it| &it.words).copied().collect();
        Self { own_words, clauses: parted.map(|it| it.words.clone()).collect() }
    }

    /// Lowers a match whose passage has most of the words that only a rival has, and none that only the unit has.
    pub fn reconsider(&self, found: Match, matcher: &Matcher) -> Match {
        if self.clauses.is_empty() || found.tokens.is_empty() {
            return found;
        }
        let passage = &matcher.passages[matcher.passages.partition_point(|it| it.end <= found.tokens.start)];
        let said = &matcher.reading.terms[passage.clone()];
        let is_said_instead = |rival: &Vec<Term>| {
            let its_own = rival.iter().filter(|word| !self.own_words.contains(word));
            let (all, present) =
                (its_own.clone().count(), its_own.filter(|word| said.contains(word)).count());
            let is_distinct = self.own_words.len() > rival.len() - all;
            is_distinct
                && 2 * present > all
                && said.iter().all(|word| !self.own_words.contains(word) || rival.contains(word))
        };
        match self.clauses.iter().any(is_said_instead) {
            true => Match { confidence: found.confidence * OPPOSED, by_meaning: None, ..found },
            false => found,
        }
    }
}
