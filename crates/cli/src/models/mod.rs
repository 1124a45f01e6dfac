//! Loads the models, the first time that one is needed.

use std::sync::{Arc, LazyLock};

use sumlens_engine::{Evaluator, Models, Request};
use sumlens_meaning::{MANIFEST, Model};

use crate::folders;

/// One serves every thread.
static MODELS: LazyLock<Result<Models, String>> = LazyLock::new(|| {
    let folder = folders::variable("SUMLENS_MODEL").or_else(|| Some(folders::cache()?.join("model")));
    let model = Model::open(&folder.unwrap_or_default());
    model.map(|it| Models::with_embedder(Arc::new(it))).map_err(|error| {
        let urls: Vec<_> = MANIFEST.meaning.files.iter().map(|file| MANIFEST.meaning.url(file)).collect();
        format!(
            "cannot match by meaning: {error}. Download {} into one folder, and set SUMLENS_MODEL to it. In a \
             checkout of Sumlens, ./x model fetches them",
            urls.join(" and ")
        )
    })
});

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
