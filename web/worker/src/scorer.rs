//! Scores every candidate of a document.

use std::rc::Rc;
use std::sync::Arc;

use sumlens_engine::{Answer, Error, Evaluator, Metric, Request};
use sumlens_formats::{Lens, saved};

use crate::IS_FULL;
use crate::wire::{Job, Packed, Reply};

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
    pub fn reply(&mut self, job: Job) -> Reply {
        self.source = job.source.unwrap_or_else(|| self.source.clone());
        let mut document = saved::read(&job.document).expect("the page holds only what it can save");
        document.source = self.source.clone();
        let view = document.view;
        let last = std::mem::take(&mut self.last);
        for (position, mut request) in document.requests().enumerate() {
            let mut metrics =
                vec![view.overlap, Metric::Pyramid, Metric::SummaryAccuracy, Metric::Js, Metric::Shape];
            metrics.extend(view.lens.rarer_metric());
            if view.lens == Lens::Coverage {
                request.coverage_reference = document.coverage_reference();
            }
            request.metrics = Some(metrics);
            (request.evidence, request.yardsticks) = (position == view.candidate, position == view.candidate);
            let known = last.get(position).filter(|(asked, _)| *asked == request);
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
        let mut usual = request.clone();
        usual.metrics = Some(
            Metric::DEFAULTS.iter().copied().filter(|metric| !request.metrics().contains(metric)).collect(),
        );
        (usual.evidence, usual.yardsticks) = (false, false);
        let more = self.evaluator.evaluate(&usual)?;
        answer.scores.extend(more.scores);
        answer.undefined.extend(more.undefined);
        Ok(answer)
    }
}
