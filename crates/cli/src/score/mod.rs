//! Scores documents, or a stream of requests.

mod files;
mod notes;
mod stream;
mod table;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use crate::messages::say;
use crate::settings::SettingsOptions;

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
    pub fn run(&self) -> anyhow::Result<ExitCode> {
        if !self.files.candidate.is_empty() {
            return self.files.score(&self.settings).map(|()| ExitCode::SUCCESS);
        }
        let bad_lines = stream::answer_all(self.file.as_deref())?;
        if bad_lines == 0 {
            return Ok(ExitCode::SUCCESS);
        }
        say!("sumlens: {bad_lines} of the lines could not be scored; each has an \"error\" in the output");
        Ok(ExitCode::FAILURE)
    }
}
