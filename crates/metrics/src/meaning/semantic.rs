//! Greedy matching of tokens by their vectors, in the manner of BERTScore (Zhang et al., 2020).
//!
//! Each token is paired with the most similar token of the other text. Precision is the mean cosine of the
//! candidate's tokens, and recall that of the reference's. There are no weights and no rescaling.

use serde::{Deserialize, Serialize};

use super::{Embedded, Limit, Meaning, cosine};
use crate::Undefined;
use crate::text::{Place, Text};

/// The candidate against the reference that gives the best F.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SemanticEvidence"))]
#[non_exhaustive]
pub struct Semantic {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    pub precision: f64,
    pub recall: f64,
    pub f: f64,
    pub candidate_tokens: Vec<Pairing>,
    pub reference_tokens: Vec<Pairing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Pairing {
    pub place: Place,
    /// The index of the other text's most similar token.
    pub nearest: usize,
    /// Their cosine, or 0 if that is negative.
    pub similarity: f64,
}

/// Each reference comes with its position in the request. Of equally good ones, the first is taken.
pub fn score(
    candidate: &Text,
    references: &[(usize, &Text)],
    meaning: &Meaning,
) -> Result<Semantic, Undefined> {
    Limit::Candidate.check([candidate])?;
    Limit::References.check(references.iter().map(|(_, text)| *text))?;
    if !candidate.has_words() {
        return Err(Undefined::NoCandidate);
    }
    let ours = Embedded::new(candidate, meaning);
    let with_words = references.iter().filter(|(_, text)| text.has_words());
    let theirs: Vec<_> =
        with_words.map(|&(position, text)| (position, Embedded::new(text, meaning))).collect();
    if !ours.is_complete() || theirs.iter().any(|(_, reference)| !reference.is_complete()) {
        return Err(Undefined::NoMeaning);
    }
    let all = theirs.iter().map(|(position, reference)| against(&ours, *position, reference));
    all.reduce(|best, next| if next.f > best.f { next } else { best }).ok_or(Undefined::NoReference)
}

fn against(candidate: &Embedded, position: usize, reference: &Embedded) -> Semantic {
    let unpaired = |text: &Text| -> Vec<_> {
        text.spans()
            .iter()
            .map(|&span| Pairing { place: text.place(span), nearest: 0, similarity: 0.0 })
            .collect()
    };
    let (mut candidate_tokens, mut reference_tokens) = (unpaired(candidate.text), unpaired(reference.text));
    let their_vectors: Vec<_> = (0..reference_tokens.len()).map(|token| reference.vector(token)).collect();
    for (our_number, ours) in candidate_tokens.iter_mut().enumerate() {
        let our_vector = candidate.vector(our_number);
        for (their_number, theirs) in reference_tokens.iter_mut().enumerate() {
            let similarity = cosine(our_vector, their_vectors[their_number]);
            if similarity > ours.similarity {
                (ours.nearest, ours.similarity) = (their_number, similarity);
            }
            if similarity > theirs.similarity {
                (theirs.nearest, theirs.similarity) = (our_number, similarity);
            }
        }
    }
    let mean = |tokens: &[Pairing]| tokens.iter().map(|it| it.similarity).sum::<f64>() / tokens.len() as f64;
    let (precision, recall) = (mean(&candidate_tokens), mean(&reference_tokens));
    let f = if precision > 0.0 { 2.0 * precision * recall / (precision + recall) } else { 0.0 };
    Semantic { reference: position, precision, recall, f, candidate_tokens, reference_tokens }
}
