//! Scores of other texts under the same settings: the source's opening, and each reference.

use std::collections::BTreeMap;

use crate::context::Context;
use crate::prepared::Summary;
use crate::{Answer, Evaluator, Metric, Request, Spread, Yardstick};

/// Scoring each reference against the others reads all of them once a reference. Past this many
/// words in all, that yardstick is left out.
const MAX_WORDS_REREAD: usize = 200_000;
const MAX_WORDS_REREAD_BY_ENTAILMENT: usize = 10_000;

impl Evaluator {
    pub(crate) fn yardsticks(
        &mut self,
        request: &Request,
        context: &Context,
        candidate: &Summary,
        answer: &Answer,
    ) -> BTreeMap<String, Yardstick> {
        let metrics: Vec<_> =
            context.metrics.iter().copied().filter(|it| it.description().has_yardsticks).collect();
        let words = candidate.text(&mut self.lexicon).word_count();
        let opening = context
            .source(&mut self.lexicon)
            .map(|source| Summary::new(source.text(&mut self.lexicon).opening(words).into(), None));
        let opening = opening
            .map(|opening| self.score_as(&metrics, context, &opening, false).scores)
            .unwrap_or_default();
        let spreads = context.cached(&context.spreads, || self.spreads(&metrics, request, context));
        let keys = answer
            .scores
            .keys()
            .filter(|key| Metric::of_key(key).is_some_and(|(metric, _)| metric.description().has_yardsticks));
        keys.map(|key| {
            (
                key.clone(),
                Yardstick { opening: opening.get(key).copied(), references: spreads.get(key).copied() },
            )
        })
        .collect()
    }

    fn spreads(
        &mut self,
        metrics: &[Metric],
        request: &Request,
        context: &Context,
    ) -> BTreeMap<String, Spread> {
        let references = context.references_with_words(&mut self.lexicon);
        let words: usize =
            references.iter().map(|reference| reference.text(&mut self.lexicon).word_count()).sum();
        let mut spreads = BTreeMap::new();
        let most = context.models.entailment().map_or(MAX_WORDS_REREAD, |_| MAX_WORDS_REREAD_BY_ENTAILMENT);
        if references.len() < 2 || words * references.len() > most {
            return spreads;
        }
        for reference in references {
            let others = context
                .references
                .iter()
                .filter(|other| other.position != reference.position)
                .cloned()
                .collect();
            let mut without = Context::new(
                request,
                context.rouge,
                context.source.clone(),
                context.recognised.clone(),
                others,
            );
            without.models.clone_from(&context.models);
            for (key, value) in self.score_as(metrics, &without, reference, false).scores {
                let spread = spreads.entry(key).or_insert(Spread { low: value, high: value });
                *spread = Spread { low: spread.low.min(value), high: spread.high.max(value) };
            }
        }
        spreads
    }
}
