//! Finds which of a step's changes to the texts matter, by undoing them one at a time and scoring again.
//!
//! A change that makes no difference stays undone. So those that remain are together enough for the
//! step's whole effect, and each was needed when it was tried.

use super::Way;
use crate::rouge::table::TermTable;
use crate::rouge::{Overlap, Scorer, Summary, Variant};
use crate::text::{Term, Tokens};

/// A trial stops after this many cells of an alignment table, or work that takes as long.
const MAX_WORK: u64 = 40_000_000;

/// A change is known by its description's number in the lexicon, so equal changes are undone together.
pub(super) type Change = Term;

/// When a piece is in its text.
#[derive(Clone, Copy)]
pub(super) enum Presence {
    Always,
    With(Change),
    Without(Change),
}

/// A token or, for `None`, the start of a sentence.
pub(super) type Piece = (Option<Term>, Presence);

#[derive(Clone, Copy, Default, PartialEq)]
enum Verdict {
    #[default]
    Untried,
    Needed,
    Undone,
}

pub(super) struct Trial<'a> {
    scorer: &'a mut Scorer,
    way: Way,
    /// The candidate first.
    texts: Vec<Vec<Piece>>,
    verdicts: TermTable<Verdict>,
    /// With every change made.
    expected: Vec<Overlap>,
    work: u64,
}

impl<'a> Trial<'a> {
    pub fn new(scorer: &'a mut Scorer, way: Way, texts: Vec<Vec<Piece>>) -> Self {
        let mut trial =
            Self { scorer, way, texts, verdicts: TermTable::default(), expected: Vec::new(), work: 0 };
        trial.expected = trial.overlaps();
        trial
    }

    /// `None` once the trial has done all the work that it may.
    pub fn needs(&mut self, change: Change) -> Option<bool> {
        if self.verdicts.get(change) == Verdict::Untried {
            if self.work > MAX_WORK {
                return None;
            }
            *self.verdicts.slot(change) = Verdict::Undone;
            if self.overlaps() != self.expected {
                *self.verdicts.slot(change) = Verdict::Needed;
            }
        }
        Some(self.verdicts.get(change) == Verdict::Needed)
    }

    fn overlaps(&mut self) -> Vec<Overlap> {
        let Way { variant, settings, .. } = self.way;
        let candidate = self.summary(0);
        let mut overlaps = Vec::new();
        for at in 1..self.texts.len() {
            let reference = self.summary(at);
            self.work += work(variant, self.texts[0].len() as u64, self.texts[at].len() as u64);
            overlaps.push(self.scorer.overlap(variant, &candidate, &reference, settings.profile));
        }
        overlaps
    }

    fn summary(&self, text: usize) -> Summary {
        let (mut terms, mut sentence_starts) = (Vec::new(), Vec::new());
        for &(piece, presence) in &self.texts[text] {
            let is_present = match presence {
                Presence::Always => true,
                Presence::With(change) => self.verdicts.get(change) != Verdict::Undone,
                Presence::Without(change) => self.verdicts.get(change) == Verdict::Undone,
            };
            match piece {
                _ if !is_present => {}
                Some(term) => terms.push(term),
                None => sentence_starts.push(terms.len()),
            }
        }
        Summary { tokens: Tokens::unwritten(terms, sentence_starts), overlong_cut: None }
    }
}

/// Roughly what one overlap costs for texts of these lengths.
fn work(variant: Variant, ours: u64, theirs: u64) -> u64 {
    let pairs = match variant {
        Variant::N(_) => 0,
        Variant::L => ours * theirs / 64,
        Variant::Lsum => ours * theirs / 16,
        Variant::S(Some(gap)) | Variant::Su(Some(gap)) => (ours + theirs) * ours.min(gap.into()),
        Variant::W | Variant::S(None) | Variant::Su(None) => ours * theirs,
    };
    pairs + 8 * (ours + theirs)
}
