//! Repeats the experiments of Aguirre, Morse and Fuentes on other data, and prints their tables.

mod data;
mod figures;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use sumlens_ensemble::{Baseline, BinaryClassifier, Config, Example, FinalClassifier, question, train};

use self::data::Folder;
use self::figures::{Figures, by_length, mean};
use crate::language::Layer;
use crate::output;

#[derive(Args)]
pub struct Replicate {
    /// Each holds source.txt, and train.csv and test.csv with the columns summary and grade
    #[arg(required = true, value_name = "FOLDER")]
    folders: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Length,
    Baseline(Baseline, Config),
    Ensemble(Config),
}

/// A table to print: each row is some labels and the method that gives its figures.
struct Table {
    title: &'static str,
    headings: &'static [&'static str],
    rows: Vec<(Vec<&'static str>, Method)>,
}

/// How one method did on one folder.
struct Outcome {
    test: Figures,
    /// The MAE within the training file.
    cross_validated: Option<f64>,
}

impl Replicate {
    pub fn run(&self) -> anyhow::Result<()> {
        let mut out = output::standard()?.lock();
        let folders: Vec<_> = self.folders.iter().map(|it| Folder::read(it)).collect::<Result<_, _>>()?;
        let examples = examples(&folders)?;
        let tables = [baselines(), configurations(), preprocessing()];
        let mut methods = vec![Method::Length];
        for (_, method) in tables.iter().flat_map(|table| &table.rows) {
            if !methods.contains(method) {
                methods.push(*method);
            }
        }
        let style = ProgressStyle::with_template("Training {wide_bar} {pos} of {len}")?;
        let bar = ProgressBar::new((methods.len() * folders.len()) as u64).with_style(style);
        let mut results = Vec::new();
        for method in methods {
            let outcomes = folders.iter().zip(&examples).map(|(folder, examples)| {
                bar.inc(1);
                method.run(folder, examples).with_context(|| folder.name.clone())
            });
            results.push((method, outcomes.collect::<anyhow::Result<Vec<_>>>()?));
        }
        bar.finish_and_clear();
        let outcomes = |method| &results.iter().find(|it| it.0 == method).expect("each was run").1[..];

        writeln!(
            out,
            "Figures are for test.csv, and means over the folders. CV is the MAE within train.csv."
        )?;
        for table in &tables {
            write_head(&mut out, table.title, table.headings)?;
            for (labels, method) in &table.rows {
                write_row(&mut out, labels, outcomes(*method))?;
            }
            let mut labels = vec![""; table.headings.len()];
            labels[0] = "Length alone";
            write_row(&mut out, &labels, outcomes(Method::Length))?;
        }
        write_head(&mut out, "Each folder", &["Folder", "Method"])?;
        for (index, folder) in folders.iter().enumerate() {
            let name = markdown(&folder.name);
            for (label, method) in
                [("Default", Method::Ensemble(Config::default())), ("Length alone", Method::Length)]
            {
                write_row(&mut out, &[&name, label], &outcomes(method)[index..=index])?;
            }
        }
        Ok(())
    }
}

/// For each folder, the training summaries and then the test ones. All methods share these analyses.
fn examples(folders: &[Folder]) -> anyhow::Result<Vec<Vec<Example>>> {
    let texts = |folder: &Folder| [&folder.train.texts[..], &folder.test.texts].concat().into_iter();
    let questions = folders.iter().flat_map(|it| texts(it).map(|text| question(text, it.source.clone())));
    let mut analyses = Layer::default().analyse(&questions.collect::<Vec<_>>())?.into_iter();
    let examples =
        |folder| texts(folder).zip(&mut analyses).map(|(text, it)| Example::new(text, &it)).collect();
    Ok(folders.iter().map(examples).collect())
}

