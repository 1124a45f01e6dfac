//! Scores every candidate of a document.

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::metrics::meaning::{Embedder, Meaning};
use sumlens_engine::{Answer, Error, Evaluator, Metric, Request};
use sumlens_formats::{Lens, Steps, saved};

use crate::IS_FULL;
use crate::wire::{Findings, Job, Packed, Reply, from_bytes};

pub struct Scorer {
    evaluator: Evaluator,
    source: Arc<str>,
    /// The last job's requests with their answers: typing in one candidate leaves the others alone.
    last: Vec<(Request, Result<Rc<Packed>, Error>)>,
}

impl Default for Scorer {
    fn default() -> Self {
        Self { evaluator: Evaluator::for_editor(), source: Arc::default(), last: Vec::new() }
    }
}

impl Scorer {
    /// From now on it gives only the scores that meaning changes. Returns the model, to share what it embeds.
    pub fn match_by_meaning(&mut self, model: Arc<dyn Embedder>) -> Meaning {
        self.evaluator.set_embedder(model);
        self.evaluator.meaning().expect("it was just set").clone()
    }

    pub fn reply(&mut self, job: Job) -> Reply {
        self.source = job.source.unwrap_or_else(|| self.source.clone());
        let mut document = saved::read(&job.document).expect("the page holds only what it can save");
        document.source = self.source.clone();
        let view = document.view;
        let findings: Findings =
            if IS_FULL && !job.findings.is_empty() { from_bytes(&job.findings) } else { Vec::new() };
        let last = std::mem::take(&mut self.last);
        for (position, mut request) in document.requests().enumerate() {
            let mut metrics =
                vec![view.overlap, Metric::Pyramid, Metric::SummaryAccuracy, Metric::Js, Metric::Shape];
            metrics.extend(view.lens.rarer_metric());
            if view.lens == Lens::Coverage {
                request.coverage_reference = document.coverage_reference();
            }
            if IS_FULL && !findings.is_empty() {
                apply(&findings, document.steps.unwrap_or_default(), position, &mut request);
            }
            metrics.retain(|&metric| !job.is_quick || metric != Metric::Pyramid);
            if IS_FULL && self.evaluator.meaning().is_some() {
                // The page draws on these two's evidence whichever score is chosen.
                metrics.retain(|&it| {
                    it.heeds_meaning() || matches!(it, Metric::Shape | Metric::SummaryAccuracy)
                });
                request.meaning = true;
            }
            request.metrics = Some(metrics);
            request.evidence = position == view.candidate;
            request.yardsticks = request.evidence && !job.is_quick;
            let known = last
                .get(position)
                .filter(|(asked, answer)| *asked == request && (answer.is_ok() || !request.meaning));
            let answer = known.map_or_else(
                || self.answer(&request).map(|it| Rc::new(it.into())),
                |(_, answer)| answer.clone(),
            );
            self.last.push((request, answer));
        }
        let differences = match view.overlap {
            Metric::Rouge(variant) if IS_FULL && job.with_differences => {
                self.evaluator.differences(&self.last[view.candidate].0, variant).unwrap_or_default()
            }
            _ => Vec::new(),
        };
        Reply::Done(self.last.iter().map(|(_, answer)| answer.clone()).collect(), differences)
    }

    /// Adds the usual ROUGE variants, which exports list, without their evidence.
    fn answer(&mut self, request: &Request) -> Result<Answer, Error> {
        let mut answer = self.evaluator.evaluate(request)?;
        if request.meaning {
            return Ok(answer);
        }
        let mut usual = request.clone();
        usual.metrics = Some(
            Metric::DEFAULTS
                .iter()
                .copied()
                .filter(|it| matches!(it, Metric::Rouge(_)) && !request.metrics().contains(it))
                .collect(),
        );
        (usual.evidence, usual.yardsticks) = (false, false);
        let more = self.evaluator.evaluate(&usual)?;
        answer.scores.extend(more.scores);
        answer.undefined.extend(more.undefined);
        Ok(answer)
    }
}

/// Has the request score the words that the language steps put in place of those typed.
fn apply(findings: &Findings, steps: Steps, candidate: usize, request: &mut Request) {
    let replacements = |at: usize| {
        let of = findings[at].iter().flat_map(|it| {
            let synonyms = it.nearest_words().filter(|_| steps.synonyms);
            synonyms
                .chain(it.corrections().filter(|_| steps.spelling))
                .chain(it.first_mentions().filter(|_| steps.pronouns))
        });
        of.collect()
    };
    let candidate = 1 + request.references.len() + candidate;
    request.replacements.source = replacements(0);
    request.replacements.references = (1..=request.references.len()).map(replacements).collect();
    request.replacements.candidate = replacements(candidate);
    request.analysis.clone_from(&findings[candidate]);
}
