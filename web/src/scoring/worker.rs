//! The worker's side: answers jobs, one at a time.

use std::sync::Arc;

use gloo::events::EventListener;
use sumlens_engine::{Answer, Error, Evaluator, Metric, Request};
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

use super::wire::{self, Job, Packed, Reply};

/// The worker's entry point. A failure here is a panic, which the page sees and recovers from.
pub fn serve_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut scorer = Scorer { evaluator: Evaluator::for_editor(), source: Arc::default(), last: Vec::new() };
    let reply = {
        let scope = scope.clone();
        move |reply: Reply| scope.post_message(&wire::encode(&reply)).expect("bytes can be posted")
    };
    reply(Reply::Ready);
    EventListener::new(&scope, "message", move |event| reply(scorer.reply(wire::decode(event)))).forget();
}

struct Scorer {
    evaluator: Evaluator,
    source: Arc<str>,
    /// The last job's requests with their answers: typing in one candidate leaves the others alone.
    last: Vec<(Request, Result<Packed, Error>)>,
}

impl Scorer {
    fn reply(&mut self, job: Job) -> Reply {
        self.source = job.source.unwrap_or_else(|| self.source.clone());
        let mut request = Request::default();
        request.source = Some(self.source.clone());
        request.references = job.references;
        request.metrics =
            Some(vec![job.overlap, Metric::Pyramid, Metric::SummaryAccuracy, Metric::Js, Metric::Shape]);
        request.set_settings(job.settings);
        let last = std::mem::take(&mut self.last);
        for (position, candidate) in job.candidates.into_iter().enumerate() {
            request.candidate = candidate;
            (request.evidence, request.yardsticks) = (position == job.chosen, position == job.chosen);
            let known = last.get(position).filter(|(asked, _)| *asked == request);
            let answer =
                known.map_or_else(|| self.answer(&request).map(Packed::from), |(_, answer)| answer.clone());
            self.last.push((request.clone(), answer));
        }
        let differences = match job.overlap {
            Metric::Rouge(variant) if job.with_differences => {
                self.evaluator.differences(&self.last[job.chosen].0, variant).unwrap_or_default()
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
        (usual.source, usual.evidence, usual.yardsticks) = (None, false, false);
        let more = self.evaluator.evaluate(&usual)?;
        answer.scores.extend(more.scores);
        answer.undefined.extend(more.undefined);
        Ok(answer)
    }
}
