//! Carries what an evaluator lacks to the model's worker, and the outputs back.

use std::cell::Cell;
use std::ops::RangeInclusive;

use sumlens_engine::metrics::meaning::Entailment;
use sumlens_engine::{ModelInputs, ModelOutputs};
use sumlens_services::jobs::model::{BYTES_PER_JOB, Infer};
use sumlens_services::worker::{Interrupt, Queue, Worker};
use sumlens_worker::{Evaluation, Modelled};

use super::loading::Loader;

/// The first job of pairs is about one claim's. Later ones grow, so that many findings do not each cost an evaluation.
const PAIR_BYTES: RangeInclusive<usize> = 800..=4_000;

/// The models' worker, once it runs.
pub struct ModelRunner {
    /// `None` if it has the embedding model alone.
    pub entailment: Option<Entailment>,
    worker: Worker<Infer>,
    loader: Loader,
    passages_read: Cell<usize>,
}

impl ModelRunner {
    pub(super) fn new(worker: Worker<Infer>, entailment: Option<Entailment>, loader: Loader) -> Self {
        Self { entailment, worker, loader, passages_read: Cell::new(0) }
    }

    /// `None` if the model failed, which its status then says.
    pub async fn run(&self, inputs: ModelInputs) -> Option<ModelOutputs> {
        self.worker.run(&Infer(inputs)).await.ok()?.map_err(|error| self.loader.fail(error)).ok()
    }

    fn report(&self, passages_read: usize) {
        self.passages_read.set(passages_read);
        self.loader.passages_read.set(passages_read);
    }
}

/// Evaluates until `model` has read all that the job lacks. Provisional outputs go to `meanwhile`, and a newer task can
/// take over. What was read is not lost.
pub async fn evaluate<E: Evaluation, T: Clone + 'static>(
    queue: &mut Queue<Modelled<E>, T>,
    model: Option<&ModelRunner>,
    job: impl Fn() -> E,
    meanwhile: impl Fn(E::Output),
) -> Result<E::Output, Interrupt> {
    let (mut supply, mut pair_bytes) = (ModelOutputs::default(), *PAIR_BYTES.start());
    loop {
        let (output, mut missing) = queue.run(&Modelled { supply, evaluation: Some(job()) }).await?;
        let output = output.expect("there was an evaluation");
        let Some(model) = model.inspect(|it| it.report(0)).filter(|_| !missing.is_empty()) else {
            return Ok(output);
        };
        if !missing.has_texts() {
            missing = missing.split_off_front(pair_bytes);
            pair_bytes = (pair_bytes * 5 / 4).min(*PAIR_BYTES.end());
            meanwhile(output);
        } else if missing.bytes() > BYTES_PER_JOB {
            // A sentence or two are embedded so soon that scores by words would only flicker.
            meanwhile(output);
        }
        supply = loop {
            let inputs = missing.split_off_front(BYTES_PER_JOB);
            let passages = if inputs.has_texts() { inputs.len() } else { 0 };
            // When the model fails, a task without it follows.
            let supply = model.run(inputs).await.ok_or(Interrupt::Superseded)?;
            if missing.is_empty() && !queue.is_superseded() {
                break supply;
            }
            queue.run(&Modelled { supply, evaluation: None }).await?;
            model.report(model.passages_read.get() + passages);
            if queue.is_superseded() {
                return Err(Interrupt::Superseded);
            }
        };
    }
}
