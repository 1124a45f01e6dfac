//! ROUGE-S: ordered pairs of words with at most a given number of words between them.

use foldhash::HashMap;

use super::Overlap;
use super::table::TermTable;
use crate::text::Term;

#[derive(Debug, Default)]
pub(super) struct Counter {
    /// For the first word in hand, how often each term follows it in the candidate.
    unspent: TermTable<u64>,
}

impl Counter {
    /// Counts one first word at a time, so memory stays linear although pairs are quadratic.
    pub fn overlap(&mut self, candidate: &[Term], reference: &[Term], gap: Option<u32>) -> Overlap {
        let (our_reach, their_reach) = (reach(candidate.len(), gap), reach(reference.len(), gap));
        let (mut ours, theirs) = (positions(candidate), positions(reference));
        let mut hits = 0;
        for first in candidate {
            let (Some(our_firsts), Some(their_firsts)) = (ours.remove(first), theirs.get(first)) else {
                continue;
            };
            followers(candidate, &our_firsts, our_reach, |term, pairs| *self.unspent.slot(term) += pairs);
            followers(reference, their_firsts, their_reach, |term, pairs| {
                let unspent = self.unspent.slot(term);
                let shared = pairs.min(*unspent);
                *unspent -= shared;
                hits += shared;
            });
            followers(candidate, &our_firsts, our_reach, |term, _| *self.unspent.slot(term) = 0);
        }
        Overlap::new(
            hits as f64,
            pair_count(candidate.len(), gap) as f64,
            pair_count(reference.len(), gap) as f64,
        )
    }
}

/// The greatest distance between the two words of a pair.
pub(super) fn reach(length: usize, gap: Option<u32>) -> usize {
    gap.map_or(length, |gap| (gap as usize).saturating_add(1)).min(length.saturating_sub(1))
}

/// There are `length − d` pairs at each distance d.
pub(super) fn pair_count(length: usize, gap: Option<u32>) -> u64 {
    let reach = reach(length, gap) as u64;
    reach * length as u64 - reach * (reach + 1) / 2
}

fn positions(terms: &[Term]) -> HashMap<Term, Vec<usize>> {
    let mut positions = HashMap::<Term, Vec<usize>>::default();
    for (at, &term) in terms.iter().enumerate() {
        positions.entry(term).or_default().push(at);
    }
    positions
}

/// Visits each token within reach after any of `firsts`, with the number of pairs that it ends.
fn followers(terms: &[Term], firsts: &[usize], reach: usize, mut visit: impl FnMut(Term, u64)) {
    let mut oldest = 0;
    for (newest, &first) in firsts.iter().enumerate() {
        let last = firsts.get(newest + 1).map_or(terms.len() - 1, |&next| next).min(first + reach);
        for (at, &term) in terms.iter().enumerate().take(last + 1).skip(first + 1) {
            while firsts[oldest] + reach < at {
                oldest += 1;
            }
            visit(term, (newest + 1 - oldest) as u64);
        }
    }
}
