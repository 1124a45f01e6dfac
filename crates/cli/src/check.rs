//! `sumlens check`: the feedback of Check my summary, for a stream of requests.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use sumlens_engine::Models;
use sumlens_feedback::{CheckAnswer, CheckRequest, Checker};

use crate::language::Layer;
use crate::{Status, models, stream};

pub const HELP: &str = r#"Example:
  echo '{"source": "Bees carry pollen between flowers.", "candidate": "Bees move pollen about."}' | sumlens check

A request may also have id, question, units, least_words, most_words, language, clean, meaning and entailment.
A bad line is answered with {"line": 7, "error": "…"}, and the exit status is then 1."#;

#[derive(Args)]
pub struct Check {
    /// Requests, as JSON Lines or as one JSON array; standard input if absent or "-"
    file: Option<PathBuf>,
}

impl Check {
    pub fn run(&self) -> anyhow::Result<Status> {
        stream::answer_all::<Reviewer>(self.file.as_deref())
    }
}

/// Loads the models and the language layer when a request first needs them.
#[derive(Default)]
pub struct Reviewer {
    checker: Checker,
    models: Models,
    language: Layer,
}

impl stream::Answerer for Reviewer {
    type Answer = CheckAnswer;

    fn answer(&mut self, json: &str) -> anyhow::Result<CheckAnswer> {
        let request = CheckRequest::from_json(json)?;
        let mut task = request.task()?;
        if self.models.select(task.meaning, task.entailment).is_none() {
            self.models = models::load(task.entailment)?;
            self.checker.set_models(self.models.clone());
        }
        let question = task.question_about(&task.summary);
        // A build without the layer gives the rest, and the answer says what is unchecked.
        if cfg!(feature = "language") && !question.text.is_empty() {
            task.analysis = self.language.analyse(&[question])?.pop().map(Arc::new);
        }
        Ok(request.answer(self.checker.check(&task)?))
    }
}
