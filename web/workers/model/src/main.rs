//! The worker that runs the models. It starts with their files.

use std::sync::Arc;

use sumlens_engine::Models;
use sumlens_meaning::{Error, Model};
use sumlens_services::jobs::model::{Infer, ModelError};
use sumlens_services::worker::{serve, take_files};

fn main() {
    let models = open();
    serve(async move |Infer(inputs)| models.clone()?.run(&inputs).map_err(ModelError::new));
}

fn open() -> Result<Models, ModelError> {
    let [network, vocabulary] = take_files().try_into().expect("the manifest lists two files");
    match Model::new(network, &vocabulary) {
        Ok(model) => Ok(Models::with_embedder(Arc::new(model))),
        Err(error) => {
            Err(ModelError { cause: error.to_string(), is_damaged: matches!(error, Error::Damaged(_)) })
        }
    }
}
