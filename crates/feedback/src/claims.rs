//! What the models make of a summary: the passage that each sentence is about, and the claims that the source contradicts.

use std::sync::Arc;

use sumlens_engine::metrics::meaning::Meaning;
use sumlens_engine::metrics::meaning::closest::{Closest, Sentence};
use sumlens_engine::metrics::support::{Claim, Finding, Support};
use sumlens_engine::metrics::text::{Lexicon, Place, Text};

use crate::Contradiction;
use crate::headings::heading_tokens;
use crate::source::Source;

/// Empty without the models, or for texts past their limits.
#[derive(Default)]
pub(crate) struct Reading {
    closest: Vec<Sentence>,
    claims: Vec<Claim>,
    /// The entailment model has read every claim.
    pub is_complete: bool,
    /// It has yet to read some.
    pub is_pending: bool,
    /// Why it cannot, as the end of a sentence.
    pub hindrance: Option<String>,
}

impl Reading {
    pub fn new(summary: &Arc<Text>, source: &Source, meaning: &Meaning, lexicon: &mut Lexicon) -> Self {
        let closest = match Closest::new(summary, &source.words.text, meaning) {
            Ok(closest) => closest.sentences,
            Err(reason) => return Self { hindrance: Some(reason.to_string()), ..Self::default() },
        };
        let mut support = Support::default();
        let is_judged = meaning.entailer().is_some() && {
            let prepared = (source.prepared.for_support(lexicon), source.prepared.index(lexicon));
            support.judge(summary, prepared, &[], meaning, lexicon).is_ok()
        };
        let (heading, is_pending) = (heading_tokens(summary), !support.pending.is_empty());
        support.claims.retain(|claim| summary.tokens_at(claim.place).start >= heading);
        Self {
            closest,
            claims: support.claims,
            is_complete: is_judged && !is_pending,
            is_pending,
            hindrance: None,
        }
    }

    /// The passages that a sentence of the summary is about, each with its cosine.
    pub fn passages_near(&self, sentence: Place) -> impl Iterator<Item = (Place, f64)> {
        /// What a clause's nearest passage counts as, unless it supports the clause.
        const NEAREST: f64 = 0.4;
        let closest = self.closest.iter().filter(move |it| overlap(it.place, sentence));
        let claims = self.claims.iter().filter(move |it| overlap(it.place, sentence));
        let is_related = closest.clone().any(|it| it.is_close);
        let of_claims = claims.filter(move |_| is_related).filter_map(|claim| {
            let is_sole_ground = claim.finding == Finding::Supported && claim.passages.len() == 1;
            Some((*claim.passages.first()?, if is_sole_ground { 1.0 } else { NEAREST }))
        });
        closest.map(|it| (it.passage, it.similarity)).chain(of_claims)
    }

    /// The surest first.
    pub fn contradictions(&self) -> Vec<Contradiction> {
        let mut claims: Vec<_> =
            self.claims.iter().filter(|it| it.finding == Finding::Contradicted).collect();
        tiny_sort::stable::sort_by(&mut claims, |a, b| a.support.total_cmp(&b.support));
        let contradiction = |claim: &Claim| {
            Some(Contradiction { in_summary: claim.place, in_source: *claim.passages.first()? })
        };
        claims.into_iter().filter_map(contradiction).collect()
    }
}

pub(crate) fn overlap(a: Place, b: Place) -> bool {
    a.0 < b.1 && b.0 < a.1
}
