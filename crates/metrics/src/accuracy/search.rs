//! Finds the source position of each word of a summary.
//!
//! A beam search for the path that earns most: every word placed earns, and every move but a step to
//! the next word costs. So a verbatim sentence lands whole on its right occurrence, a compression
//! stays inside its sentence, and a stray "the" is left unplaced.

use std::ops::Range;

use tiny_sort::stable::{sort, sort_by_key};

use crate::text::{SourceIndex, Term, Text};

const CONTENT_WORD_GAIN: i32 = 100;
const STOP_WORD_GAIN: i32 = 40;
/// For opening or closing a sentence in both texts, which puts a lone "Yeah." on a lone "Yeah."
const SENTENCE_EDGE_GAIN: i32 = 10;
/// Leaving words out within a source sentence, as a compression does.
const SKIP_COST: i32 = 20;
/// Leaving a few words out on the way into the next source sentence.
const NEAR_SKIP_COST: i32 = 30;
const NEAR_TOKENS: u32 = 12;
/// Any other move within a sentence of the summary: more than one word earns.
const JUMP_COST: i32 = 110;
/// Placing the first word of a summary's sentence, anywhere.
const OPENING_COST: i32 = 50;
/// What an opening saves by following on directly, and what any move adds by going back.
const ORDER_COST: i32 = 4;
/// Paths kept, and new places tried, for each token.
const BEAM: usize = 48;
const NEAREST_ENDS: usize = 4;
/// Occurrences looked through for a phrase that is too common to try everywhere.
const MAX_SCANNED: usize = 2048;

/// A summary token placed on a source token, as the end of a path.
#[derive(Clone, Copy)]
struct Step {
    token: u32,
    position: u32,
    earned: i32,
    previous: Option<u32>,
}

/// For each token of `summary`, the source token it was taken from.
pub(super) fn search(
    summary: &Text,
    source: &SourceIndex,
    mut is_stop_word: impl FnMut(Term) -> bool,
) -> Vec<Option<u32>> {
    let mut search = Search { source, terms: summary.terms(), steps: Vec::new(), beam: Vec::new() };
    for sentence in summary.sentences() {
        for token in sentence.clone() {
            // A sentence of one word says something, whatever the word.
            let gain = if sentence.len() > 1 && is_stop_word(summary.terms()[token]) {
                STOP_WORD_GAIN
            } else {
                CONTENT_WORD_GAIN
            };
            search.read(token, &sentence, gain);
        }
    }
    let mut positions = vec![None; summary.terms().len()];
    let mut next = search.best();
    while let Some(step) = next.map(|number| search.step(number)) {
        positions[step.token as usize] = Some(step.position);
        next = step.previous;
    }
    positions
}

struct Search<'a> {
    source: &'a SourceIndex,
    terms: &'a [Term],
    steps: Vec<Step>,
    /// The ends of the paths still worth extending, best first.
    beam: Vec<u32>,
}

