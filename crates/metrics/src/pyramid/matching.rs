//! Finds the span of a candidate that best expresses a statement.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::clauses;
use super::rarity::Rarity;
use super::reading::{Reading, Statement};
use crate::text::Term;

/// A unit counts as expressed from this confidence up.
pub(super) const THRESHOLD: f64 = 0.5;
/// The parts of a confidence: the unit's weighted words found in one passage and in the whole
/// candidate, and its pairs of neighbouring words.
const PASSAGE_SHARE: f64 = 0.55;
const WHOLE_SHARE: f64 = 0.35;
const PAIR_SHARE: f64 = 0.10;
/// A longer sentence, in tokens, is searched in parts.
const LONGEST_PASSAGE: usize = 60;
/// Passages looked at for any one word.
const MOST_PASSAGES: usize = 64;

#[derive(Clone, Debug, Default)]
pub(super) struct Match {
    /// From 0 to 1.
    pub confidence: f64,
    /// Empty if the candidate has none of the words.
    pub tokens: Range<usize>,
}

/// A candidate, indexed for searching.
pub(super) struct Matcher<'a> {
    pub reading: &'a Reading,
    pub clauses: Vec<Range<usize>>,
    rarity: &'a Rarity,
    passages: Vec<Range<usize>>,
    passages_with: HashMap<Term, Vec<usize>>,
    pairs: HashSet<(Term, Term)>,
}

impl<'a> Matcher<'a> {
    pub fn new(reading: &'a Reading, rarity: &'a Rarity) -> Self {
        let clauses = clauses::split(reading);
        let sentence_starts: HashSet<usize> =
            reading.text.sentences().iter().map(|sentence| sentence.start).collect();
        let mut passages: Vec<Range<usize>> = Vec::new();
        for clause in &clauses {
            match passages.last_mut() {
                Some(last)
                    if !sentence_starts.contains(&clause.start)
                        && clause.end - last.start <= LONGEST_PASSAGE =>
                {
                    last.end = clause.end
                }
                _ => passages.push(clause.clone()),
            }
        }
        let mut passages_with = HashMap::<Term, Vec<usize>>::default();
        let mut pairs = HashSet::default();
        for (number, passage) in passages.iter().enumerate() {
            pairs.extend(reading.statement(passage.clone()).pairs);
            for &term in &reading.terms[passage.clone()] {
                let found_in = passages_with.entry(term).or_default();
                if found_in.last() != Some(&number) && found_in.len() < MOST_PASSAGES {
                    found_in.push(number);
                }
            }
        }
        Self { reading, clauses, rarity, passages, passages_with, pairs }
    }

    pub fn best(&self, statement: &Statement) -> Match {
        /// Passages that are checked for negation and numbers.
        const FINALISTS: usize = 3;
        /// They hold this share of what the best holds, or a stray word could outvote a denial.
        const RUNNER_UP: f64 = 0.75;
        let total = self.rarity.total(&statement.words);
        let in_whole =
            self.rarity.total(statement.words.iter().filter(|word| self.passages_with.contains_key(word)))
                / total;
        let pairs_found = statement.pairs.iter().filter(|pair| self.pairs.contains(pair)).count();
        let in_pairs = if statement.pairs.is_empty() {
            in_whole
        } else {
            pairs_found as f64 / statement.pairs.len() as f64
        };
        let mut numbers: Vec<usize> = statement
            .words
            .iter()
            .filter_map(|word| self.passages_with.get(word))
            .flatten()
            .copied()
            .collect();
        tiny_sort::stable::sort(&mut numbers);
        numbers.dedup();
        let mut ranked: Vec<(f64, usize)> = numbers
            .into_iter()
            .map(|number| (self.recall(statement, self.passages[number].clone()), number))
            .collect();
        tiny_sort::stable::sort_by(&mut ranked, |a, b| b.0.total_cmp(&a.0));
        let least = RUNNER_UP * ranked.first().map_or(0.0, |best| best.0);
        let finalists = ranked.into_iter().take(FINALISTS).filter(|passage| passage.0 >= least).map(
            |(in_passage, number)| {
                let tokens = self.tightest_span(statement, self.passages[number].clone());
                let likeness = PASSAGE_SHARE * in_passage + WHOLE_SHARE * in_whole + PAIR_SHARE * in_pairs;
                Match {
                    confidence: likeness.min(1.0) * statement.agreement(&self.said_around(&tokens)),
                    tokens,
                }
            },
        );
        finalists.fold(Match::default(), Match::or_better)
    }

    /// The weighted share of a statement's words that some tokens hold.
    pub fn recall(&self, statement: &Statement, tokens: Range<usize>) -> f64 {
        let held = &self.reading.terms[tokens];
        self.rarity.total(statement.words.iter().filter(|word| held.contains(word)))
            / self.rarity.total(&statement.words)
    }

    /// The shortest stretch of a passage that has all of the statement's words that the passage has.
    fn tightest_span(&self, statement: &Statement, passage: Range<usize>) -> Range<usize> {
        let mut latest: Vec<(Term, usize)> = Vec::new();
        let mut best = passage.clone();
        for token in passage.filter(|&token| statement.words.contains(&self.reading.terms[token])) {
            let (term, known) = (self.reading.terms[token], latest.len());
            latest.retain(|&(other, _)| other != term);
            latest.push((term, token));
            let span = latest[0].1..token + 1;
            if latest.len() > known || span.len() < best.len() {
                best = span;
            }
        }
        best
    }

    /// What a span says together with the few words of its clause that lead into it, where "not" or
    /// a number would stand.
    fn said_around(&self, span: &Range<usize>) -> Statement {
        const LEAD_IN: usize = 3;
        let clause = &self.clauses[self.clauses.partition_point(|clause| clause.end <= span.start)];
        let mut said = self.reading.statement(span.start.saturating_sub(LEAD_IN).max(clause.start)..span.end);
        let last_clause = &self.clauses[self.clauses.partition_point(|clause| clause.end < span.end)];
        said.numbers
            .extend(self.reading.statement(span.end..last_clause.end.min(span.end + LEAD_IN)).numbers);
        said
    }
}

impl Match {
    /// The more confident of the two; `self` on a tie.
    pub fn or_better(self, other: Self) -> Self {
        if other.confidence > self.confidence { other } else { self }
    }
}
