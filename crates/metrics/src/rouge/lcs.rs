//! ROUGE-L and -Lsum: longest common subsequences, 64 reference tokens at a time.
//!
//! A column of the classic table is kept as bits (Crochemore et al., 2001): bit i is 0 where the
//! length grows between reference prefixes i and i + 1.

use super::table::TermTable;
use super::{Link, Summary};
use crate::text::Term;

const BLOCK: usize = u64::BITS as usize;

#[derive(Debug, Default)]
pub(super) struct Aligner {
    /// Where each term lies in the block of the reference being read.
    masks: TermTable<u64>,
    carries: Vec<bool>,
    /// The table, block after block, each with one entry a candidate token.
    columns: Vec<u64>,
}

/// The column after one more candidate token, which equals the reference tokens in `matches`.
#[inline]
fn advance(column: u64, matches: u64, carry: &mut bool) -> u64 {
    let (sum, first_overflow) = column.overflowing_add(column & matches);
    let (sum, second_overflow) = sum.overflowing_add(u64::from(*carry));
    *carry = first_overflow | second_overflow;
    sum | (column & !matches)
}

impl Aligner {
    pub fn length(&mut self, candidate: &[Term], reference: &[Term]) -> usize {
        self.fill(candidate, reference, |_| ())
    }

    /// One longest common subsequence, in order.
    pub fn align(&mut self, candidate: &[Term], reference: &[Term]) -> Vec<Link> {
        let mut links = Vec::new();
        self.trace(candidate, reference, |link| links.push(link));
        links.reverse();
        self.columns = Vec::new();
        links
    }

    /// The summary-level subsequence: for each reference sentence, the union of its subsequences
    /// with every candidate sentence, clipped.
    pub fn union(&mut self, candidate: &Summary, reference: &Summary) -> Vec<Link> {
        let (ours, theirs) = (candidate.aligned(), reference.aligned());
        let candidate_sentences = ours.sentences();
        let mut partners = vec![None; theirs.terms().len()];
        for sentence in theirs.sentences() {
            let terms = &theirs.terms()[sentence.clone()];
            let partners = &mut partners[sentence];
            let fits_block = terms.len() <= BLOCK;
            if fits_block {
                self.masks.mark_positions(terms);
            }
            for other in &candidate_sentences {
                let mark =
                    |link: Link| _ = partners[link.reference].get_or_insert(other.start + link.candidate);
                if fits_block {
                    self.trace_loaded(&ours.terms()[other.clone()], terms.len(), mark);
                } else {
                    self.trace(&ours.terms()[other.clone()], terms, mark);
                }
            }
            self.masks.reset(terms);
        }
        self.columns = Vec::new();
        let mut budget = Budget::new(candidate.terms(), reference.terms());
        let marks = partners
            .into_iter()
            .enumerate()
            .filter_map(|(at, partner)| Some(Link { candidate: partner?, reference: at }));
        marks.filter(|link| budget.spend(theirs.terms()[link.reference])).collect()
    }

    /// Computes the table, shows each entry to `keep`, and returns the subsequence's length.
    fn fill(&mut self, candidate: &[Term], reference: &[Term], mut keep: impl FnMut(u64)) -> usize {
        self.carries.clear();
        self.carries.resize(candidate.len(), false);
        let mut length = 0;
        for block in reference.chunks(BLOCK) {
            self.masks.mark_positions(block);
            let mut column = u64::MAX;
            for (&term, carry) in candidate.iter().zip(&mut self.carries) {
                column = advance(column, self.masks.get(term), carry);
                keep(column);
            }
            length += column.count_zeros() as usize;
            self.masks.reset(block);
        }
        length
    }

    /// Visits a subsequence's links from last to first, breaking ties as both ROUGE programs do:
    /// equal tokens always match, and the reference token is dropped unless that loses length.
    fn trace(&mut self, candidate: &[Term], reference: &[Term], mut visit: impl FnMut(Link)) {
        let mut columns = std::mem::take(&mut self.columns);
        columns.clear();
        columns.reserve(candidate.len() * reference.len().div_ceil(BLOCK));
        self.fill(candidate, reference, |column| columns.push(column));
        let (mut ours, mut theirs) = (candidate.len(), reference.len());
        while ours > 0 && theirs > 0 {
            let link = Link { candidate: ours - 1, reference: theirs - 1 };
            let column = columns[link.reference / BLOCK * candidate.len() + link.candidate];
            if candidate[link.candidate] == reference[link.reference] {
                visit(link);
                (ours, theirs) = (ours - 1, theirs - 1);
            } else if column >> (link.reference % BLOCK) & 1 == 1 {
                theirs -= 1;
            } else {
                ours -= 1;
            }
        }
        self.columns = columns;
    }

    /// [`Self::trace`] for a reference of one block that is already loaded. Candidate tokens that it
    /// lacks change nothing and are skipped; each of the others takes one step back.
    fn trace_loaded(&mut self, candidate: &[Term], reference_length: usize, mut visit: impl FnMut(Link)) {
        // Each step takes three entries: the token's position, its matches and its column.
        self.columns.resize(self.columns.len().max(3 * candidate.len()), 0);
        let steps = self.columns.as_chunks_mut().0;
        let (mut count, mut column) = (0, u64::MAX);
        for (at, &term) in candidate.iter().enumerate() {
            let matches = self.masks.get(term);
            column = advance(column, matches, &mut false);
            steps[count] = [at as u64, matches, column];
            count += usize::from(matches != 0);
        }
        let mut remaining = u64::MAX >> (BLOCK - reference_length);
        let mut later = candidate.len() as u64;
        for &[at, matches, column] in steps[..count].iter().rev() {
            // Under a skipped token the path climbs to where the length last grew.
            let stops = if at + 1 == later { matches | !column } else { !column };
            let Some(top) = (stops & remaining).checked_ilog2() else { break };
            remaining = u64::MAX >> (BLOCK as u32 - 1 - top);
            if matches >> top & 1 == 1 {
                visit(Link { candidate: at as usize, reference: top as usize });
                remaining >>= 1;
            }
            later = at;
        }
    }
}

/// Clipping: a word can hit only as often as both whole texts have it.
pub(super) struct Budget(foldhash::HashMap<Term, (u32, u32)>);

impl Budget {
    pub fn new(candidate: &[Term], reference: &[Term]) -> Self {
        let mut counts = foldhash::HashMap::<Term, (u32, u32)>::default();
        counts.reserve(candidate.len());
        for &term in candidate {
            counts.entry(term).or_default().0 += 1;
        }
        for term in reference {
            if let Some(count) = counts.get_mut(term) {
                count.1 += 1;
            }
        }
        Self(counts)
    }

    /// Spends one copy from each text, if both still have one.
    pub fn spend(&mut self, term: Term) -> bool {
        let unspent = self.0.get_mut(&term).filter(|count| count.0 > 0 && count.1 > 0);
        unspent.map(|count| *count = (count.0 - 1, count.1 - 1)).is_some()
    }
}