impl Method {
    fn run(self, folder: &Folder, examples: &[Example]) -> anyhow::Result<Outcome> {
        let (source, grades) = (&*folder.source, &folder.train.grades);
        let (known, unknown) = examples.split_at(grades.len());
        let (guesses, cross_validated) = match self {
            Self::Length => (by_length(&folder.train, &folder.test), None),
            Self::Baseline(baseline, config) => {
                (baseline.grade(source, known, grades, &config, unknown)?, None)
            }
            Self::Ensemble(config) => {
                let (model, estimates) = train(source, known, grades, &config, &mut |_| ())?;
                (model.predict(source, unknown), Some(Figures::of(&estimates, grades).error))
            }
        };
        Ok(Outcome { test: Figures::of(&guesses, &folder.test.grades), cross_validated })
    }
}

fn bags() -> [(&'static str, Config); 2] {
    [("Words", false), ("Words and bigrams", true)].map(|(label, bigrams)| {
        let mut config = Config::default();
        config.bigrams = bigrams;
        (label, config)
    })
}

fn baselines() -> Table {
    let mut rows = Vec::new();
    for (name, baseline) in [
        ("FFNN", Baseline::Network),
        ("SVM regression", Baseline::SvmRegression),
        ("KNN", Baseline::Neighbours),
    ] {
        rows.extend(bags().map(|(bag, config)| (vec![name, bag], Method::Baseline(baseline, config))));
    }
    Table { title: "Baselines (the paper's Table 2)", headings: &["Classifier", "Bag"], rows }
}

fn configurations() -> Table {
    let mut rows = Vec::new();
    for (last_name, last) in [("FFNN", FinalClassifier::Network), ("KNN", FinalClassifier::Neighbours)] {
        for (name, binary) in [("MNB", BinaryClassifier::NaiveBayes), ("SVM", BinaryClassifier::Svm)] {
            for (bag, mut config) in bags() {
                (config.binary_classifier, config.final_classifier) = (binary, last);
                rows.push((vec![name, bag, last_name], Method::Ensemble(config)));
            }
        }
    }
    Table { title: "Configurations (the paper's Table 3)", headings: &["Binary", "Bag", "Final"], rows }
}

/// All steps, all but each, and none.
fn preprocessing() -> Table {
    let switches = [[true; 3], [false, true, true], [true, false, true], [true, true, false], [false; 3]];
    let rows = switches.map(|steps| {
        let mut config = Config::default();
        [config.spelling, config.pronouns, config.lesk] = steps;
        (steps.map(|is_on| if is_on { "on" } else { "off" }).into(), Method::Ensemble(config))
    });
    Table { title: "Preprocessing", headings: &["Spelling", "Pronouns", "Lesk"], rows: rows.into() }
}

fn write_head(out: &mut impl Write, title: &str, headings: &[&str]) -> io::Result<()> {
    writeln!(out, "\n### {title}\n\n| {} | MAE | Exact | Adjacent | CV |", headings.join(" | "))?;
    writeln!(out, "|{}--:|--:|--:|--:|", ":--|".repeat(headings.len()))
}

fn write_row(out: &mut impl Write, labels: &[&str], outcomes: &[Outcome]) -> io::Result<()> {
    let test = |figure: fn(Figures) -> f64| mean(outcomes.iter().map(|it| figure(it.test)));
    let (error, exact, adjacent) = (test(|it| it.error), test(|it| it.exact), test(|it| it.adjacent));
    let errors: Option<Vec<_>> = outcomes.iter().map(|it| it.cross_validated).collect();
    let within = errors.map_or(String::new(), |errors| format!("{:.3}", mean(errors.into_iter())));
    writeln!(out, "| {} | {error:.3} | {exact:.3} | {adjacent:.3} | {within} |", labels.join(" | "))
}

/// A name as the text of a cell.
fn markdown(name: &str) -> String {
    let escaped = |it: char| match it {
        _ if it.is_ascii_punctuation() && !"-.".contains(it) => format!("\\{it}"),
        _ if it.is_control() => " ".into(),
        _ => it.into(),
    };
    name.chars().map(escaped).collect()
}
