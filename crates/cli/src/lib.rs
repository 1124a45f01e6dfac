//! The `sumlens` command, and the parts of it that the Python package shares.

// These macros panic on a closed pipe. Use `output` and `messages::say`.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod agree;
mod batch;
pub mod check;
mod collect;
pub mod compare;
mod folders;
mod grade;
mod input;
mod language;
mod messages;
pub mod models;
mod output;
mod pyramid;
mod replicate;
mod score;
mod settings;
pub mod stream;
mod text;

use std::ffi::OsString;
use std::io;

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

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    Done = 0,
    BadRows = 1,
    /// The command could not go on.
    Stopped = 2,
    /// A system did not pass the gate of `compare`.
    Rejected = 3,
}

/// The first argument is the program's name. Wrong usage and `--help` end the process.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> Status {
    let done = |()| Status::Done;
    let outcome = match Cli::parse_from(arguments).command {
        Command::Score(score) => score.run(),
        Command::Check(check) => check.run(),
        Command::Pyramid(pyramid) => pyramid.run().map(done),
        Command::Batch(batch) => batch.run(),
        Command::Compare(compare) => compare.run(),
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
            return Status::Done;
        }
        say!("sumlens: {error:#}");
        Status::Stopped
    })
}
