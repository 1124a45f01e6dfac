//! Scores plain text files and prints a table for people to read.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use clap::Args;
use serde::de::DeserializeOwned;
use sumlens_engine::metrics::rouge::{Combine, Profile};
use sumlens_engine::metrics::text::Language;
use sumlens_engine::{Answer, Error, Evaluator, Input, Metric, Pasted, Request, Settings};

use crate::input;

#[derive(Args)]
#[command(next_help_heading = "Plain files")]
#[group(conflicts_with = "file", requires = "candidate")]
pub struct Files {
    /// A summary to score; give several to compare them
    #[arg(short, long, value_name = "FILE", num_args = 1..)]
    pub candidate: Vec<PathBuf>,
    /// A reference summary; give as many as you have
    #[arg(short, long, value_name = "FILE", num_args = 1..)]
    reference: Vec<PathBuf>,
    /// The text that was summarised
    #[arg(short, long, value_name = "FILE")]
    source: Option<PathBuf>,
    /// Such as rouge2,rougeSU4,bleu [default: ROUGE-1, -2, -L, -Lsum and the other scores]
    #[arg(short, long, value_name = "NAMES", value_delimiter = ',')]
    metrics: Vec<Metric>,
    /// A signature, or ROUGE-1.5.5 flags such as "-n 2 -m"; the options below override it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    settings: Option<String>,
    /// unicode (the default), rouge-score or rouge-1.5.5
    #[arg(long, value_parser = by_name::<Profile>)]
    profile: Option<Profile>,
    /// best_f, best_recall, pooled, mean or jackknife
    #[arg(long, value_name = "RULE", value_parser = by_name::<Combine>)]
    combine: Option<Combine>,
    /// Stem words for ROUGE and BLEU
    #[arg(long)]
    stem: bool,
    /// Remove stop words for ROUGE and BLEU
    #[arg(long)]
    remove_stopwords: bool,
    /// For stems and stop words, such as german [default: english]
    #[arg(long, value_parser = by_name::<Language>)]
    language: Option<Language>,
    /// Print a JSON answer for each candidate instead of a table
    #[arg(long)]
    json: bool,
}

/// Reads a choice by the name that it has in a request.
fn by_name<T: DeserializeOwned>(name: &str) -> serde_json::Result<T> {
    serde_json::from_value(name.to_lowercase().into())
}

impl Files {
    pub fn score(&self) -> anyhow::Result<()> {
        let mut request = self.request()?;
        let mut evaluator = Evaluator::default();
        let mut answers = Vec::new();
        for path in &self.candidate {
            request.id = Some(path.display().to_string().into());
            request.candidate = read(path, Input::Candidate)?;
            answers.push(evaluator.evaluate(&request).map_err(|error| self.naming_file(error, path))?);
        }
        let mut out = io::stdout().lock();
        if self.json {
            return answers
                .iter()
                .try_for_each(|answer| Ok(writeln!(out, "{}", serde_json::to_string(answer)?)?));
        }
        let names: Vec<_> = self.candidate.iter().map(|path| path.display().to_string()).collect();
        Ok(write_table(&mut out, request.metrics(), &names, &answers)?)
    }

    fn request(&self) -> anyhow::Result<Request> {
        let pasted = self
            .settings
            .as_ref()
            .map(|line| Pasted::read(line, Settings::default()))
            .transpose()
            .context("--settings")?
            .unwrap_or_default();
        for remark in &pasted.remarks {
            eprintln!("sumlens: {remark}");
        }
        let mut request = Request::default();
        request.set_settings(pasted.settings);
        request.language = self.language.unwrap_or(request.language);
        request.rouge.profile = self.profile.unwrap_or(request.rouge.profile);
        request.rouge.combine = self.combine.or(request.rouge.combine);
        request.rouge.stem |= self.stem;
        request.rouge.remove_stopwords |= self.remove_stopwords;
        let flagged = pasted.variants.into_iter().map(Metric::Rouge).collect();
        request.metrics = [self.metrics.clone(), flagged].into_iter().find(|metrics| !metrics.is_empty());
        request.source = self.source.as_deref().map(|path| read(path, Input::Source)).transpose()?;
        for (position, path) in self.reference.iter().enumerate() {
            request.references.push(read(path, Input::Reference(position))?);
        }
        Ok(request)
    }

    fn naming_file(&self, error: Error, candidate: &Path) -> anyhow::Error {
        let path = match error {
            Error::TooLarge { input: Input::Source, .. } => self.source.as_deref(),
            Error::TooLarge { input: Input::Reference(position), .. } => {
                self.reference.get(position).map(PathBuf::as_path)
            }
            Error::TooLarge { .. } => Some(candidate),
            _ => None,
        };
        match path {
            Some(path) => anyhow::Error::new(error).context(path.display().to_string()),
            None => error.into(),
        }
    }
}

fn read(path: &Path, role: Input) -> anyhow::Result<Arc<str>> {
    Ok(input::read_text(path, role.most_bytes())?.into())
}

/// A line for each score and a column for each candidate, then what is missing and why.
fn write_table(
    out: &mut impl Write,
    metrics: &[Metric],
    names: &[String],
    answers: &[Answer],
) -> io::Result<()> {
    let all_keys: BTreeSet<&String> = answers.iter().flat_map(|answer| answer.scores.keys()).collect();
    let keys: Vec<&String> = metrics
        .iter()
        .flat_map(|metric| all_keys.iter().copied().filter(|key| key.starts_with(&metric.key(""))))
        .collect();
    let key_width = keys.iter().map(|key| key.len()).fold("score".len(), usize::max);
    let mut write_line = |label: &str, cells: Vec<String>| {
        let cells = cells
            .iter()
            .zip(names)
            .map(|(cell, name)| format!("  {cell:>width$}", width = name.chars().count().max(8)));
        writeln!(out, "{label:key_width$}{}", cells.collect::<String>())
    };
    write_line("score", names.to_vec())?;
    for key in keys {
        // Five decimals are what ROUGE-1.5.5 prints.
        let digits = if key == "shape.words" { 0 } else { 5 };
        write_line(
            key,
            answers
                .iter()
                .map(|answer| answer.scores.get(key).map_or("-".into(), |value| format!("{value:.digits$}")))
                .collect(),
        )?;
    }
    writeln!(out)?;
    for (name, answer) in names.iter().zip(answers) {
        let whose = if names.len() > 1 { format!("{name}: ") } else { String::new() };
        for (key, reason) in &answer.undefined {
            writeln!(out, "{whose}{key} {reason}.")?;
        }
        for warning in &answer.warnings {
            writeln!(out, "{whose}Warning: {}", warning.message)?;
        }
    }
    writeln!(out, "Signature: {}", answers[0].signature)
}
