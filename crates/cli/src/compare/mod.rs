//! Compares systems, and a score with people's, from a table.

mod report;
mod rows;

use std::io::{IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use clap::{ArgGroup, Args};
use sumlens_engine::Metric;
use sumlens_statistics::{
    MAX_SYSTEMS, Observation, SEED, Study, System, WarningCode, agreement, all_pairs, compare, correlations,
    mean, overview,
};
use sumlens_tables::Table;

use self::report::Report;
use self::rows::Rows;
use crate::messages::say;
use crate::{input, output};

pub const HELP: &str = "Examples:
  sumlens compare scores.csv --columns baseline ours
  sumlens compare batch.csv --score rouge2.f --human relevance";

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
    /// Of more than two systems, the two to give every test for
    #[arg(long, num_args = 2, value_name = "SYSTEM", action = clap::ArgAction::Set)]
    pair: Vec<String>,
    /// Say that the lower score is ahead; implied for js.* and recognition.* columns
    #[arg(long)]
    lower_is_better: bool,
    /// For the bootstrap and the permutation test
    #[arg(long, default_value_t = SEED)]
    seed: u64,
    #[command(flatten)]
    reading: input::TableOptions,
}

impl Compare {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut out = output::standard()?;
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
        // Faults in the table must be seen even where a script picks one number from the answer.
        let faults = [WarningCode::SkippedRows, WarningCode::SimilarNames];
        for warning in report.warnings.iter().filter(|warning| faults.contains(&warning.code)) {
            say!("sumlens: {}", warning.message);
        }
        report.skipped = rows.skipped();
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
        // Also on standard error, since it is hard to find in one long line of JSON.
        if out.is_terminal() {
            say!("\n{}", report.conclusion);
        }
        Ok(())
    }

    fn wide(&self, table: &Table, rows: &mut Rows) -> anyhow::Result<Report> {
        ensure!(self.columns.len() <= MAX_SYSTEMS, "at most {MAX_SYSTEMS} columns can be compared");
        let mut systems: Vec<System> = Vec::new();
        for name in &self.columns {
            let column = input::column(table, name)?;
            let name = table.columns[column].trim();
            ensure!(systems.iter().all(|it| it.name != name), "the column “{name}” is named twice");
            systems.push(System::new(name, rows.numbers(column)?));
        }
        let is_lower = systems.iter().all(|system| is_lower_better(&system.name));
        let chosen = self.chosen_pair(&systems)?;
        let mut report = Report::new(self.seed);
        report.put_systems(&systems, systems.iter().map(|system| mean(&system.present(), self.seed)));
        self.test(&systems, chosen, "this measure", is_lower, &mut report)?;
        if let Some((a, b)) = chosen {
            let (a, b) = systems[a].shared_with(&systems[b]);
            report.put_correlations("", correlations(&a, &b));
        }
        Ok(report)
    }

    fn long(&self, table: &Table, rows: &mut Rows, score: &str) -> anyhow::Result<Report> {
        let mut report = Report::new(self.seed);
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
        let chosen = self.chosen_pair(&study.systems)?;
        report.warnings.clone_from(&study.warnings);
        report.put_systems(&study.systems, study.means(self.seed));

        match &study.systems[..] {
            [_] if self.pair.is_empty() => {
                report.omit_tests("needs two systems; name their column with --system");
                report.conclusion = "There is one system, so nothing is compared.".into();
            }
            systems => self.test(systems, chosen, measure, is_lower_better(measure), &mut report)?,
        }
        if human.is_some() {
            report.put_agreement(agreement(&study.judged));
        }
        report.put_anova(study.anova());
        Ok(report)
    }

    /// The two systems that get every test.
    fn chosen_pair(&self, systems: &[System]) -> anyhow::Result<Option<(usize, usize)>> {
        Ok(match &self.pair[..] {
            [a, b] => Some((place_of(systems, a)?, place_of(systems, b)?)),
            _ => (systems.len() == 2).then_some((0, 1)),
        })
    }

    /// Reports every pair, and the chosen one in full.
    fn test(
        &self,
        systems: &[System],
        chosen: Option<(usize, usize)>,
        measure: &str,
        is_lower: bool,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let pairs = all_pairs(systems, self.seed);
        report.put_pairs(&pairs, systems);
        if let Some((a, b)) = chosen {
            let lower_is_better = self.lower_is_better || is_lower;
            report.put_comparison(compare(systems, &pairs, a, b, measure, lower_is_better, self.seed)?);
        } else {
            let overview = overview(systems, &pairs, measure);
            report.conclusion = overview.conclusion;
            report.warnings.extend(overview.warnings);
            report.omit_tests("there are more than two systems; see \"pairs\", or choose two with --pair");
        }
        Ok(())
    }
}

/// By the metric's description. The column may have a system's name before the key, as in `lead js.bits`.
fn is_lower_better(column: &str) -> bool {
    let is_separator = |it: char| !it.is_alphanumeric() && !matches!(it, '.' | '_');
    // A system's name may be joined to the key by an underscore, which a key may also hold.
    let endings = |word: &str| -> Vec<String> {
        word.match_indices('_').map(|(at, _)| at + 1).chain([0]).map(|at| word[at..].into()).collect()
    };
    column.to_lowercase().split(is_separator).flat_map(endings).any(|key| Metric::is_lower_better(&key))
}

fn place_of(systems: &[System], name: &str) -> anyhow::Result<usize> {
    let names: Vec<&str> = systems.iter().map(|system| &*system.name).collect();
    let exact = names.iter().position(|&it| it == name);
    exact
        .or_else(|| names.iter().position(|it| it.to_lowercase() == name.trim().to_lowercase()))
        .with_context(|| format!("there is no system “{name}”; the systems are “{}”", names.join("”, “")))
}
