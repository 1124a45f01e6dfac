//! Scores a DUCView annotation.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::Args;
use sumlens_engine::limits::MAX_FILE_BYTES;
use sumlens_engine::{Evaluator, Input, Metric, Warning, WarningCode};
use sumlens_formats::ducview::{self, Kind};

use crate::{input, output};

#[derive(Args)]
pub struct Pyramid {
    /// A DUCView annotation (.pan) or, with --candidate, a pyramid (.pyr)
    file: PathBuf,
    /// Score this plain text against the file's pyramid instead, with guessed matches
    #[arg(short, long, value_name = "FILE")]
    candidate: Option<PathBuf>,
    /// Add the units and their matches to the answer
    #[arg(long)]
    evidence: bool,
}

impl Pyramid {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut out = output::standard()?;
        let name = self.file.display().to_string();
        let opened = ducview::read(&input::read_text(&self.file, MAX_FILE_BYTES)?).context(name.clone())?;
        let mut request = opened.document.request(0);
        match &self.candidate {
            Some(path) => {
                request.candidate = input::read_prose(path, Input::Candidate.max_bytes())?.into();
                request.judgements = None;
            }
            None if opened.kind == Kind::Pyramid => {
                bail!("{name} is a pyramid alone; give a .pan file, or a summary with --candidate")
            }
            None => {}
        }
        request.id = Some(name.clone().into());
        (request.metrics, request.evidence) = (Some(vec![Metric::Pyramid]), self.evidence);
        let mut answer = Evaluator::default().evaluate(&request).context(name)?;
        answer.warnings.extend(opened.warnings.iter().map(|it| Warning::new(WarningCode::Repaired, it)));
        Ok(writeln!(out, "{}", serde_json::to_string(&answer)?)?)
    }
}
