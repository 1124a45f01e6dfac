//! Scores documents, or a stream of requests.

mod files;
mod notes;
mod table;

use std::path::PathBuf;

use clap::Args;
use sumlens_engine::{Answer, Evaluator, Request};

use crate::settings::SettingsOptions;
use crate::{Status, models, stream};

pub const HELP: &str = r#"Examples:
  sumlens score --source article.txt --reference a.txt b.txt --candidate mine.txt
  echo '{"candidate": "the cat", "references": ["the cat sat"]}' | sumlens score

A bad line is answered with {"line": 7, "error": "…"}, and the exit status is then 1."#;

#[derive(Args)]
#[command(mut_group("SettingsOptions", |group| group.conflicts_with("file").requires("candidate")))]
pub struct Score {
    /// Requests, as JSON Lines or as one JSON array; standard input if absent or "-"
    file: Option<PathBuf>,
    #[command(flatten)]
    files: files::Files,
    #[command(flatten)]
    settings: SettingsOptions,
}

impl Score {
    pub fn run(&self) -> anyhow::Result<Status> {
        if !self.files.candidate.is_empty() {
            return self.files.score(&self.settings).map(|()| Status::Done);
        }
        stream::answer_all::<Evaluator>(self.file.as_deref())
    }
}

impl stream::Answerer for Evaluator {
    type Answer = Answer;

    fn answer(&mut self, json: &str) -> anyhow::Result<Answer> {
        let request = Request::from_json(json)?;
        models::provide(self, &request)?;
        Ok(self.evaluate(&request)?)
    }
}
