//! ROUGE-W: a common subsequence in which a run of k consecutive words weighs f(k) = k^1.2.

use super::{Link, Overlap, Profile, Summary, perl};
use crate::text::Term;

const EXPONENT: f64 = 1.2;

/// Lin's f.
pub(super) fn weight(length: f64) -> f64 {
    libm::pow(length, EXPONENT)
}

/// The inverse of [`weight`].
pub(super) fn unweight(weight: f64) -> f64 {
    libm::pow(weight, 1.0 / EXPONENT)
}

pub(super) struct Subsequence {
    pub overlap: Overlap,
    /// The runs whose weights add up to the hits.
    pub runs: Vec<Vec<Link>>,
}

pub(super) fn subsequence(candidate: &Summary, reference: &Summary, profile: Profile) -> Subsequence {
    if profile == Profile::Perl {
        return perl::weighted_subsequence(candidate, reference);
    }
    let (ours, theirs) = (candidate.terms(), reference.terms());
    let links = Aligner::for_runs_up_to(ours.len().min(theirs.len())).align(ours, theirs);
    let runs = runs(&links);
    let overlap = Overlap::new(total_weight(&runs), weight(ours.len() as f64), weight(theirs.len() as f64));
    Subsequence { overlap, runs }
}

/// Groups links that follow each other in both texts.
pub(super) fn runs(links: &[Link]) -> Vec<Vec<Link>> {
    links
        .chunk_by(|a, b| (a.candidate + 1, a.reference + 1) == (b.candidate, b.reference))
        .map(<[Link]>::to_vec)
        .collect()
}

pub(super) fn total_weight(runs: &[Vec<Link>]) -> f64 {
    runs.iter().fold(0.0, |sum, run| sum + weight(run.len() as f64))
}

pub(super) struct Aligner {
    /// f(k) for every k that can occur.
    weights: Vec<f64>,
    /// One row of the table: the weight so far, and the length of the run that ends there.
    row: Vec<(f64, usize)>,
    /// A bit for each cell: whether its value comes from dropping the reference token.
    drops_reference: Vec<u64>,
}

impl Aligner {
    pub fn for_runs_up_to(longest: usize) -> Self {
        Self {
            weights: (0..=longest).map(|k| weight(k as f64)).collect(),
            row: Vec::new(),
            drops_reference: Vec::new(),
        }
    }

    /// The paper's dynamic programme, in which equal tokens always match.
    pub fn align(&mut self, candidate: &[Term], reference: &[Term]) -> Vec<Link> {
        let width = candidate.len();
        self.row.clear();
        self.row.resize(width, (0.0, 0));
        self.drops_reference.clear();
        self.drops_reference.resize((width * reference.len()).div_ceil(64), 0);
        for (theirs, reference_term) in reference.iter().enumerate() {
            let (mut diagonal, mut left) = ((0.0, 0), 0.0);
            for (ours, (term, cell)) in candidate.iter().zip(&mut self.row).enumerate() {
                let above = *cell;
                *cell = if term == reference_term {
                    let (before, run) = diagonal;
                    (before + self.weights[run + 1] - self.weights[run], run + 1)
                } else {
                    let at = theirs * width + ours;
                    self.drops_reference[at / 64] |= u64::from(above.0 >= left) << (at % 64);
                    (above.0.max(left), 0)
                };
                (diagonal, left) = (above, cell.0);
            }
        }
        let mut links = Vec::new();
        let (mut ours, mut theirs) = (width, reference.len());
        while ours > 0 && theirs > 0 {
            let at = (theirs - 1) * width + ours - 1;
            if candidate[ours - 1] == reference[theirs - 1] {
                (ours, theirs) = (ours - 1, theirs - 1);
                links.push(Link { candidate: ours, reference: theirs });
            } else if self.drops_reference[at / 64] >> (at % 64) & 1 == 1 {
                theirs -= 1;
            } else {
                ours -= 1;
            }
        }
        links.reverse();
        links
    }
}
