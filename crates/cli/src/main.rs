//! The `sumlens` command.

mod batch;
mod compare;
mod compare_report;
mod compare_rows;
mod files;
mod folders;
mod grade;
mod grade_report;
mod input;
mod language;
mod meaning;
mod output;
mod pyramid;
mod replicate;
mod replicate_data;
mod replicate_figures;
mod settings;
mod stream;
mod table;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

/// Scores summaries: ROUGE, BLEU, pyramid, summary accuracy, Jensen-Shannon divergence and the
/// measures for extracts and speech.
#[derive(Parser)]
#[command(name = "sumlens", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Scores plain text files, or answers JSON requests, one a line, in order
    #[command(after_help = SCORE_HELP)]
    Score(Score),
    /// Prints the pyramid scores of a DUCView annotation, as a JSON answer
    Pyramid(pyramid::Pyramid),
    /// Scores a class or a corpus, and writes its table with the results beside it
    #[command(after_help = batch::HELP)]
    Batch(batch::BatchCommand),
    /// Tests whether systems' scores differ, and correlates a score with people's, from a table
    Compare(compare::Compare),
    /// Learns from a teacher's grades, and suggests grades for a table of summaries
    #[command(after_help = grade::HELP)]
    Grade(grade::Grade),
    /// Repeats the experiments of the paper behind `grade --method paper`, and prints their tables
    Replicate(replicate::Replicate),
}

const SCORE_HELP: &str = r#"Examples:
  sumlens score --source article.txt --reference a.txt b.txt --candidate mine.txt
  echo '{"candidate": "the cat", "references": ["the cat sat"]}' | sumlens score

A bad line is answered with {"line": 7, "error": "…"}, and the exit status is then 1."#;

#[derive(Args)]
#[command(mut_group("SettingsOptions", |group| group.conflicts_with("file").requires("candidate")))]
struct Score {
    /// A JSON Lines file of requests; standard input if absent or "-"
    file: Option<PathBuf>,
    #[command(flatten)]
    files: files::Files,
    #[command(flatten)]
    settings: settings::SettingsOptions,
}

fn main() -> ExitCode {
    let bad_lines = match Cli::parse().command {
        Command::Score(score) if score.files.candidate.is_empty() => {
            stream::answer_all(score.file.as_deref())
        }
        Command::Score(score) => score.files.score(&score.settings).map(|()| 0),
        Command::Pyramid(pyramid) => pyramid.score().map(|()| 0),
        Command::Replicate(replicate) => replicate.run().map(|()| 0),
        Command::Batch(batch) => match batch.run() {
            // It has listed them itself.
            Ok(1..) => return ExitCode::FAILURE,
            outcome => outcome,
        },
        Command::Compare(compare) => compare.run().map(|()| 0),
        Command::Grade(grade) => grade.run().map(|()| 0),
    };
    match bad_lines {
        Ok(0) => ExitCode::SUCCESS,
        Ok(bad_lines) => {
            eprintln!(
                "sumlens: {bad_lines} of the lines could not be scored; each has an \"error\" in the output"
            );
            ExitCode::FAILURE
        }
        // The reader has seen enough, as in `sumlens score | head`.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("sumlens: {error:#}");
            ExitCode::from(2)
        }
    }
}
