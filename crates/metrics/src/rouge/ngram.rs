//! ROUGE-N. An n-gram hits as often as it occurs in the text that has it less often.

use foldhash::HashMap;

use super::Overlap;
use super::table::TermTable;
use crate::text::Term;

#[derive(Debug, Default)]
pub(super) struct Counter {
    unigrams: TermTable<u32>,
    positions: TermTable<u128>,
}

impl Counter {
    pub fn overlap(&mut self, candidate: &[Term], reference: &[Term], n: usize) -> Overlap {
        let (shorter, longer) =
            if candidate.len() <= reference.len() { (candidate, reference) } else { (reference, candidate) };
        let hits = match n {
            1 => self.unigram_hits(shorter, longer),
            _ if shorter.len() <= u128::BITS as usize => self.short_text_hits(shorter, longer, n),
            _ => hits(shorter, longer, n),
        };
        Overlap::of_counts(hits, candidate.windows(n).len(), reference.windows(n).len())
    }

    fn unigram_hits(&mut self, first: &[Term], second: &[Term]) -> usize {
        for &term in first {
            *self.unigrams.slot(term) += 1;
        }
        let mut hits = 0;
        for &term in second {
            let unspent = self.unigrams.slot(term);
            hits += usize::from(*unspent > 0);
            *unspent = unspent.saturating_sub(1);
        }
        self.unigrams.reset(first);
        hits
    }

    /// Needs no hashing: each term's positions in `short` are the bits of one integer.
    fn short_text_hits(&mut self, short: &[Term], other: &[Term], n: usize) -> usize {
        for (at, &term) in short.iter().enumerate() {
            *self.positions.slot(term) |= 1 << at;
        }
        let mut unspent = u128::MAX;
        for gram in other.windows(n) {
            let positions = gram.iter().rev().map(|&term| self.positions.get(term));
            let starts = positions.reduce(|rest, first| first & (rest >> 1)).unwrap_or(0);
            let available = starts & unspent;
            unspent ^= available & available.wrapping_neg();
        }
        self.positions.reset(short);
        unspent.count_zeros() as usize
    }
}

fn hits(first: &[Term], second: &[Term], n: usize) -> usize {
    let mut unspent = HashMap::<&[Term], usize>::default();
    for gram in first.windows(n) {
        *unspent.entry(gram).or_default() += 1;
    }
    let mut spend = |gram| unspent.get_mut(gram).filter(|left| **left > 0).map(|left| *left -= 1);
    second.windows(n).filter_map(&mut spend).count()
}
