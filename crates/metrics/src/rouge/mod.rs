//! ROUGE (Lin, 2004): how much of a reference's wording a candidate shares.
//!
//! Every variant reduces a pair of texts to an [`Overlap`]; `combine` turns one overlap a reference
//! into a [`Score`]. What ROUGE-1.5.5 does differently from the paper is kept in `perl`.

mod combine;
mod differences;
mod evidence;
mod lcs;
mod ngram;
mod perl;
mod pipeline;
mod settings;
mod skip;
mod table;
mod variant;
mod weighted;

use serde::{Deserialize, Serialize};

pub use differences::{Amendments, Cause, Factor, Texts};
pub use evidence::{Comparison, Evidence, Gram, Occurrence, Run};
pub use settings::{Combine, Limit, Profile, Settings};
pub use variant::Variant;

use crate::Undefined;
use crate::text::{Term, Tokens};

/// Precision, recall and their weighted harmonic mean, each from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Score {
    pub precision: f64,
    pub recall: f64,
    pub f: f64,
}

/// What two texts share, and what each has. Counts, except in ROUGE-W, where they are weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Overlap {
    pub hits: f64,
    pub candidate: f64,
    pub reference: f64,
    /// ROUGE-1.5.5's sum of f(sentence length), of which `reference` is the weight.
    #[serde(skip)]
    perl_base: f64,
}

impl Overlap {
    fn new(hits: f64, candidate: f64, reference: f64) -> Self {
        Self { hits, candidate, reference, perl_base: 0.0 }
    }

    fn of_counts(hits: usize, candidate: usize, reference: usize) -> Self {
        Self::new(hits as f64, candidate as f64, reference as f64)
    }
}

/// A candidate or reference made ready by [`Settings::prepare`].
#[derive(Clone, Debug)]
pub struct Summary {
    tokens: Tokens,
    /// The longer cut that ROUGE-1.5.5 aligns under a byte limit.
    overlong_cut: Option<Tokens>,
}

impl Summary {
    pub fn tokens(&self) -> &Tokens {
        &self.tokens
    }

    fn terms(&self) -> &[Term] {
        self.tokens.terms()
    }

    /// The tokens that the summary-level subsequence is taken from.
    fn aligned(&self) -> &Tokens {
        self.overlong_cut.as_ref().unwrap_or(&self.tokens)
    }
}

/// A candidate token paired with an equal reference token, by their positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Link {
    candidate: usize,
    reference: usize,
}

/// Scores summaries, reusing its working memory from pair to pair.
#[derive(Debug, Default)]
pub struct Scorer {
    ngrams: ngram::Counter,
    aligner: lcs::Aligner,
    skips: skip::Counter,
}

impl Scorer {
    /// # Errors
    /// Without references, or past the variant's own size limit.
    pub fn score(
        &mut self,
        variant: Variant,
        candidate: &Summary,
        references: &[&Summary],
        settings: &Settings,
    ) -> Result<Score, Undefined> {
        variant.check_size(candidate, references)?;
        let rule = combine::Rule { variant, settings };
        if let [only] = references {
            return Ok(rule.score(self.overlap(variant, candidate, only, settings.profile)));
        }
        Ok(rule.combine(&self.overlaps(variant, candidate, references, settings.profile)).score)
    }

    fn overlaps(
        &mut self,
        variant: Variant,
        candidate: &Summary,
        references: &[&Summary],
        profile: Profile,
    ) -> Vec<Overlap> {
        references.iter().map(|reference| self.overlap(variant, candidate, reference, profile)).collect()
    }

    fn overlap(
        &mut self,
        variant: Variant,
        candidate: &Summary,
        reference: &Summary,
        profile: Profile,
    ) -> Overlap {
        let (ours, theirs) = (candidate.terms(), reference.terms());
        match variant {
            Variant::N(n) => self.ngrams.overlap(ours, theirs, n.into()),
            Variant::L => Overlap::of_counts(self.aligner.length(ours, theirs), ours.len(), theirs.len()),
            Variant::Lsum => {
                let hits = self.aligner.union(candidate, reference).len();
                Overlap::of_counts(hits, ours.len(), reference.aligned().terms().len())
            }
            Variant::W => weighted::subsequence(candidate, reference, profile).overlap,
            Variant::S(gap) => self.skips.overlap(ours, theirs, gap),
            Variant::Su(gap) => {
                let pairs = self.skips.overlap(ours, theirs, gap);
                pairs + self.ngrams.overlap(profile.su_unigrams(ours), profile.su_unigrams(theirs), 1)
            }
        }
    }
}

impl std::ops::Add for Overlap {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.hits + other.hits, self.candidate + other.candidate, self.reference + other.reference)
    }
}
