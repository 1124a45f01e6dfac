//! Where ROUGE-1.5.5 departs from Lin's paper. Scores must equal the program's, so its accidents are
//! kept; `docs/rouge.md` lists them.

use super::lcs::Budget;
use super::weighted::{self, Subsequence, weight};
use super::{Limit, Link, Overlap, Summary};

/// Rounds to five decimals as C's `printf` does: by the exact value, with halves going to even.
pub(super) fn round(value: f64) -> f64 {
    let scaled = value * 1e5;
    let lost_in_scaling = libm::fma(value, 1e5, -scaled);
    let rounded = match scaled.fract() == 0.5 {
        true if lost_in_scaling > 0.0 => scaled.ceil(),
        true if lost_in_scaling < 0.0 => scaled.floor(),
        _ => scaled.round_ties_even(),
    };
    rounded / 1e5
}

/// What `-l` or `-b` keeps of a text.
pub(super) fn cut(raw: &str, limit: Limit) -> &str {
    match limit {
        Limit::Words(words) => cut_to_fields(raw, words),
        Limit::Bytes(mut left) => cut_at_line(raw, |line| {
            let kept = (line.len() >= left).then_some(left);
            left = left.saturating_sub(line.len());
            kept
        }),
    }
}

/// For ROUGE-L and -W, `-b` keeps no running total: only a line that alone reaches the limit is cut.
pub(super) fn overlong_cut(raw: &str, bytes: usize) -> &str {
    cut_at_line(raw, |line| (line.len() >= bytes).then_some(bytes))
}

/// Counts fields between ASCII whitespace. Whitespace that opens a line makes an empty field.
fn cut_to_fields(raw: &str, mut left: usize) -> &str {
    let is_space = |c: char| matches!(c, ' ' | '\t'..='\r');
    cut_at_line(raw, |line| {
        let line = line.trim_end_matches(is_space);
        let mut end = 0;
        for (number, field) in line.split(is_space).enumerate().filter(|_| !line.is_empty()) {
            end += field.len() + usize::from(number > 0);
            left = left.saturating_sub(usize::from(number == 0 || !field.is_empty()));
            if left == 0 {
                return Some(end);
            }
        }
        None
    })
}

/// Ends the text in the first line for which `kept_bytes` gives a length.
fn cut_at_line(raw: &str, mut kept_bytes: impl FnMut(&str) -> Option<usize>) -> &str {
    let mut start = 0;
    for line in raw.split('\n') {
        if let Some(kept) = kept_bytes(line) {
            return &raw[..raw.floor_char_boundary(start + kept)];
        }
        start += line.len() + 1;
    }
    raw
}

/// ROUGE-W at summary level. Runs are read off the reference alone, which is weighted twice.
pub(super) fn weighted_subsequence(candidate: &Summary, reference: &Summary) -> Subsequence {
    let (ours, theirs) = (candidate.aligned(), reference.aligned());
    let candidate_sentences = ours.sentences();
    let mut aligner = weighted::Aligner::for_runs_up_to(ours.terms().len().min(theirs.terms().len()));
    let mut budget = Budget::new(candidate.terms(), reference.terms());
    let mut runs = Vec::new();
    let mut base = 0.0;
    for sentence in theirs.sentences() {
        let terms = &theirs.terms()[sentence.clone()];
        base += weight(terms.len() as f64);
        // One more than the sentence has, so that its last run ends at an unmarked position.
        let mut partners = vec![None; terms.len() + 1];
        for other in &candidate_sentences {
            for link in aligner.align(&ours.terms()[other.clone()], terms) {
                partners[link.reference].get_or_insert(other.start + link.candidate);
            }
        }
        // A clipped mark neither lengthens nor closes a run, which may then be lost.
        let mut run = Vec::new();
        for (at, &term) in terms.iter().enumerate() {
            if let Some(partner) = partners[at].filter(|_| budget.spend(term)) {
                run.push(Link { candidate: partner, reference: sentence.start + at });
                if partners[at + 1].is_none() {
                    runs.push(std::mem::take(&mut run));
                }
            }
        }
    }
    let overlap = Overlap {
        hits: weighted::total_weight(&runs),
        candidate: weight(candidate.terms().len() as f64),
        reference: weight(base),
        perl_base: base,
    };
    Subsequence { overlap, runs }
}
