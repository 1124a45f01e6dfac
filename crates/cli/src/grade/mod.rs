//! Trains a grader on a teacher's grades, and suggests grades for a table.

mod report;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail, ensure};
use clap::{ArgGroup, Args, ValueEnum};
use sumlens_engine::Input;
use sumlens_engine::limits::{MAX_FILE_BYTES, grouped};
use sumlens_ensemble::MAX_EXAMPLES;
use sumlens_grading::{Error, Grader, Method, Scale, Suggestion, Summary, question, train};
use sumlens_tables::{Cell, Guess, Role, Row, Table};

use self::report::{list_rows, print_report};
use crate::input;
use crate::language::Layer;
use crate::messages::say;
use crate::output::{Output, TableOutput, all_written};

pub const HELP: &str = "Examples:
  sumlens grade --source text.txt --train graded.csv class.xlsx --output suggested.xlsx
  sumlens grade --source text.txt --train graded.csv --scale fail,pass,merit --save grader.json
  sumlens grade --grader grader.json class.csv

The cross-validated error goes to standard error. A bad row stays, with its cause under \"caution\".";

#[derive(Args)]
#[command(group(ArgGroup::new("work").required(true).multiple(true).args(["table", "save"])))]
pub struct Grade {
    /// The summaries to grade: a table, a document for each, or a folder of those
    table: Vec<PathBuf>,
    /// The text that was summarised
    #[arg(short, long, value_name = "FILE", required_unless_present = "grader")]
    source: Option<PathBuf>,
    /// A table of summaries with the teacher's grades; rows without a grade are left aside
    #[arg(short, long, value_name = "TABLE", required_unless_present = "grader")]
    train: Option<PathBuf>,
    #[arg(long, value_enum, default_value = "default")]
    method: MethodName,
    /// The grades from lowest to highest, as in fail,pass,merit, or a range, as in 1-9
    #[arg(long, value_name = "GRADES", allow_hyphen_values = true)]
    scale: Option<String>,
    /// The column of summaries, if it is not "summary"
    #[arg(long, value_name = "NAME")]
    summary_column: Option<String>,
    /// The column of grades, if it is not "grade"
    #[arg(long, value_name = "NAME")]
    grade_column: Option<String>,
    /// Save the trained grader, which holds no student's text
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Use a saved grader instead of training one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["source", "train", "method", "scale", "grade_column", "save"])]
    grader: Option<PathBuf>,
    /// Write a .csv, .tsv, .xlsx or .jsonl file instead of CSV on standard output
    #[arg(short, long, value_name = "FILE", requires = "table")]
    output: Option<PathBuf>,
    #[command(flatten)]
    reading: input::TableOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    /// Starts from the built-in estimate
    Default,
    /// The ensemble of Aguirre and others, which needs hundreds of grades
    Paper,
}

impl Grade {
    pub fn run(&self) -> anyhow::Result<()> {
        let saved = self.save.as_ref().map(|path| Output::new("--save", path)).transpose()?;
        // Read first, so that a mistake in it does not wait for the training.
        let to_grade = self.table.first().map(|path| {
            let output = TableOutput::new(self.output.as_deref())?;
            let table = self.reading.read(&self.table, &Vec::from_iter(self.source.as_deref()))?;
            output.check(&table)?;
            anyhow::Ok((summary_column(&table, self.summary_column.as_deref(), path)?, table, output))
        });
        let to_grade = to_grade.transpose()?;
        let mut layer = Layer::default();
        let grader = self.grader(&mut layer)?;
        print_report(&grader);
        // One output that fails does not cost the other.
        let saved = saved.map(|output| output.write(grader.write().as_bytes()));
        let graded = to_grade.map(|(column, mut table, output)| {
            add_suggestions(&mut table, column, &grader, &mut layer)?;
            output.write(table)
        });
        all_written(saved.into_iter().chain(graded))
    }

    fn grader(&self, layer: &mut Layer) -> anyhow::Result<Grader> {
        match (&self.grader, &self.source, &self.train) {
            (Some(path), ..) => Grader::read(&input::read_text(path, MAX_FILE_BYTES)?)
                .map_err(|error| anyhow!("{} {error}", path.display())),
            (_, Some(source), Some(table)) => self.trained(
                &input::read_joined(std::slice::from_ref(source), Input::Source.max_bytes())?.into(),
                table,
                layer,
            ),
            _ => bail!("give --source and --train, or --grader"),
        }
    }

    fn trained(&self, source: &Arc<str>, path: &Path, layer: &mut Layer) -> anyhow::Result<Grader> {
        let table = input::TableOptions::default().read(&[path.into()], &[])?;
        let texts = summary_column(&table, self.summary_column.as_deref(), path)?;
        let grades = find_column(&table, self.grade_column.as_deref(), "grade", Role::Grade, path)?;
        // A faulty row's cells may stand under the wrong names.
        let fault = |row: &Row| row.fault_in(|at| at == texts || at == grades).map(String::from);
        list_rows(
            "is not learned from",
            table.rows.iter().filter_map(|row| Some((row.number, fault(row)?))).collect(),
        );
        let rows: Vec<_> =
            table.rows.iter().filter(|it| fault(it).is_none() && !it.cells[grades].is_blank()).collect();
        let given: Vec<_> = rows.iter().map(|it| it.cells[grades].text()).collect();
        let method = match self.method {
            MethodName::Default => Method::Default,
            MethodName::Paper => Method::Paper,
        };
        self.check_grades(&given.iter().map(|it| &**it).collect::<Vec<_>>(), method)?;
        let summaries = rows
            .iter()
            .zip(given)
            .map(|(row, grade)| Summary::new(row.cells[texts].prose(), Some(grade.into())));
        let summaries = analysed(summaries.collect(), method, source, layer)?;
        let trained = train(method, source, &summaries, self.scale.as_deref(), &mut |_| ())?;
        let passed_over = trained.passed_over.into_iter().map(|(at, cause)| (rows[at].number, cause));
        list_rows("is not learned from", passed_over.collect());
        Ok(trained.grader)
    }

