//! Finds the span of a candidate that best expresses a statement.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use tiny_sort::stable::{sort_by, sort_by_key};

use super::clauses;
use super::rarity::Rarity;
use super::reading::{Kind, OPPOSED, OTHER_NUMBER, Reading, Statement};
use crate::text::Term;

/// A unit counts as expressed from this confidence up. `scripts/agreement.py` fits it to people's labels.
pub(super) const THRESHOLD: f64 = 0.45;
/// The parts of a likeness: the unit's weighted words found in one passage and in the whole
/// candidate, and its pairs of neighbouring words.
const PASSAGE_SHARE: f64 = 0.375;
const WHOLE_SHARE: f64 = 0.375;
const PAIR_SHARE: f64 = 0.25;
/// A longer sentence, in tokens, is searched in parts.
pub(super) const MAX_PASSAGE_LENGTH: usize = 60;
/// Passages looked at for any one word.
const MAX_PASSAGES: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Match {
    /// From 0 to 1.
    pub confidence: f64,
    /// Empty if the candidate has none of the words.
    pub tokens: Range<usize>,
    /// The phrasing that they are like in meaning, if words alone would have missed it.
    pub by_meaning: Option<usize>,
    /// What the entailment model said, if it was asked.
    pub entailment: Option<f64>,
    pub is_contradicted: bool,
}

/// A candidate, indexed for searching.
pub(super) struct Matcher<'a> {
    pub reading: &'a Reading,
    pub clauses: Vec<Range<usize>>,
    pub passages: Vec<Range<usize>>,
    passages_with: HashMap<Term, Vec<usize>>,
    pairs: HashSet<(Term, Term)>,
}

