//! The worker that runs the models. It starts with their files.

use std::sync::Arc;

use sumlens_engine::Models;
use sumlens_engine::metrics::meaning::Entailment;
use sumlens_meaning::{EntailmentModel, Error, Model};
use sumlens_services::jobs::model::{EMBEDDING_FILES, Infer, ModelError};
use sumlens_services::worker::{serve, take_files};

fn main() {
    let models = open();
    serve(async move |Infer(inputs)| models.clone()?.run(&inputs).map_err(ModelError::new));
}

fn open() -> Result<Models, ModelError> {
    let error = |error: Error| ModelError {
        cause: error.to_string(),
        is_damaged: matches!(error, Error::Damaged(_)),
    };
    let mut files = take_files();
    let for_entailment = files.split_off(EMBEDDING_FILES as usize);
    let [network, vocabulary] = files.try_into().expect("the manifest lists two files");
    let models = Models::with_embedder(Arc::new(Model::new(network, &vocabulary).map_err(error)?));
    if for_entailment.is_empty() {
        return Ok(models);
    }
    Ok(models
        .with_entailer(Arc::new(EntailmentModel::new(Entailment::Small, for_entailment).map_err(error)?)))
}