    /// Training would refuse them too, but only after every summary had been analysed.
    fn check_grades(&self, grades: &[&str], method: Method) -> anyhow::Result<()> {
        let scale = Scale::read(grades, self.scale.as_deref()).map_err(|error| match error {
            Error::UnreadableScale(_) => anyhow!("{error} The flag for that is --scale."),
            _ => error.into(),
        })?;
        let count = grades.iter().filter(|grade| scale.value(grade).is_ok()).count();
        ensure!(
            method != Method::Paper || count <= MAX_EXAMPLES,
            "there are {} grades; the paper's method learns from at most {}",
            grouped(count),
            grouped(MAX_EXAMPLES)
        );
        Ok(())
    }
}

fn summary_column(table: &Table, named: Option<&str>, path: &Path) -> anyhow::Result<usize> {
    find_column(table, named, "summary", Role::Candidate, path)
}

/// The one that the user named, or else the one of the usual name, or else the only one that has the role.
fn find_column(
    table: &Table,
    named: Option<&str>,
    usual: &str,
    role: Role,
    path: &Path,
) -> anyhow::Result<usize> {
    if let Some(name) = named {
        return input::column(table, name).with_context(|| path.display().to_string());
    }
    if let Some(column) = table.column(usual) {
        return Ok(column);
    }
    let roles = Guess::of(table, true).roles;
    let having = |role| (0..roles.len()).filter(|&at| roles[at] == role).collect::<Vec<_>>();
    let found =
        if role == Role::Grade && !roles.contains(&role) { having(Role::Human) } else { having(role) };
    let [column] = found[..] else {
        let (path, columns) = (path.display(), table.columns.join("”, “"));
        bail!("{path} has no column “{usual}”; name one of “{columns}” with --{usual}-column")
    };
    say!("sumlens: {}: taking “{}” for the {usual}", path.display(), table.columns[column]);
    Ok(column)
}

fn analysed(
    mut summaries: Vec<Summary>,
    method: Method,
    source: &Arc<str>,
    layer: &mut Layer,
) -> anyhow::Result<Vec<Summary>> {
    let asked =
        summaries.iter_mut().filter_map(|it| Some((question(method, it.text.clone(), source.clone())?, it)));
    let (questions, asked): (Vec<_>, Vec<_>) = asked.unzip();
    if !questions.is_empty() {
        asked.into_iter().zip(layer.analyse(&questions)?).for_each(|(it, found)| it.analysis = Some(found));
    }
    Ok(summaries)
}

fn add_suggestions(
    table: &mut Table,
    column: usize,
    grader: &Grader,
    layer: &mut Layer,
) -> anyhow::Result<()> {
    let summaries = table.rows.iter().map(|row| Summary::new(row.cells[column].prose(), None));
    let mut suggestions =
        grader.suggest(&analysed(summaries.collect(), grader.method(), grader.source(), layer)?);
    let (mut faults, mut cautions) = (Vec::new(), Vec::new());
    for (row, suggestion) in table.rows.iter().zip(&mut suggestions) {
        let fault =
            row.fault_in(|at| at == column).map(String::from).or_else(|| suggestion.is_none().then(too_long));
        // What could not be read must not earn the grade of an empty summary.
        suggestion.take_if(|_| fault.is_some());
        faults.extend(fault.clone().map(|fault| (row.number, fault)));
        cautions.push(fault.or_else(|| suggestion.as_ref()?.caution.clone()));
    }
    let cautioned = cautions.iter().flatten().count();
    let predicted = table.add_column("predicted", suggestions.iter().map(|it| it.as_ref().map(cell).into()));
    let caution = table.add_column("caution", cautions.into_iter().map(Cell::from));
    let (predicted, caution) = (&table.columns[predicted], &table.columns[caution]);
    say!(
        "The column “{predicted}” holds suggestions, not grades. Rows to read yourself, marked under “{caution}”: {cautioned} of {}.",
        table.rows.len()
    );
    list_rows("is bad", faults);
    Ok(())
}

fn too_long() -> String {
    let words = grouped(Input::Candidate.max_words());
    format!("The summary is past the limit of {words} words or 1 MB.")
}

/// A bare number is stored as one, so that a spreadsheet can add it up.
fn cell(suggestion: &Suggestion) -> Cell {
    match suggestion.grade.replace(',', ".") {
        digits if digits == suggestion.value.to_string() => Cell::Number(suggestion.value),
        digits if digits.parse() == Ok(suggestion.value) => Cell::Numeral(digits.into()),
        _ => suggestion.grade.as_str().into(),
    }
}
