//! Compares systems, and a score with people's, from a table.

mod options;
mod readable;
mod report;
mod rows;

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::{ArgGroup, Args};
use sumlens_statistics::{Observation, Study, System, WarningCode, agreement};
use sumlens_tables::Table;

pub use self::options::TestOptions;
use self::options::is_lower_better;
pub use self::report::Report;
use self::rows::Rows;
use crate::messages::say;
use crate::output::{Output, all_written};
use crate::{Status, input};

pub const HELP: &str = "Examples:
  sumlens compare scores.csv --columns baseline ours
  sumlens compare batch.csv --score rouge2.f --human relevance
  sumlens compare batch.csv --score rouge2.f --baseline main --tolerance 0.005 --markdown summary.md

It prints a table on a terminal, and JSON elsewhere.";

#[derive(Args)]
#[command(group = ArgGroup::new("shape").required(true))]
pub struct Compare {
    /// CSV, TSV, XLSX or JSON Lines; "-" is standard input
    table: PathBuf,
    /// For a table with a row for each document: two or more systems' columns
    #[arg(long, group = "shape", num_args = 2.., value_name = "COLUMN")]
    columns: Vec<String>,
    /// For a table with a row for each summary: the column of scores
    #[arg(long, group = "shape", value_name = "COLUMN")]
    score: Option<String>,
    /// Which system wrote the summary [default: "system", if there is such a column]
    #[arg(long, conflicts_with = "columns", value_name = "COLUMN")]
    system: Option<String>,
    /// Which document was summarised [default: "document", likewise]
    #[arg(long, conflicts_with = "columns", value_name = "COLUMN")]
    document: Option<String>,
    /// Who wrote the reference [default: "writer", likewise]
    #[arg(long, conflicts_with = "columns", value_name = "COLUMN")]
    writer: Option<String>,
    /// People's scores, to correlate with
    #[arg(long, conflicts_with = "columns", value_name = "COLUMN")]
    human: Option<String>,
    /// Print JSON on a terminal too
    #[arg(long)]
    json: bool,
    /// Also write a summary in Markdown, such as for a pull request
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    #[command(flatten)]
    tests: TestOptions,
    #[command(flatten)]
    reading: input::TableOptions,
}

impl Compare {
    pub fn run(&self) -> anyhow::Result<Status> {
        let out = Output::standard()?;
        let markdown = self.markdown.as_deref().map(|path| Output::new("--markdown", path)).transpose()?;
        let table = self.reading.read(std::slice::from_ref(&self.table), &[])?;
        if table.columns == [self.table.display().to_string()] {
            bail!("{} was not recognised as a table; give it a name that ends in .csv", self.table.display());
        }
        ensure!(!table.rows.is_empty(), "the table has no rows below its header");
        let mut rows = Rows::new(&table);
        let mut report = match &self.score {
            Some(score) => self.long(&table, &mut rows, score)?,
            None => self.wide(&table, &mut rows)?,
        };
        report.warnings.extend(rows.warning());
        report.skipped = rows.skipped();
        let text = if std::io::stdout().is_terminal() && !self.json {
            readable::text(&report)
        } else {
            // These must be seen even where a script picks one number from the answer.
            let faults = [WarningCode::SkippedRows, WarningCode::SimilarNames];
            for warning in report.warnings.iter().filter(|warning| faults.contains(&warning.code)) {
                say!("sumlens: {}", warning.message);
            }
            for verdict in report.gate.iter().filter(|it| !it.passed) {
                say!("sumlens: {} fails. {}", verdict.system, verdict.reason);
            }
            serde_json::to_string(&report)? + "\n"
        };
        let summary = markdown.map(|file| file.write(readable::markdown(&report).as_bytes()));
        all_written(summary.into_iter().chain([out.write(text.as_bytes())]))?;
        Ok(if report.gate.iter().all(|it| it.passed) { Status::Done } else { Status::Rejected })
    }

    fn wide(&self, table: &Table, rows: &mut Rows) -> anyhow::Result<Report> {
        let mut systems: Vec<System> = Vec::new();
        for name in &self.columns {
            let column = input::column(table, name)?;
            let name = table.columns[column].trim();
            ensure!(systems.iter().all(|it| it.name != name), "the column “{name}” is named twice");
            systems.push(System::new(name, rows.numbers(column)?));
        }
        self.tests.compare(&systems, None)
    }

    fn long(&self, table: &Table, rows: &mut Rows, score: &str) -> anyhow::Result<Report> {
        let mut report = Report::new(self.tests.seed);
        let score = input::column(table, score)?;
        let measure = table.columns[score].trim();
        let mut find = |role: &'static str, given: &Option<String>, is_assumed: bool| {
            let given = given.as_ref().map(|name| input::column(table, name)).transpose()?;
            let is_filled = |&column: &usize| table.rows.iter().any(|row| !row.cells[column].is_blank());
            let column = given.or(table.column(role).filter(|_| is_assumed).filter(is_filled));
            report.columns.extend(column.map(|column| (role, table.columns[column].clone())));
            anyhow::Ok(column)
        };
        let (system, document) =
            (find("system", &self.system, true)?, find("document", &self.document, true)?);
        let (writer, human) = (find("writer", &self.writer, true)?, find("human", &self.human, false)?);
        report.columns.insert("score", table.columns[score].clone());

        let scores = rows.numbers(score)?;
        let humans = human.map(|column| rows.numbers(column)).transpose()?;
        let systems = system.map(|column| rows.names(column));
        let documents = match document {
            Some(column) => rows.names(column),
            None => table.rows.iter().map(|row| Some(row.number.to_string().into())).collect(),
        };
        let writers: Vec<_> = table.rows.iter().map(|row| writer.map(|at| row.cells[at].text())).collect();
        let observation = |at: usize| {
            let system = match &systems {
                Some(names) => names[at].as_deref()?,
                None => measure,
            };
            let human = humans.as_ref().and_then(|humans| humans[at]);
            Some(Observation::new(
                system,
                documents[at].as_deref()?,
                writers[at].as_deref(),
                scores[at],
                human,
            ))
        };
        let study = Study::new(&(0..scores.len()).filter_map(observation).collect::<Vec<_>>())?;
        ensure!(!study.values.is_empty(), "no row has a score together with its system and document");
        ensure!(
            study.systems.len() < 2 || document.is_some(),
            "systems are compared document by document; name the documents' column with --document"
        );
        let chosen = self.tests.chosen_pair(&study.systems)?;
        report.warnings.clone_from(&study.warnings);
        report.put_systems(&study.systems, study.means(self.tests.seed));

        match &study.systems[..] {
            [_] if self.tests.pair.is_empty() => {
                report.omit_tests("needs two systems; name their column with --system");
                report.conclusion = "There is one system, so nothing is compared.".into();
                self.tests.judge(&study.systems, is_lower_better(measure), &mut report)?;
            }
            systems => self.tests.test(systems, chosen, measure, is_lower_better(measure), &mut report)?,
        }
        if human.is_some() {
            report.put_agreement(agreement(&study.judged));
        }
        report.put_anova(study.anova());
        Ok(report)
    }
}
