//! Scores a class or a corpus, and prints its table with the results beside it.

mod checkpoint;

use std::path::PathBuf;
use std::thread;

use anyhow::{Context, anyhow, bail};
use clap::Args;
use indicatif::ProgressBar;
use sumlens_batch::{Batch, Field, Layout, Lists, MAX_IN_CLASS, Plan, Show, Work};
use sumlens_engine::limits::{MB, grouped};
use sumlens_engine::{Evaluator, Input, Metric};
use sumlens_formats::ideas;
use sumlens_metrics::meaning::Entailment;
use sumlens_tables::{Role, Table};

use self::checkpoint::{Checkpoint, Step};
use crate::language::Layer;
use crate::messages::{list_faults, say};
use crate::output::{Output, TableOutput, all_written};
use crate::settings::SettingsOptions;
use crate::{Status, input, models};

/// Summaries that one thread scores before their answers are stored.
const ROWS_A_THREAD: usize = 256;
const REVIEWS_AT_ONCE: usize = 2_000;
/// The same by meaning, where a summary takes up to a second.
const ROWS_A_THREAD_BY_MEANING: usize = 2;
const REVIEWS_BY_MEANING: usize = 20;

pub const HELP: &str = "Examples:
  sumlens batch class.xlsx --source text.txt --ideas ideas.txt --output scored.xlsx
  sumlens batch refs.txt bart.txt lead.txt --long --output scored.csv
  sumlens compare scored.csv --score rouge2.f --system system --document document

The columns are guessed, and listed on standard error. A bad row stays, with its cause under \"problem\", and the
exit status is then 1.

With a model and --output, finished rows are kept in FILE.checkpoint. After Ctrl+C, the same command goes on
from there.";

#[derive(Args)]
pub struct BatchCommand {
    /// A CSV, TSV, XLSX, JSON or Parquet table; line-aligned text files; a document for each summary; or a folder
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The text that every row summarises; repeat it, or name a folder, for several documents
    #[arg(short, long, value_name = "FILE")]
    source: Vec<PathBuf>,
    /// A reference summary for every row; repeat it for each
    #[arg(short, long, value_name = "FILE")]
    reference: Vec<PathBuf>,
    /// Key ideas for every row, one a line
    #[arg(long, value_name = "FILE")]
    ideas: Option<PathBuf>,
    /// Corrects a guess, such as Answer=candidate; repeat it for each column. The roles are candidate, source,
    /// reference, name, given_name, grade, human, system, variant, document, writer and other
    #[arg(long, value_name = "NAME=ROLE", value_parser = column_role)]
    column: Vec<(String, Role)>,
    /// What a list in a cell of references is: references or sentences [default: a guess]
    #[arg(long, value_name = "KIND", value_parser = crate::settings::by_name::<Lists>)]
    lists: Option<Lists>,
    /// Whether to seek key ideas and copying, and suggest grades [default: if it looks like a class]
    #[arg(long, value_name = "true|false", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    class: Option<bool>,
    /// Score against each reference alone, for an analysis of variance by its writer
    #[arg(long)]
    each_reference: bool,
    /// Match the pyramid and key ideas by meaning too, and allow semantic and closest_passage; needs the model
    #[arg(long)]
    meaning: bool,
    /// Add support, which looks for each claim in the source, and match with this model too: small or large
    #[arg(long, value_name = "MODEL")]
    entailment: Option<Entailment>,
    /// Such as rouge2,bleu [default: the usual scores that the texts allow]
    #[arg(short, long, value_name = "NAMES", value_delimiter = ',')]
    metrics: Vec<Metric>,
    #[command(flatten)]
    settings: SettingsOptions,
    /// Give each summary a row of its own, with its document and system, as `compare --score` needs
    #[arg(long)]
    long: bool,
    /// Write a .csv, .tsv, .xlsx or .jsonl file instead of CSV on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Also write the means as a LaTeX table
    #[arg(long, value_name = "FILE")]
    latex: Option<PathBuf>,
    /// Its columns, such as rouge2.precision,rouge2.recall,rouge2.f [default: one for each metric]
    #[arg(long, value_name = "KEYS", value_delimiter = ',', requires = "latex")]
    latex_scores: Vec<String>,
    #[command(flatten)]
    reading: input::TableOptions,
}

fn column_role(pair: &str) -> anyhow::Result<(String, Role)> {
    let (name, role) = pair.rsplit_once('=').context("expected NAME=ROLE")?;
    Ok((name.into(), crate::settings::by_name(role.trim())?))
}

/// As `--column` takes it.
fn role_name(role: Role) -> String {
    serde_json::json!(role).as_str().unwrap_or_default().into()
}

