//! For each sentence of a candidate, the passage of the source that is about the same thing.
//!
//! A sentence and its denial are close to the same passage, so this says nothing about what is true.

use serde::{Deserialize, Serialize};

use super::{Embedded, Limit, Meaning, cosine};
use crate::Undefined;
use crate::text::{Place, Text};

/// A passage is close from this cosine up. `docs/meaning.md` says how often that errs.
pub const CLOSE: f64 = 0.4;
/// Two sentences in a row are taken only if they are this much closer than any one.
const PAIR_MARGIN: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Closest {
    /// In the candidate's order. A very long sentence comes in parts.
    pub sentences: Vec<Sentence>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ClosestPassage"))]
#[non_exhaustive]
pub struct Sentence {
    pub place: Place,
    /// One sentence of the source, or two in a row.
    pub passage: Place,
    /// Their cosine, or 0 if that is negative.
    pub similarity: f64,
    pub is_close: bool,
}

impl Closest {
    pub fn new(candidate: &Text, source: &Text, meaning: &Meaning) -> Result<Self, Undefined> {
        Limit::Candidate.check([candidate])?;
        Limit::Source.check([source])?;
        if !candidate.has_words() {
            return Err(Undefined::NoCandidate);
        } else if !source.has_words() {
            return Err(Undefined::NoSource);
        }
        let theirs = Embedded::new(source, meaning).parts;
        // |a + b| for each sentence and the next.
        let pair_lengths: Vec<f64> = theirs
            .windows(2)
            .map(|pair| (2.0 + 2.0 * cosine(pair[0].embedding.whole(), pair[1].embedding.whole())).sqrt())
            .collect();
        let mut sentences = Vec::new();
        for ours in Embedded::new(candidate, meaning).parts {
            let cosines: Vec<f64> =
                theirs.iter().map(|it| cosine(ours.embedding.whole(), it.embedding.whole())).collect();
            let (at, single) = highest(cosines.iter().copied());
            let (first, pair) = highest(
                cosines.windows(2).zip(&pair_lengths).map(|(pair, length)| (pair[0] + pair[1]) / length),
            );
            let (passage, similarity) = match pair > single + PAIR_MARGIN {
                true => (theirs[first].span.through(theirs[first + 1].span), pair.min(1.0)),
                false => (theirs[at].span, single),
            };
            let (place, passage) = (candidate.place(ours.span), source.place(passage));
            sentences.push(Sentence { place, passage, similarity, is_close: similarity >= CLOSE });
        }
        Ok(Self { sentences })
    }

    /// The mean over the sentences.
    pub fn similarity(&self) -> f64 {
        self.sentences.iter().map(|it| it.similarity).sum::<f64>() / self.sentences.len() as f64
    }

    /// The share of the sentences that have a close passage.
    pub fn close(&self) -> f64 {
        self.sentences.iter().filter(|it| it.is_close).count() as f64 / self.sentences.len() as f64
    }
}

/// The first of the highest values with its index, or zeros if none is positive.
fn highest(values: impl Iterator<Item = f64>) -> (usize, f64) {
    values.enumerate().fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best })
}
