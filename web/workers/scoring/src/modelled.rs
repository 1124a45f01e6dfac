//! Evaluations that may need a model. The model runs in another worker, so the caller fetches what is missing.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use sumlens_engine::{ModelInputs, ModelOutputs, Models};
use sumlens_services::worker::{self, Job};

thread_local! {
    static MODELS: Models = Models::deferred();
}

pub trait Evaluation: Serialize + DeserializeOwned + 'static {
    /// As in [`Job`].
    const NAME: &str;
    const PATIENCE_MS: Option<u32>;
    type Output: Serialize + DeserializeOwned;
}

#[derive(Serialize, Deserialize)]
pub struct Modelled<E> {
    /// What the model made of the inputs that were missing.
    pub supply: ModelOutputs,
    /// `None` while more is to be supplied.
    pub evaluation: Option<E>,
}

impl<E: Evaluation> Job for Modelled<E> {
    const NAME: &str = E::NAME;
    const PATIENCE_MS: Option<u32> = E::PATIENCE_MS;
    type Progress = ();
    /// With what the models must still read. Until they have, the output is provisional.
    type Output = (Option<E::Output>, ModelInputs);
}

pub(crate) fn models() -> Models {
    MODELS.with(Clone::clone)
}

pub(crate) fn serve<E: Evaluation>(mut evaluate: impl FnMut(E) -> E::Output + 'static) {
    worker::serve(async move |job: Modelled<E>| {
        models().supply(job.supply);
        (job.evaluation.map(&mut evaluate), models().take_missing())
    });
}
