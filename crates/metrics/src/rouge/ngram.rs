//! ROUGE-N. An n-gram hits as often as it occurs in the text that has it less often.

use foldhash::HashMap;

use super::Overlap;
use super::table::TermTable;
use crate::text::Term;

/// Up to this many tokens, comparing by bits is quicker than hashing.
const SHORT_TEXT: usize = 256;
const BLOCK: usize = u64::BITS as usize;

#[derive(Debug, Default)]
pub(super) struct Counter {
    unigrams: TermTable<u32>,
    positions: TermTable<u64>,
    /// For each n-gram of the longer text, whether it has hit.
    has_hit: Vec<bool>,
}

impl Counter {
    pub fn overlap(&mut self, candidate: &[Term], reference: &[Term], n: usize) -> Overlap {
        let (shorter, longer) =
            if candidate.len() <= reference.len() { (candidate, reference) } else { (reference, candidate) };
        let hits = match n {
            1 => self.unigram_hits(shorter, longer),
            // A constant gets the usual case a loop of its own.
            2 if shorter.len() <= SHORT_TEXT => self.short_text_hits(shorter, longer, 2),
            _ if shorter.len() <= SHORT_TEXT && n <= BLOCK => self.short_text_hits(shorter, longer, n),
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

    /// Takes `short` a block at a time, with each term's positions in the block as the bits of an integer.
    #[inline(always)]
    fn short_text_hits(&mut self, short: &[Term], other: &[Term], n: usize) -> usize {
        self.has_hit.clear();
        self.has_hit.resize(other.windows(n).len(), false);
        let mut hits = 0;
        // Blocks overlap, so that each n-gram lies wholly in just one.
        for start in (0..short.windows(n).len()).step_by(BLOCK + 1 - n) {
            let block = &short[start..short.len().min(start + BLOCK)];
            self.positions.mark_positions(block);
            let mut unspent = u64::MAX;
            for (gram, has_hit) in other.windows(n).zip(&mut self.has_hit) {
                let starts = |found: u64, (offset, &term): (usize, &Term)| {
                    found & (self.positions.get(term) >> offset)
                };
                let available = gram.iter().enumerate().fold(if *has_hit { 0 } else { unspent }, starts);
                unspent ^= available & available.wrapping_neg();
                *has_hit |= available != 0;
            }
            hits += unspent.count_zeros() as usize;
            self.positions.reset(block);
        }
        hits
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
