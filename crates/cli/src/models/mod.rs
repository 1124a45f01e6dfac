//! Loads the models, the first time that one is needed.

mod get;

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use sumlens_engine::{Evaluator, Models, Request};
use sumlens_meaning::Model;

pub use self::get::ModelCommand;
use crate::folders;

/// One serves every thread.
static MODELS: LazyLock<Result<Models, String>> = LazyLock::new(|| {
    let model = Model::open(&folder().unwrap_or_default()).map(|it| Models::with_embedder(Arc::new(it)));
    model.map_err(|error| {
        format!("cannot match by meaning: {error}. To fetch it, run: sumlens model get meaning")
    })
});

fn folder() -> Option<PathBuf> {
    folders::variable("SUMLENS_MODEL").or_else(|| Some(folders::cache()?.join("model")))
}

pub fn load() -> anyhow::Result<Models> {
    MODELS.clone().map_err(anyhow::Error::msg)
}

/// Gives the evaluator the models if the request needs one that it lacks.
pub fn provide(evaluator: &mut Evaluator, request: &Request) -> anyhow::Result<()> {
    if evaluator.models().select(request.meaning).is_none() {
        evaluator.set_models(load()?);
    }
    Ok(())
}
