//! The `sumlens` command.

// These macros panic on a closed pipe. Use `output` and `messages::say`.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod agree;
mod batch;
mod check;
mod collect;
mod compare;
mod folders;
mod grade;
mod input;
mod language;
mod messages;
mod models;
mod output;
mod pyramid;
mod replicate;
mod score;
mod settings;
mod stream;
mod text;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::messages::say;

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
    /// Scores documents, or answers JSON requests, one a line, in order
    #[command(after_help = score::HELP)]
    Score(score::Score),
    /// Gives a student's feedback on each summary, for JSON requests, one a line
    #[command(after_help = check::HELP)]
    Check(check::Check),
    /// Prints the pyramid scores of a DUCView annotation, as a JSON answer
    Pyramid(pyramid::Pyramid),
    /// Scores a class or a corpus, and writes its table with the results beside it
    #[command(after_help = batch::HELP)]
    Batch(batch::BatchCommand),
    /// Tests whether systems' scores differ, and correlates a score with people's, from a table
    #[command(after_help = compare::HELP)]
    Compare(compare::Compare),
    /// Learns from a teacher's grades, and suggests grades for a table of summaries
    #[command(after_help = grade::HELP)]
    Grade(grade::Grade),
    /// Collects a folder of hand-ins into tables
    Collect(collect::Collect),
    /// Measures how far judges agree, from a table with a row for each item and a column for each judge
    Agree(agree::Agree),
    /// Prints the text that is read from a document
    Text(text::TextCommand),
    /// Fetches the models behind --meaning and --entailment
    #[command(subcommand)]
    Model(models::ModelCommand),
    /// Repeats the experiments of the paper behind `grade --method paper`, and prints their tables
    Replicate(replicate::Replicate),
}

/// The exit status is 1 if some rows could not be scored, and 2 if the command could not go on.
fn main() -> ExitCode {
    let done = |()| ExitCode::SUCCESS;
    let outcome = match Cli::parse().command {
        Command::Score(score) => score.run(),
        Command::Check(check) => check.run(),
        Command::Pyramid(pyramid) => pyramid.run().map(done),
        Command::Batch(batch) => batch.run(),
        Command::Compare(compare) => compare.run().map(done),
        Command::Grade(grade) => grade.run().map(done),
        Command::Collect(collect) => collect.run(),
        Command::Agree(agree) => agree.run().map(done),
        Command::Text(text) => text.run().map(done),
        Command::Model(model) => model.run().map(done),
        Command::Replicate(replicate) => replicate.run().map(done),
    };
    outcome.unwrap_or_else(|error| {
        // The reader has seen enough, as in `sumlens score | head`.
        if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        say!("sumlens: {error:#}");
        ExitCode::from(2)
    })
}
