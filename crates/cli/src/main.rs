//! The `sumlens` command.

mod files;
mod input;
mod pyramid;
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
}

const SCORE_HELP: &str = r#"Examples:
  sumlens score --source article.txt --reference a.txt b.txt --candidate mine.txt
  echo '{"candidate": "the cat", "references": ["the cat sat"]}' | sumlens score

A bad line is answered with {"line": 7, "error": "…"}, and the exit status is then 1."#;

#[derive(Args)]
struct Score {
    /// A JSON Lines file of requests; standard input if absent or "-"
    file: Option<PathBuf>,
    #[command(flatten)]
    files: files::Files,
}

fn main() -> ExitCode {
    let bad_lines = match Cli::parse().command {
        Command::Score(score) if score.files.candidate.is_empty() => {
            stream::answer_all(score.file.as_deref())
        }
        Command::Score(score) => score.files.score().map(|()| 0),
        Command::Pyramid(pyramid) => pyramid.score().map(|()| 0),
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