impl<'a> Matcher<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        let clauses: Vec<_> = clauses::split(reading).into_iter().map(|clause| clause.tokens).collect();
        let sentence_starts: HashSet<usize> =
            reading.text.sentences().iter().map(|sentence| sentence.start).collect();
        let mut passages: Vec<Range<usize>> = Vec::new();
        for clause in &clauses {
            match passages.last_mut() {
                Some(last)
                    if !sentence_starts.contains(&clause.start)
                        && clause.end - last.start <= MAX_PASSAGE_LENGTH =>
                {
                    last.end = clause.end
                }
                _ => passages.push(clause.clone()),
            }
        }
        let mut passages_with = HashMap::<Term, Vec<usize>>::default();
        let mut pairs = HashSet::default();
        for (number, passage) in passages.iter().enumerate() {
            pairs.extend(reading.pairs(passage.clone()));
            for &term in &reading.terms[passage.clone()] {
                let found_in = passages_with.entry(term).or_default();
                if found_in.last() != Some(&number) && found_in.len() < MAX_PASSAGES {
                    found_in.push(number);
                }
            }
        }
        Self { reading, clauses, passages, passages_with, pairs }
    }

    /// The best match among the phrasings of one unit.
    pub fn best(&self, phrasings: &[Statement], rarity: &Rarity) -> Match {
        let (mut best, mut sum) = ((0.0, 0..0), 0.0);
        for phrasing in phrasings {
            let found = self.find(phrasing, rarity);
            sum += found.0;
            best = likelier(best, found);
        }
        let ((likeness, tokens), mean) = (best, sum / phrasings.len().max(1) as f64);
        Match { confidence: pooled(likeness, mean), tokens, ..Match::default() }
    }

    pub fn has(&self, word: Term) -> bool {
        self.passages_with.contains_key(&word)
    }

    /// A statement's likeness to the passage nearest to it, from 0 to 1, and the span in that passage.
    fn find(&self, statement: &Statement, rarity: &Rarity) -> (f64, Range<usize>) {
        /// Passages that are checked for negation and numbers.
        const FINALISTS: usize = 3;
        /// They hold this share of what the best holds, or a stray word could outvote a denial.
        const RUNNER_UP: f64 = 0.75;
        let (mut total, mut in_whole) = (0.0, 0.0);
        let mut hits: Vec<(usize, f64)> = Vec::new();
        for word in &statement.words {
            let weight = rarity.of(*word);
            total += weight;
            if let Some(passages) = self.passages_with.get(word) {
                in_whole += weight;
                hits.extend(passages.iter().map(|&passage| (passage, weight)));
            }
        }
        let pairs_found = statement.pairs.iter().filter(|pair| self.pairs.contains(pair)).count();
        let in_pairs = match statement.pairs.len() {
            0 => in_whole / total,
            pairs => pairs_found as f64 / pairs as f64,
        };
        sort_by_key(&mut hits, |hit| hit.0);
        let held = |hits: &[(usize, f64)]| (hits.iter().map(|hit| hit.1).sum(), hits[0].0);
        let mut ranked: Vec<(f64, usize)> = hits.chunk_by(|a, b| a.0 == b.0).map(held).collect();
        sort_by(&mut ranked, |a, b| b.0.total_cmp(&a.0));
        let least = RUNNER_UP * ranked.first().map_or(0.0, |best| best.0);
        let finalists = ranked.into_iter().take(FINALISTS).filter(|passage| passage.0 >= least);
        let matches = finalists.map(|(in_passage, number)| {
            let passage = self.passages[number].clone();
            let (own, subject) = statement.words.split_at(statement.own_words);
            let span = self.tightest_span(own, &passage).or_else(|| self.tightest_span(subject, &passage));
            let span = span.unwrap_or(passage.clone());
            let likeness =
                (PASSAGE_SHARE * in_passage + WHOLE_SHARE * in_whole) / total + PAIR_SHARE * in_pairs;
            let opposed = if self.opposes(statement, passage.clone()) { OPPOSED } else { 1.0 };
            let other_number =
                if self.has_other_number(statement, passage, &span) { OTHER_NUMBER } else { 1.0 };
            (likeness * opposed * other_number, span)
        });
        matches.fold((0.0, 0..0), likelier)
    }

    /// The weighted share of a statement's words that some tokens hold.
    pub fn recall(&self, statement: &Statement, tokens: Range<usize>, rarity: &Rarity) -> f64 {
        let held = &self.reading.terms[tokens];
        rarity.total(statement.words.iter().filter(|word| held.contains(word)))
            / rarity.total(&statement.words)
    }

    /// The shortest stretch of a passage that has all of some words that the passage has.
    fn tightest_span(&self, words: &[Term], passage: &Range<usize>) -> Option<Range<usize>> {
        let mut latest: Vec<(Term, usize)> = Vec::new();
        let mut best = 0..0;
        let terms = &self.reading.terms;
        for token in passage.clone().filter(|&token| words.contains(&terms[token])) {
            let (term, known) = (terms[token], latest.len());
            // The tokens of one number stay together.
            let start = match latest.last() {
                Some(&(last, start)) if last == term && terms[token - 1] == term => start,
                _ => token,
            };
            latest.retain(|&(other, _)| other != term);
            latest.push((term, start));
            let span = latest[0].1..token + 1;
            if latest.len() > known || span.len() < best.len() || (start < token && best.end == token) {
                best = span;
            }
        }
        Some(best).filter(|span| !span.is_empty())
    }

    /// Whether a word that both have is denied by one of them, while the other denies nothing shared.
    pub fn opposes(&self, statement: &Statement, passage: Range<usize>) -> bool {
        let Reading { terms, denied, .. } = self.reading;
        let shared = || passage.clone().filter(|&at| statement.words.contains(&terms[at]));
        if statement.denied.is_empty() {
            let is_affirmed = |word: Term| shared().any(|at| terms[at] == word && !denied[at]);
            shared().any(|at| denied[at] && !is_affirmed(terms[at]))
        } else {
            shared().any(|at| statement.denied.contains(&terms[at])) && !shared().any(|at| denied[at])
        }
    }

    /// Whether a passage lacks one of the statement's numbers, and has another in or beside the span.
    pub fn has_other_number(
        &self,
        statement: &Statement,
        passage: Range<usize>,
        span: &Range<usize>,
    ) -> bool {
        const BESIDE: usize = 3;
        let Reading { terms, kinds, .. } = self.reading;
        let mut near =
            span.start.saturating_sub(BESIDE).max(passage.start)..passage.end.min(span.end + BESIDE);
        statement.numbers.iter().any(|number| !terms[passage.clone()].contains(number))
            && near.any(|at| kinds[at] == Kind::Number && !statement.numbers.contains(&terms[at]))
    }
}

/// A unit's confidence, from the best and the mean likeness of its phrasings. One of many is often half matched
/// by chance, so a weak best needs the others' support.
pub(super) fn pooled(best: f64, mean: f64) -> f64 {
    s_curve(mean + (best - mean) * best * best)
}

/// 3x² − 2x³. A few words in common are mostly chance, and a few missing are mostly wording.
fn s_curve(likeness: f64) -> f64 {
    let x = likeness.min(1.0);
    x * x * (3.0 - 2.0 * x)
}

/// The first on a tie.
fn likelier(first: (f64, Range<usize>), second: (f64, Range<usize>)) -> (f64, Range<usize>) {
    if second.0 > first.0 { second } else { first }
}
