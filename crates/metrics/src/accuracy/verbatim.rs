//! Places a summary that is nothing but whole sentences of the source. Unlike the general search, this
//! weighs every occurrence of each, however often it was said.

use std::ops::Range;

use tiny_sort::stable::sort;

use crate::text::{SourceIndex, Text};

/// An utterance may hold this many of the summary's sentences.
const MAX_SENTENCES_PER_UTTERANCE: usize = 30;
/// Past this many occurrences in all, the general search is the cheaper.
const MAX_OCCURRENCES: usize = 2_000_000;
/// What it costs to go to the next sentence, to a later one, and to any other.
const NEXT: u32 = 0;
const LATER: u32 = 2;
const ELSEWHERE: u32 = 4;

/// A sentence placed on one of its occurrences, as the end of the cheapest path there.
#[derive(Clone, Copy)]
struct Step {
    start: u32,
    cost: u32,
    /// Its index among the previous sentence's steps.
    previous: usize,
    follows_on: bool,
}

impl Step {
    /// Of equal paths, one whose "Yeah." answers the sentence before beats one where it leads the next.
    fn rank(&self) -> u32 {
        self.cost + u32::from(!self.follows_on)
    }
}

/// For each token of `summary`, the source token it was taken from.
pub(super) fn verbatim(summary: &Text, source: &SourceIndex) -> Option<Vec<Option<u32>>> {
    let mut layers: Vec<(u32, Vec<Step>)> = Vec::new();
    let (sentences, mut next, mut budget) = (summary.sentences(), 0, MAX_OCCURRENCES);
    while next < sentences.len() {
        let mut longest_first = (next..sentences.len().min(next + MAX_SENTENCES_PER_UTTERANCE)).rev();
        let (last, starts) = longest_first.find_map(|last| {
            Some((
                last,
                whole_occurrences(summary, sentences[next].start..sentences[last].end, source, &mut budget)?,
            ))
        })?;
        let length = (sentences[last].end - sentences[next].start) as u32;
        layers.push((length, extend(layers.last(), starts)));
        next = last + 1;
    }
    let mut at = cheapest(&layers.last()?.1);
    let mut positions = Vec::new();
    for (length, steps) in layers.iter().rev() {
        positions.extend((steps[at].start..steps[at].start + length).rev().map(Some));
        at = steps[at].previous;
    }
    positions.reverse();
    Some(positions)
}

/// Where those tokens are a whole sentence of the source, in order.
fn whole_occurrences(
    summary: &Text,
    tokens: Range<usize>,
    source: &SourceIndex,
    budget: &mut usize,
) -> Option<Vec<u32>> {
    let phrase = &summary.terms()[tokens];
    let possible = source.possible_starts(phrase);
    *budget = budget.checked_sub(possible.len())?;
    let is_whole = |&start: &u32| {
        let (sentence, end) = (source.sentence_of(start), start + phrase.len() as u32);
        source.sentence_of(start.wrapping_sub(1)) != sentence
            && source.sentence_of(end - 1) == sentence
            && source.sentence_of(end) != sentence
            && source.has_at(start, phrase)
    };
    let mut starts: Vec<u32> = possible.iter().copied().filter(is_whole).collect();
    sort(&mut starts);
    (!starts.is_empty()).then_some(starts)
}

fn cheapest(steps: &[Step]) -> usize {
    (0..steps.len()).min_by_key(|&at| steps[at].rank()).unwrap_or(0)
}

fn extend(before: Option<&(u32, Vec<Step>)>, starts: Vec<u32>) -> Vec<Step> {
    let Some((length, steps)) = before else {
        return starts
            .into_iter()
            .map(|start| Step { start, cost: 0, previous: 0, follows_on: false })
            .collect();
    };
    let (anywhere, mut passed, mut earlier) = (cheapest(steps), 0, None::<usize>);
    let step = |start: u32| {
        while steps.get(passed).is_some_and(|step| step.start + length <= start) {
            // Of equals, the nearest.
            earlier = earlier.filter(|&best| steps[best].rank() < steps[passed].rank()).or(Some(passed));
            passed += 1;
        }
        let adjoining = passed.checked_sub(1).filter(|&at| steps[at].start + length == start);
        let ways = [(adjoining, NEXT), (earlier, LATER), (Some(anywhere), ELSEWHERE)];
        let ways = ways.into_iter().filter_map(|(from, cost)| Some((from?, cost)));
        let (previous, cost) = ways.min_by_key(|&(from, cost)| steps[from].rank() + cost).unwrap_or_default();
        Step { start, cost: steps[previous].cost + cost, previous, follows_on: cost == NEXT }
    };
    starts.into_iter().map(step).collect()
}
