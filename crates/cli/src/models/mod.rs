//! Loads each model, the first time that it is needed.

mod download;
mod get;

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::anyhow;
use sumlens_engine::{Evaluator, Models, Request};
use sumlens_meaning::{EntailmentModel, Model};
use sumlens_metrics::meaning::Entailment;

pub use self::get::ModelCommand;
use crate::folders;

/// Those loaded so far, which serve every thread.
static LOADED: Mutex<Option<Models>> = Mutex::new(None);
/// What could not be loaded, so that each line of a stream does not read the files again.
static FAILED: Mutex<Vec<(Option<Entailment>, String)>> = Mutex::new(Vec::new());

fn folder() -> Option<PathBuf> {
    folders::variable("SUMLENS_MODEL").or_else(|| Some(folders::cache()?.join("model")))
}

/// For a program that goes on running while its user fetches a model.
pub fn forget_failures() {
    FAILED.lock().unwrap_or_else(PoisonError::into_inner).clear();
}

/// The embedding model, any others that were loaded, and this entailment model.
pub fn load(entailment: Option<Entailment>) -> anyhow::Result<Models> {
    let mut failed = FAILED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, message)) = failed.iter().find(|it| it.0 == entailment) {
        return Err(anyhow!("{message}"));
    }
    open(entailment).map_err(|error| {
        let (task, name) =
            entailment.map_or(("match by meaning", "meaning"), |it| ("judge entailment", it.name()));
        let message = format!("cannot {task}: {error}. To fetch it, run: sumlens model get {name}");
        failed.push((entailment, message.clone()));
        anyhow!(message)
    })
}

fn open(entailment: Option<Entailment>) -> Result<Models, sumlens_meaning::Error> {
    let (mut loaded, folder) =
        (LOADED.lock().unwrap_or_else(PoisonError::into_inner), folder().unwrap_or_default());
    let models = match &mut *loaded {
        Some(models) => models,
        none => none.insert(Models::with_embedder(Arc::new(Model::open(&folder)?))),
    };
    if let Some(size) = entailment.filter(|_| models.select(true, entailment).is_none()) {
        *models = models.clone().with_entailer(Arc::new(EntailmentModel::open(size, &folder)?));
    }
    Ok(models.clone())
}

/// Gives the evaluator the models if the request needs one that it lacks.
pub fn provide(evaluator: &mut Evaluator, request: &Request) -> anyhow::Result<()> {
    if evaluator.models().select(request.meaning, request.entailment).is_none() {
        evaluator.set_models(load(request.entailment)?);
    }
    Ok(())
}
