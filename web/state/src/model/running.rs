//! Carries what an evaluator lacks to the model's worker, and the outputs back.

use std::cell::Cell;

use sumlens_engine::{ModelInputs, ModelOutputs};
use sumlens_services::jobs::model::{BYTES_PER_JOB, Infer};
use sumlens_services::worker::{Interrupt, Queue, Worker};
use sumlens_worker::{Evaluation, Modelled};

use super::loading::Loader;

/// The model's worker, once it runs.
pub struct ModelRunner {
    worker: Worker<Infer>,
    loader: Loader,
    passages_read: Cell<usize>,
}

impl ModelRunner {
    pub(super) fn new(worker: Worker<Infer>, loader: Loader) -> Self {
        Self { worker, loader, passages_read: Cell::new(0) }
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

/// Evaluates by meaning if there is a `model`, and otherwise by words; `job` is told which. If the model has much to
/// read first, `meanwhile` gets the output by words, and a newer task can take over. What was read is not lost.
pub async fn evaluate<E: Evaluation, T: Clone + 'static>(
    queue: &mut Queue<Modelled<E>, T>,
    model: Option<&ModelRunner>,
    job: impl Fn(bool) -> E,
    meanwhile: impl FnOnce(E::Output),
) -> Result<E::Output, Interrupt> {
    let (mut supply, mut meanwhile) = (ModelOutputs::default(), Some(meanwhile));
    loop {
        let evaluation = Some(job(model.is_some()));
        let mut missing = match queue.run(&Modelled { supply, evaluation }).await? {
            Ok(output) => {
                model.inspect(|model| model.report(0));
                return Ok(output);
            }
            Err(missing) => missing,
        };
        let model = model.expect("only matching by meaning needs a model");
        supply = loop {
            let inputs = missing.split_off_front(BYTES_PER_JOB);
            if let Some(show) = meanwhile.take_if(|_| !missing.is_empty()) {
                let by_words = Modelled { supply: ModelOutputs::default(), evaluation: Some(job(false)) };
                _ = queue.run(&by_words).await?.map(show);
            }
            let passages = inputs.len();
            // When the model fails, a task without it follows.
            let supply = model.run(inputs).await.ok_or(Interrupt::Superseded)?;
            if missing.is_empty() {
                break supply;
            }
            _ = queue.run(&Modelled { supply, evaluation: None }).await?;
            model.report(model.passages_read.get() + passages);
            if queue.is_superseded() {
                return Err(Interrupt::Superseded);
            }
        };
    }
}