impl BatchCommand {
    pub fn run(&self) -> anyhow::Result<Status> {
        let output = TableOutput::new(self.output.as_deref())?;
        let latex = self.latex.as_ref().map(|path| Output::new("--latex", path)).transpose()?;
        let resumable = self
            .output
            .as_deref()
            .filter(|_| (self.meaning || self.entailment.is_some()) && output.is_file());
        let checkpoint = resumable.map(checkpoint::claim).transpose()?;

        let shared: Vec<_> =
            self.source.iter().chain(&self.reference).chain(&self.ideas).map(PathBuf::as_path).collect();
        let table = self.reading.read(&self.files, &shared)?;
        output.check(&table)?;
        let plan = self.plan(&table)?;
        let roles = table
            .columns
            .iter()
            .zip(&plan.roles)
            .map(|(name, role)| format!("{}={}", name.to_lowercase(), role_name(*role)));
        say!("sumlens: columns: {}", roles.collect::<Vec<_>>().join(", "));
        let work = Work::from_export(&table, &plan);
        let other_lists = plan.lists_in(&table).filter(|_| self.lists.is_none());
        let first_fault =
            table.rows.iter().find_map(|row| Some(format!(" Row {}: {}", row.number, row.fault.as_ref()?)));
        let mut batch = Batch::new(table.into(), plan, work).map_err(|error| match error {
            sumlens_batch::Error::ListOfSummaries(_) => {
                anyhow!("{error} The flag for that is --lists sentences.")
            }
            sumlens_batch::Error::NoSummaries => anyhow!(
                "{error} The flag for that is --column NAME=candidate.{}",
                first_fault.unwrap_or_default()
            ),
            other => other.into(),
        })?;
        batch.items.notes().iter().for_each(|note| say!("sumlens: {note}"));
        other_lists
            .inspect(|_| say!("sumlens: If that is wrong, pass --lists references or --lists sentences."));
        let latex_scores = self.latex_scores(batch.items.plan())?;
        if latex.is_some() {
            // The statistics have limits on systems and documents, whatever the score.
            batch.study(&Field::Row, None).context("--latex")?;
        }
        let mut layer = Layer::default();
        if batch.is_class() && cfg!(feature = "language") {
            layer.load()?;
        }
        if batch.items.plan().is_by_meaning() {
            batch.set_models(models::load(self.entailment)?);
        }
        let mut checkpoint =
            checkpoint.map(|path| Checkpoint::resume(path, &mut batch)).transpose()?.unwrap_or_default();

        score(&mut batch, &mut checkpoint)?;
        review(&mut batch, &mut layer, &mut checkpoint)?;

        // One output that fails does not cost the other.
        let table = output.write(batch.export(if self.long { Layout::Long } else { Layout::AsGiven }));
        let means = latex.map_or(Ok(()), |output| write_means(&batch, latex_scores, &output));
        all_written([table, means])?;
        checkpoint.remove()?;
        Ok(list_problems(&batch))
    }

    fn latex_scores(&self, plan: &Plan) -> anyhow::Result<Vec<Field>> {
        let keys = |metric: Metric| metric.description().keys.iter().map(move |key| metric.key(key.part));
        let known: Vec<_> = plan.metrics().into_iter().flat_map(keys).collect();
        let column = |key: &String| {
            let found = known.iter().find(|it| it.eq_ignore_ascii_case(key.trim()));
            let unknown = || format!("there is no score “{key}”; the scores are {}", known.join(", "));
            Ok(Field::Score(found.with_context(unknown)?.clone()))
        };
        self.latex_scores.iter().map(column).collect()
    }

    fn plan(&self, table: &Table) -> anyhow::Result<Plan> {
        let mut plan =
            Plan::guess_for(table, input::read_joined(&self.source, Input::Source.max_bytes())?.into());
        for (name, role) in &self.column {
            plan.assign(input::column(table, name)?, *role);
        }
        if let Some(doubt) = plan.doubts.first() {
            let name = &table.columns[doubt.column];
            let [first, second] = doubt.roles.map(|role| format!("--column \"{name}={}\"", role_name(role)));
            bail!("{} Say which: {first}, or {second}", doubt.question(name));
        }
        for file in input::expand(&self.reference, &[])? {
            plan.references.push(input::read_prose(&file.path, Input::Candidate.max_bytes())?.into());
        }
        if let Some(path) = &self.ideas {
            plan.ideas = ideas::read(&input::read_prose(path, MB)?);
            anyhow::ensure!(!plan.ideas.is_empty(), "{} has no key ideas", path.display());
        }
        plan.is_class = self.class.unwrap_or_else(|| plan.has_source() && plan.looks_like_class(table));
        if self.class.is_none() && !plan.is_class && plan.has_source() && plan.has_shape_of_class(table) {
            say!(
                "sumlens: WARNING: the {} rows are past the limit of {} for a class, so they are scored without the \
                 class review: no key ideas, copying check or suggested grades. Split the table to get those, or pass \
                 --class=false.",
                grouped(table.rows.len()),
                grouped(MAX_IN_CLASS)
            );
        }
        (plan.settings, plan.metrics) = self.settings.resolve(&self.metrics)?;
        (plan.each_reference, plan.meaning, plan.lists) = (self.each_reference, self.meaning, self.lists);
        plan.entailment = self.entailment;
        Ok(plan)
    }
}

