//! The worker's side: answers jobs, one at a time.

use std::sync::Arc;

use gloo::events::EventListener;
use sumlens_engine::{Answer, Error, Evaluator, Metric, Request};
use wasm_bindgen::JsCast;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{BUILD, Job, Reply};

/// The worker's entry point. A failure here is a panic, which the page sees and recovers from.
pub fn serve_worker() {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let mut scorer = Scorer { evaluator: Evaluator::for_editor(), source: Arc::default(), last: Vec::new() };
    let reply = {
        let scope = scope.clone();
        move |reply: Reply| {
            let json = serde_json::to_string(&reply).expect("a reply is plain data");
            scope.post_message(&json.into()).expect("a string can be posted");
        }
    };
    reply(Reply::Ready { build: BUILD.into() });
    let on_job = move |event: &web_sys::Event| {
        let json = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
        reply(Reply::Done(scorer.answer(serde_json::from_str(&json).expect("the page sends jobs"))));
    };
    EventListener::new(&scope, "message", on_job).forget();
}

struct Scorer {
    evaluator: Evaluator,
    source: Arc<str>,
    /// The last job's requests with their answers: typing in one candidate leaves the others alone.
    last: Vec<(Request, Result<Answer, Error>)>,
}

impl Scorer {
    fn answer(&mut self, job: Job) -> Vec<Result<Answer, Error>> {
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
                known.map_or_else(|| self.evaluator.evaluate(&request), |(_, answer)| answer.clone());
            self.last.push((request.clone(), answer));
        }
        self.last.iter().map(|(_, answer)| answer.clone()).collect()
    }
}
