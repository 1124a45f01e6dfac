//! The one place that knows which models there are and how their outputs arrive.

mod deferred;
mod exchange;

use std::sync::Arc;

use sumlens_metrics::meaning::{Embedder, Entailer, Entailment, Meaning, Pair};

use deferred::Deferred;
use exchange::Packed;
pub use exchange::{ModelInputs, ModelOutputs};

use crate::Error;

/// The models that an evaluator, a checker or a batch may use, with their remembered outputs. Clones share
/// those. The default has no model.
#[derive(Clone, Debug, Default)]
pub struct Models {
    meaning: Option<Meaning>,
    /// The same with each entailment model.
    entailments: Vec<Meaning>,
    deferred: Option<Arc<Deferred>>,
}

impl Models {
    /// For a model that runs in this process.
    pub fn with_embedder(embedder: Arc<dyn Embedder>) -> Self {
        Meaning::new(embedder).into()
    }

    /// Adds an entailment model, in place of any of its size. It is of use only beside an embedding model.
    pub fn with_entailer(mut self, entailer: Arc<dyn Entailer>) -> Self {
        self.entailments.retain(|it| size(it) != Some(entailer.size()));
        self.entailments.extend(self.meaning.as_ref().map(|it| it.with_entailer(entailer)));
        self
    }

    /// For the embedding model and the small entailment model, where they run elsewhere. Work that lacks outputs fails with [`Error::AwaitingModel`]. The caller
    /// then has [`take_missing`](Self::take_missing) [`run`](Self::run) where the models are, passes the result
    /// to [`supply`](Self::supply), and tries again.
    pub fn deferred() -> Self {
        let deferred = Arc::new(Deferred::default());
        Self {
            deferred: Some(deferred.clone()),
            ..Self::with_embedder(deferred.clone()).with_entailer(deferred)
        }
    }

    pub fn is_deferred(&self) -> bool {
        self.deferred.is_some()
    }

    /// The embedding model, with what it has embedded so far.
    pub fn meaning(&self) -> Option<&Meaning> {
        self.meaning.as_ref()
    }

    /// The entailment model that was [selected](Self::select).
    pub fn entailment(&self) -> Option<Entailment> {
        size(self.meaning.as_ref()?)
    }

    /// The inputs whose outputs were lacking since this was last called.
    pub fn take_missing(&self) -> ModelInputs {
        self.deferred.as_ref().map(|it| it.take_missing()).unwrap_or_default()
    }

    /// Runs what deferred models stand for, and remembers nothing.
    pub fn run(&self, inputs: &ModelInputs) -> Result<ModelOutputs, String> {
        let embedder = self.meaning.as_ref().ok_or("the model has not been loaded")?.embedder();
        let embed = |text: &String| Ok((text.clone(), Packed(embedder.embed(text)?.into())));
        let embeddings = inputs.texts.iter().map(embed).collect::<Result<_, String>>()?;
        let (entailer, pairs) =
            (self.of_size(Entailment::Small).and_then(Meaning::entailer), Vec::from(inputs.pairs.clone()));
        let logits = match pairs.is_empty() {
            true => Vec::new(),
            false => entailer.ok_or("the entailment model has not been loaded")?.classify(&pairs)?,
        };
        Ok(ModelOutputs {
            embedder: Some(embedder.name().into()),
            entailer: entailer.map(|it| it.name().into()),
            embeddings,
            logits: pairs.into_iter().zip(logits).collect(),
        })
    }

    /// Adds outputs to deferred models. Others compute their own.
    pub fn supply(&self, outputs: ModelOutputs) {
        let Some((deferred, meaning)) = self.deferred.as_ref().zip(self.of_size(Entailment::Small)) else {
            return;
        };
        _ = outputs.embedder.map(|name| deferred.embedder.set(name));
        _ = outputs.entailer.map(|name| deferred.entailer.set(name));
        for (text, Packed(embedding)) in outputs.embeddings {
            deferred.missing().0.remove(&text);
            meaning.remember(&text, embedding);
        }
        for (pair, logits) in outputs.logits {
            deferred.missing().1.retain(|it| *it != pair);
            meaning.remember_pair(pair, logits);
        }
    }

    /// Those that a request or task asks for, or `None` if one of them is absent. Entailment implies meaning.
    pub fn select(&self, meaning: bool, entailment: Option<Entailment>) -> Option<Self> {
        let meaning = match entailment {
            Some(wanted) => self.of_size(wanted)?,
            None if meaning => self.meaning.as_ref()?,
            None => return Some(Self::default()),
        };
        Some(Self { meaning: Some(meaning.clone()), ..self.clone() })
    }

    /// Call this before work that may use the models.
    pub fn begin_pass(&self) -> Pass {
        Pass { failures: self.failures(), models: self.clone() }
    }

    /// Their fields in a signature.
    pub fn signature(&self) -> String {
        let entailer =
            self.meaning.as_ref().and_then(Meaning::entailer).map(|it| format!("|entailment:{}", it.name()));
        self.meaning.iter().map(|it| format!("|meaning:{}", it.name())).chain(entailer).collect()
    }

    fn of_size(&self, wanted: Entailment) -> Option<&Meaning> {
        self.entailments.iter().find(|it| size(it) == Some(wanted))
    }

    fn failures(&self) -> u64 {
        self.meaning.as_ref().map_or(0, Meaning::failures)
    }
}

fn size(meaning: &Meaning) -> Option<Entailment> {
    meaning.entailer().map(Entailer::size)
}

impl From<Meaning> for Models {
    fn from(meaning: Meaning) -> Self {
        Self { meaning: Some(meaning), ..Self::default() }
    }
}

/// A stretch of work that uses models. Where an output is lacking the work goes on with a blank one, so that
/// one pass finds all that is missing. Its results are then void.
#[must_use]
#[derive(Clone)]
pub struct Pass {
    models: Models,
    failures: u64,
}

impl Pass {
    /// Whether an output has been lacking so far. What was computed must then not be cached.
    pub fn is_void(&self) -> bool {
        self.models.failures() != self.failures
    }

    /// Accepts work that lacked only what a deferred entailment model has yet to say. Such work is provisional: some
    /// claims are pending, and some units are matched by embeddings alone.
    pub fn finish_so_far(self) -> Result<(), Error> {
        let deferred = self.models.deferred.clone();
        self.finish().or_else(|error| deferred.filter(|it| it.missing().0.is_empty()).map(drop).ok_or(error))
    }

    /// # Errors
    /// If the pass is void.
    pub fn finish(self) -> Result<(), Error> {
        let Some(meaning) = &self.models.meaning else { return Ok(()) };
        // The names come with the first outputs, so even work that needs none must ask for one.
        if !self.is_void() && meaning.name().is_empty() && self.models.is_deferred() {
            meaning.embed("");
        }
        if !self.is_void()
            && meaning.entailer().is_some_and(|it| it.name().is_empty())
            && self.models.is_deferred()
        {
            meaning.classify(&[Pair::default()]);
        }
        match (self.is_void(), self.models.is_deferred()) {
            (false, _) => Ok(()),
            (true, true) => Err(Error::AwaitingModel),
            (true, false) => Err(Error::Invalid(meaning.take_fault().unwrap_or("the model failed".into()))),
        }
    }
}