/// On every core. Each thread takes a stretch, so that the rows of one document meet one evaluator's cache.
fn score(batch: &mut Batch, checkpoint: &mut Checkpoint) -> anyhow::Result<()> {
    let (items, count) = (batch.items.clone(), batch.count());
    let mut evaluators: Vec<Evaluator> = Vec::new();
    evaluators.resize_with(thread::available_parallelism().map_or(1, usize::from), Default::default);
    evaluators.iter_mut().for_each(|it| it.set_models(batch.models().clone()));
    let rows = if items.plan().is_by_meaning() { ROWS_A_THREAD_BY_MEANING } else { ROWS_A_THREAD };
    let progress = ProgressBar::new(count as u64).with_position(batch.scores.len() as u64);
    progress.tick();
    while batch.scores.len() < count {
        let starts = (batch.scores.len()..count).step_by(rows);
        thread::scope(|scope| {
            let items = &items;
            let threads: Vec<_> = (evaluators.iter_mut().zip(starts))
                .map(|(evaluator, start)| {
                    let stretch = start..count.min(start + rows);
                    scope.spawn(move || stretch.map(|item| items.score(item, evaluator)).collect::<Vec<_>>())
                })
                .collect();
            for outcome in threads.into_iter().flat_map(|it| it.join().expect("scoring does not panic")) {
                checkpoint.record(|| Step::Scored(outcome.clone()))?;
                batch.scores.push(outcome);
            }
            anyhow::Ok(())
        })?;
        progress.set_position(batch.scores.len() as u64);
    }
    progress.finish_and_clear();
    Ok(())
}

/// For a class: key ideas, copying and, if some rows have grades, suggestions for the others.
fn review(batch: &mut Batch, layer: &mut Layer, checkpoint: &mut Checkpoint) -> anyhow::Result<()> {
    if batch.unreviewed() > 0 && !cfg!(feature = "language") {
        say!("sumlens: this build has no dictionary, so a misspelled word may count as a missed idea");
    }
    let by_meaning = batch.items.plan().is_by_meaning();
    let progress = if by_meaning { ProgressBar::new(batch.count() as u64) } else { ProgressBar::hidden() };
    while batch.unreviewed() > 0 {
        let questions = batch.questions(if by_meaning { REVIEWS_BY_MEANING } else { REVIEWS_AT_ONCE });
        let analyses = match cfg!(feature = "language") {
            true => progress.suspend(|| layer.analyse(&questions))?.into_iter().map(Some).collect(),
            false => vec![None; questions.len()],
        };
        for analysis in analyses {
            let row = batch.count() - batch.unreviewed();
            batch.review_next(analysis);
            let class = batch.class.as_ref().expect("a row was just reviewed");
            checkpoint
                .record(|| Step::Reviewed(class.review(row).cloned(), class.problems.get(&row).cloned()))?;
            progress.set_position(row as u64 + 1);
        }
    }
    progress.finish_and_clear();
    if let Some(class) = &batch.class {
        let reviewed = batch.reviewed().count();
        let superseded = (0..batch.count()).filter(|&row| batch.is_superseded(row)).count();
        if superseded > 0 {
            say!("sumlens: superseded by a resubmission, and left out of the class's figures: {superseded}");
        }
        for (idea, missed) in class.ideas.iter().zip(batch.missed()) {
            say!("sumlens: missed by {missed} of {reviewed}: {idea}");
        }
    }
    if (0..batch.count()).any(|item| batch.is_class() && batch.is_graded(item)) {
        batch.grading = batch.training_set().map(|set| set.learn(&mut |_| ()));
        for trained in batch.grading.iter().map(|grading| &grading.trained) {
            say!("sumlens: {}", trained.as_ref().map_or_else(|need| need, |it| &it.grader.report().verdict));
        }
    }
    Ok(())
}

fn write_means(batch: &Batch, chosen: Vec<Field>, output: &Output) -> anyhow::Result<()> {
    let means = batch.means(if chosen.is_empty() { batch.figures(false) } else { chosen })?;
    means.warnings.iter().for_each(|warning| say!("sumlens: {}", warning.message));
    output.write(means.latex().as_bytes())
}

fn list_problems(batch: &Batch) -> Status {
    let bad: Vec<_> = (0..batch.count()).filter(|&item| batch.is_shown(Show::Problems, item)).collect();
    list_faults(bad.iter().map(|&item| {
        let system = (batch.items.systems().len() > 1).then(|| format!(", {}", batch.items.name(item)));
        format!("row {}{}: {}", batch.items.row(item).number, system.unwrap_or_default(), batch.problem(item))
    }));
    if bad.is_empty() { Status::Done } else { Status::BadRows }
}