impl Search<'_> {
    fn step(&self, number: u32) -> Step {
        self.steps[number as usize]
    }

    fn best(&self) -> Option<u32> {
        self.beam.first().copied().filter(|&number| self.step(number).earned > 0)
    }

    fn read(&mut self, token: usize, sentence: &Range<usize>, gain: i32) {
        let source = self.source;
        let mut rivals: Vec<(Step, Option<u32>)> =
            self.beam.iter().map(|&number| (self.step(number), Some(number))).collect();
        let ends = self.ends_by_position();
        for position in self.places_to_try(token, sentence) {
            let differs = |other: Option<u32>| {
                other.and_then(|at| source.sentence_of(at)) != source.sentence_of(position)
            };
            let opens = token == sentence.start && differs(position.checked_sub(1));
            let closes = token + 1 == sentence.end && differs(Some(position + 1));
            let (earned, previous) = self.best_approach(&ends, position, sentence);
            let earned = earned + gain + SENTENCE_EDGE_GAIN * (i32::from(opens) + i32::from(closes));
            rivals.push((Step { token: token as u32, position, earned, previous }, None));
        }
        // A path that trails by more than any move costs can never lead again.
        let floor = rivals.iter().map(|(step, _)| step.earned).max().unwrap_or(0) - JUMP_COST - ORDER_COST;
        rivals.retain(|(step, _)| step.earned >= floor);
        // Among equals, paths that go on from the best so far come first, the nearest leading.
        let anchor = self.best().map_or(0, |number| self.step(number).position + 1);
        sort_by_key(&mut rivals, |(step, _)| (-step.earned, step.position.wrapping_sub(anchor)));
        self.beam.clear();
        for (step, number) in rivals.into_iter().take(BEAM) {
            self.beam.push(number.unwrap_or(self.steps.len() as u32));
            self.steps.extend(number.is_none().then_some(step));
        }
    }

    /// The beam in the source's order. Beside each end stands the best of those up to it.
    fn ends_by_position(&self) -> Vec<(u32, u32)> {
        let mut ends = self.beam.clone();
        sort_by_key(&mut ends, |&number| self.step(number).position);
        let mut best = ends.first().copied().unwrap_or_default();
        let with_best = |number: u32| {
            best = std::cmp::max_by_key(best, number, |&it| self.step(it).earned);
            (number, best)
        };
        ends.into_iter().map(with_best).collect()
    }

    /// The most that a path can have earned on arriving at `position`, and its last step. Only the
    /// ends just before it can come cheaply; of the others, only the best can win.
    fn best_approach(
        &self,
        ends: &[(u32, u32)],
        position: u32,
        sentence: &Range<usize>,
    ) -> (i32, Option<u32>) {
        let before = &ends[..ends.partition_point(|&(number, _)| self.step(number).position < position)];
        let nearest = before.iter().rev().take(NEAREST_ENDS).map(|&(number, _)| number);
        let leaders = before.last().map(|&(_, best)| best).into_iter().chain(self.beam.first().copied());
        let approaches = nearest.chain(leaders).map(|number| {
            let from = self.step(number);
            let earned = from.earned - self.cost(from, position, sentence);
            (earned, std::cmp::Reverse(position.abs_diff(from.position)), number)
        });
        match approaches.max() {
            Some((earned, _, number)) if earned > -OPENING_COST => (earned, Some(number)),
            _ => (-OPENING_COST, None),
        }
    }

    fn cost(&self, from: Step, to: u32, sentence: &Range<usize>) -> i32 {
        let opening = (from.token as usize) < sentence.start;
        match to.checked_sub(from.position + 1) {
            None if opening => OPENING_COST + ORDER_COST,
            None => JUMP_COST + ORDER_COST,
            Some(0) if opening => OPENING_COST - ORDER_COST,
            Some(_) if opening => OPENING_COST,
            Some(0) => 0,
            Some(_) if self.source.sentence_of(to) == self.source.sentence_of(from.position) => SKIP_COST,
            Some(..=NEAR_TOKENS) => NEAR_SKIP_COST,
            Some(_) => JUMP_COST,
        }
    }

    /// Every occurrence of a rare word. For a common one: those that start the phrase it starts, and
    /// those nearest to where the words before and after it may lie.
    fn places_to_try(&self, token: usize, sentence: &Range<usize>) -> Vec<u32> {
        let all = self.source.occurrences(self.terms[token]);
        if all.len() <= BEAM {
            return all.to_vec();
        }
        let mut places = self.phrase_starts(&self.terms[token..sentence.end]);
        for &number in self.beam.iter().take(BEAM / 2) {
            places.extend(all.get(all.partition_point(|&at| at <= self.step(number).position)));
        }
        let anchors_ahead =
            (token + 1..self.terms.len()).take(4).find_map(|later| self.rare_starts(&self.terms[later..]));
        for &anchor in anchors_ahead.unwrap_or_default() {
            places.extend(all[..all.partition_point(|&at| at < anchor)].iter().rev().take(2));
        }
        sort(&mut places);
        places.dedup();
        places
    }

    /// Where the shortest rare prefix of `phrase` occurs.
    fn rare_starts(&self, phrase: &[Term]) -> Option<&[u32]> {
        self.source.prefix_occurrences(phrase).find(|starts| starts.len() <= BEAM)
    }

    fn phrase_starts(&self, phrase: &[Term]) -> Vec<u32> {
        if let Some(starts) = self.rare_starts(phrase) {
            return starts.to_vec();
        }
        // Common however far it is followed: try the next few after the best path's end.
        let found = &phrase[..self.source.prefix_occurrences(phrase).count()];
        let all = self.source.occurrences(phrase[0]);
        let (before, after) = all.split_at(
            self.best().map_or(0, |best| all.partition_point(|&at| at <= self.step(best).position)),
        );
        let nearest = after.iter().chain(before).take(MAX_SCANNED).copied();
        nearest.filter(|&at| self.source.has_at(at, found)).take(BEAM / 2).collect()
    }
}
