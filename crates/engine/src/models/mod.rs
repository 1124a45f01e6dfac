//! The one place that knows which models there are and how their outputs arrive.

mod exchange;

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use sumlens_metrics::meaning::{Embedder, Embedding, Meaning};

use exchange::Packed;
pub use exchange::{ModelInputs, ModelOutputs};

use crate::Error;

/// The models that an evaluator, a checker or a batch may use, with their remembered outputs. Clones share
/// those. The default has no model.
#[derive(Clone, Debug, Default)]
pub struct Models {
    meaning: Option<Meaning>,
    deferred: Option<Arc<Deferred>>,
}

impl Models {
    /// For a model that runs in this process.
    pub fn with_embedder(embedder: Arc<dyn Embedder>) -> Self {
        Meaning::new(embedder).into()
    }

    /// For models that run elsewhere. Work that lacks outputs fails with [`Error::AwaitingModel`]. The caller
    /// then has [`take_missing`](Self::take_missing) [`run`](Self::run) where the models are, passes the result
    /// to [`supply`](Self::supply), and tries again.
    pub fn deferred() -> Self {
        let deferred = Arc::new(Deferred::default());
        Self { meaning: Some(Meaning::new(deferred.clone())), deferred: Some(deferred) }
    }

    pub fn is_deferred(&self) -> bool {
        self.deferred.is_some()
    }

    /// The embedding model, with what it has embedded so far.
    pub fn meaning(&self) -> Option<&Meaning> {
        self.meaning.as_ref()
    }

    /// The inputs whose outputs were lacking since this was last called.
    pub fn take_missing(&self) -> ModelInputs {
        let texts = self.deferred.as_ref().map(|it| std::mem::take(&mut *it.missing()));
        ModelInputs { texts: texts.unwrap_or_default() }
    }

    /// Runs the models, and remembers nothing.
    pub fn run(&self, inputs: &ModelInputs) -> Result<ModelOutputs, String> {
        let embedder = self.meaning.as_ref().ok_or("the model has not been loaded")?.embedder();
        let embed = |text: &String| Ok((text.clone(), Packed(embedder.embed(text)?.into())));
        let embeddings = inputs.texts.iter().map(embed).collect::<Result<_, String>>()?;
        Ok(ModelOutputs { embedder: Some(embedder.name().into()), embeddings })
    }

    /// Adds outputs to deferred models. Others compute their own.
    pub fn supply(&self, outputs: ModelOutputs) {
        let (Some(meaning), Some(deferred), Some(name)) = (&self.meaning, &self.deferred, outputs.embedder)
        else {
            return;
        };
        deferred.name.get_or_init(|| name);
        for (text, Packed(embedding)) in outputs.embeddings {
            deferred.missing().remove(&text);
            meaning.remember(&text, embedding);
        }
    }

    /// Those that a request or task asks for, or `None` if one of them is absent.
    pub fn select(&self, meaning: bool) -> Option<Self> {
        if meaning { self.meaning.is_some().then(|| self.clone()) } else { Some(Self::default()) }
    }

    /// Call this before work that may use the models.
    pub fn begin_pass(&self) -> Pass {
        Pass { failures: self.failures(), models: self.clone() }
    }

    /// Their fields in a signature.
    pub fn signature(&self) -> String {
        self.meaning.iter().map(|it| format!("|meaning:{}", it.name())).collect()
    }

    fn failures(&self) -> u64 {
        self.meaning.as_ref().map_or(0, Meaning::failures)
    }
}

impl From<Meaning> for Models {
    fn from(meaning: Meaning) -> Self {
        Self { meaning: Some(meaning), deferred: None }
    }
}

/// A stretch of work that uses models. Where an output is lacking the work goes on with a blank one, so that
/// one pass finds all that is missing. Its results are then void.
#[must_use]
pub struct Pass {
    models: Models,
    failures: u64,
}

impl Pass {
    /// Whether an output has been lacking so far. What was computed must then not be cached.
    pub fn is_void(&self) -> bool {
        self.models.failures() != self.failures
    }

    /// # Errors
    /// If the pass is void.
    pub fn finish(self) -> Result<(), Error> {
        let Some(meaning) = &self.models.meaning else { return Ok(()) };
        // The name comes with the first outputs, so even work that needs none must ask for one.
        if !self.is_void() && self.models.deferred.as_ref().is_some_and(|it| it.name.get().is_none()) {
            meaning.embed("");
        }
        match (self.is_void(), self.models.is_deferred()) {
            (false, _) => Ok(()),
            (true, true) => Err(Error::AwaitingModel),
            (true, false) => Err(Error::Invalid(meaning.take_fault().unwrap_or("the model failed".into()))),
        }
    }
}

/// Stands in for a model that runs elsewhere, and notes what it is asked.
#[derive(Debug, Default)]
struct Deferred {
    name: OnceLock<String>,
    missing: Mutex<BTreeSet<String>>,
}

impl Deferred {
    fn missing(&self) -> MutexGuard<'_, BTreeSet<String>> {
        self.missing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Embedder for Deferred {
    fn name(&self) -> &str {
        self.name.get().map_or("", String::as_str)
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        self.missing().insert(text.into());
        Err(Error::AwaitingModel.to_string())
    }
}
