//! Scores documents.

use std::io::Write;
use std::num::{NonZeroUsize, ParseIntError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Context;
use clap::Args;
use sumlens_engine::{Error, Evaluator, Input, Metric, Request};
use sumlens_formats::ratings::{self, Layout};
use sumlens_formats::{Document, Entry};
use sumlens_metrics::meaning::Entailment;
use sumlens_report::Report;

use super::{notes, table};
use crate::output::Output;
use crate::settings::SettingsOptions;
use crate::{input, models, output};

#[derive(Args)]
#[command(next_help_heading = "Documents")]
#[group(conflicts_with = "file", requires = "candidate")]
pub struct Files {
    /// A summary to score; give several to compare them
    #[arg(short, long, value_name = "FILE", num_args = 1..)]
    pub candidate: Vec<PathBuf>,
    /// A reference summary; give as many as you have
    #[arg(short, long, value_name = "FILE", num_args = 1..)]
    reference: Vec<PathBuf>,
    /// The text that was summarised, or a transcript; several files, or a folder, are one source
    #[arg(short, long, value_name = "FILE", num_args = 1..)]
    source: Vec<PathBuf>,
    /// Read the source as ordinary text even if it looks like a transcript
    #[arg(long)]
    plain_source: bool,
    /// A speech recogniser's transcript of the source; adds the word error rate
    #[arg(long, value_name = "FILE", requires = "source")]
    recognised: Option<PathBuf>,
    /// A CSV or TSV table of judges × sentences, rated 0 to 10; adds relative utility
    #[arg(long, value_name = "FILE", requires = "source")]
    utilities: Option<PathBuf>,
    /// Sentences that say the same, numbered from 1, such as 2,7; repeat it for each group
    #[arg(long, value_name = "NUMBERS", requires = "utilities", value_parser = sentence_numbers)]
    substitutes: Vec<Vec<usize>>,
    /// Such as rouge2,bleu,extract,word_network [default: ROUGE-1, -2, -L, -Lsum and the other scores]
    #[arg(short, long, value_name = "NAMES", value_delimiter = ',')]
    metrics: Vec<Metric>,
    /// Match by meaning too, and add the semantic score. It needs a 24 MB model, and says how to get that
    #[arg(long)]
    meaning: bool,
    /// Add support, which looks for each claim in the source, and match with this model too: small or large
    #[arg(long, value_name = "MODEL")]
    entailment: Option<Entailment>,
    /// Print a JSON answer for each candidate instead of a table
    #[arg(long)]
    json: bool,
    /// Also save the scores and the texts as HTML, with the highlights of the first metric and the first candidate
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

/// People count sentences from 1, and requests from 0.
fn sentence_numbers(list: &str) -> Result<Vec<usize>, ParseIntError> {
    list.split(',').map(|number| Ok(number.trim().parse::<NonZeroUsize>()?.get() - 1)).collect()
}

impl Files {
    pub fn score(&self, options: &SettingsOptions) -> anyhow::Result<()> {
        let mut out = output::standard()?.lock();
        let report = self.report.as_deref().map(|path| Output::new("--report", path)).transpose()?;
        let [files, references] = [&self.candidate, &self.reference].map(|paths| input::expand(paths, &[]));
        let [files, references] =
            [files?, references?].map(|all| all.into_iter().map(|it| it.path).collect::<Vec<_>>());
        let mut request = self.request(options, &references)?;
        let candidates = files.iter().map(|path| read(path, Input::Candidate));
        let candidates = candidates.collect::<anyhow::Result<Vec<_>>>()?;
        let mut evaluator = Evaluator::default();
        models::provide(&mut evaluator, &request)?;
        let mut answers = Vec::new();
        for (path, candidate) in files.iter().zip(&candidates) {
            request.id = Some(path.display().to_string().into());
            request.candidate = candidate.clone();
            answers.push(
                evaluator.evaluate(&request).map_err(|error| self.naming_file(error, path, &references))?,
            );
        }
        let names: Vec<_> = files.iter().map(|path| path.display().to_string()).collect();
        if let Some(report) = report {
            report.write(write_report(&mut evaluator, request.clone(), &names, &candidates)?.as_bytes())?;
        }
        if self.json {
            return answers
                .iter()
                .try_for_each(|answer| Ok(writeln!(out, "{}", serde_json::to_string(answer)?)?));
        }
        table::write(&mut out, request.metrics(), &names, &answers)?;
        for ((name, answer), candidate) in names.iter().zip(&answers).zip(&candidates) {
            let whose = if names.len() > 1 { format!("{name}: ") } else { String::new() };
            notes::write(&mut out, &whose, answer, candidate, request.source.as_deref().unwrap_or_default())?;
        }
        Ok(writeln!(out, "Signature: {}", answers[0].signature)?)
    }

    fn request(&self, options: &SettingsOptions, references: &[PathBuf]) -> anyhow::Result<Request> {
        let (mut request, (settings, metrics)) = (Request::default(), options.resolve(&self.metrics)?);
        request.set_settings(settings);
        request.metrics = metrics;
        if !self.source.is_empty() {
            request.source = Some(input::read_joined(&self.source, Input::Source.max_bytes())?.into());
        }
        for (position, path) in references.iter().enumerate() {
            request.references.push(read(path, Input::Reference(position))?);
        }
        request.plain_source = self.plain_source;
        request.recognised =
            self.recognised.as_deref().map(|path| read(path, Input::Recognised)).transpose()?;
        request.utilities =
            self.utilities.as_deref().map(|path| read_utilities(path, &request)).transpose()?;
        request.substitutes.clone_from(&self.substitutes);
        (request.meaning, request.entailment) = (self.meaning, self.entailment);
        let implied = [
            (self.recognised.is_some(), Metric::Recognition),
            (self.utilities.is_some(), Metric::RelativeUtility),
            (self.meaning, Metric::Semantic),
            (self.entailment.is_some(), Metric::Support),
        ];
        for (_, metric) in implied.into_iter().filter(|&(is_given, _)| is_given && self.metrics.is_empty()) {
            request.metrics = Some([request.metrics(), &[metric]].concat());
        }
        request.evidence = !self.json && request.metrics().contains(&Metric::Support);
        Ok(request)
    }

    fn naming_file(&self, error: Error, candidate: &Path, references: &[PathBuf]) -> anyhow::Error {
        let path = match error {
            Error::TooLarge { input: Input::Source, .. } => {
                self.source.first().filter(|_| self.source.len() == 1).map(PathBuf::as_path)
            }
            Error::TooLarge { input: Input::Recognised, .. } => self.recognised.as_deref(),
            Error::TooLarge { input: Input::Reference(position), .. } => {
                references.get(position).map(PathBuf::as_path)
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

fn write_report(
    evaluator: &mut Evaluator,
    mut request: Request,
    names: &[String],
    candidates: &[Arc<str>],
) -> Result<String, Error> {
    Report::prepare(&mut request);
    let mut answers = Vec::new();
    for candidate in candidates {
        request.candidate = candidate.clone();
        answers.push(evaluator.evaluate(&request)?);
        request.evidence = false;
    }
    let mut document = Document::of_request(&request, &answers[0]);
    document.candidates = vec![Entry::default(); candidates.len()];
    document.candidates.iter_mut().zip(candidates).for_each(|(entry, text)| entry.text = text.clone());
    let rows: Vec<_> = names.iter().cloned().zip(&answers).collect();
    Ok(Report::new(&document, &rows).page())
}

fn read(path: &Path, role: Input) -> anyhow::Result<Arc<str>> {
    Ok(input::read_prose(path, role.max_bytes())?.into())
}

/// An empty cell counts as 0, as in the page.
fn read_utilities(path: &Path, request: &Request) -> anyhow::Result<Vec<Vec<f64>>> {
    let mut document = Document::default();
    (document.source, document.plain_source) =
        (request.source.clone().unwrap_or_default(), request.plain_source);
    document.settings = request.settings();
    let (text, sentences) =
        (input::read_text(path, ratings::MAX_BYTES)?, document.source_text().sentences().len());
    let table =
        ratings::read(&text, sentences, Layout::RowIsJudge).with_context(|| path.display().to_string())?;
    Ok(table.by_judge.iter().map(|row| row.iter().map(|cell| cell.unwrap_or(0.0)).collect()).collect())
}
