//! Answers JSON Lines on every core, in order and in flat memory.
//!
//! A reader deals batches of lines to the scoring threads in turn, and the writer collects them in
//! the same turn. Bounded channels hold the reader back.

use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde_json::json;
use serde_json::value::RawValue;
use sumlens_engine::limits::MB;

use crate::messages::say;
use crate::{Status, input, output};

/// More than any request within the limits needs, even with every letter escaped.
const MAX_LINE_BYTES: usize = 200 * MB;
const READ_BUFFER_BYTES: usize = 1 << 17;
const MAX_BATCH_LINES: usize = 256;
const BATCHES_QUEUED: usize = 2;

/// What answers requests on one thread.
pub trait Answerer: Default {
    type Answer: Serialize;

    fn answer(&mut self, json: &str) -> anyhow::Result<Self::Answer>;
}

/// Whole lines of the input.
struct Batch {
    /// The number of its first line, from 1.
    first_line: usize,
    bytes: Vec<u8>,
    line_ends: Vec<usize>,
}

#[derive(Default)]
struct Answers {
    json: Vec<u8>,
    lines: usize,
    bad_lines: usize,
}

/// Writes an answer for each line that is not blank, and fails if any is an error.
pub fn answer_all<A: Answerer>(path: Option<&Path>) -> anyhow::Result<Status> {
    let mut out = output::standard()?.lock();
    if path.is_none() && io::stdin().is_terminal() {
        say!("sumlens: reading JSON requests from the keyboard; for other ways, add --help");
    }
    let lines = BufReader::with_capacity(READ_BUFFER_BYTES, as_lines(input::open(path)?)?);
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let (to_scorers, from_scorers): (Vec<_>, Vec<_>) = (0..threads).map(|_| spawn_scorer::<A>()).unzip();
    let reader = thread::spawn(move || deal(lines, &to_scorers));

    let progress = progress();
    let mut bad_lines = 0;
    for answers in from_scorers.iter().cycle().map_while(|scorer| scorer.recv().ok()) {
        out.write_all(&answers.json)?;
        bad_lines += answers.bad_lines;
        progress.inc(answers.lines as u64);
    }
    reader.join().expect("the reader does not panic").context("cannot read the requests")?;
    if bad_lines == 0 {
        return Ok(Status::Done);
    }
    say!("sumlens: {bad_lines} of the lines could not be scored; each has an \"error\" in the output");
    Ok(Status::BadRows)
}

/// Puts each request of a JSON array, or of indented JSON, on a line. Only such a file is held in memory.
fn as_lines(input: impl Read + Send + 'static) -> anyhow::Result<Box<dyn Read + Send>> {
    let mut input = BufReader::with_capacity(READ_BUFFER_BYTES, input);
    let start = input.fill_buf().context("cannot read the requests")?.trim_ascii_start();
    let is_array = start
        .strip_prefix(b"[")
        .is_some_and(|rest| matches!(rest.trim_ascii_start(), [] | [b'{' | b']', ..]));
    if !is_array && !start.starts_with(b"{\n") && !start.starts_with(b"{\r") {
        return Ok(Box::new(input));
    }
    let mut json = Vec::new();
    input.take(MAX_LINE_BYTES as u64 + 1).read_to_end(&mut json).context("cannot read the requests")?;
    anyhow::ensure!(
        json.len() <= MAX_LINE_BYTES,
        "past {} MB, the requests must be JSON Lines",
        MAX_LINE_BYTES / MB
    );
    let requests: Vec<&RawValue> = match is_array {
        true => serde_json::from_slice(&json),
        false => serde_json::Deserializer::from_slice(&json).into_iter().collect(),
    }
    .context("the requests are neither JSON Lines, with one on each line, nor a whole JSON array")?;
    let lines: String =
        requests.iter().map(|request| request.get().replace(['\n', '\r'], " ") + "\n").collect();
    Ok(Box::new(io::Cursor::new(lines)))
}

/// Shows on standard error if that is a terminal, unless the answers go there too.
fn progress() -> ProgressBar {
    if io::stdout().is_terminal() {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{spinner} {human_pos} lines scored in {elapsed}");
    ProgressBar::new_spinner().with_style(style.expect("the template is valid"))
}

fn spawn_scorer<A: Answerer>() -> (SyncSender<Batch>, Receiver<Answers>) {
    let (to_scorer, batches) = sync_channel(BATCHES_QUEUED);
    let (to_writer, answers) = sync_channel(BATCHES_QUEUED);
    thread::spawn(move || {
        let mut answerer = A::default();
        batches.iter().try_for_each(|batch| to_writer.send(answer_batch(&mut answerer, &batch)))
    });
    (to_scorer, answers)
}

fn deal(mut lines: BufReader<impl Read>, scorers: &[SyncSender<Batch>]) -> io::Result<()> {
    let mut first_line = 1;
    for scorer in scorers.iter().cycle() {
        let batch = read_batch(&mut lines, first_line)?;
        first_line += batch.line_ends.len();
        if batch.line_ends.is_empty() || scorer.send(batch).is_err() {
            break;
        }
    }
    Ok(())
}

/// Stops where the input pauses, so that a program which waits for each answer gets it.
fn read_batch(lines: &mut BufReader<impl Read>, first_line: usize) -> io::Result<Batch> {
    let mut batch = Batch { first_line, bytes: Vec::new(), line_ends: Vec::new() };
    loop {
        let length = lines.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut batch.bytes)?;
        if length == 0 {
            return Ok(batch);
        }
        if length > MAX_LINE_BYTES && !batch.bytes.ends_with(b"\n") {
            lines.skip_until(b'\n')?;
        }
        batch.line_ends.push(batch.bytes.len());
        if batch.line_ends.len() == MAX_BATCH_LINES || !lines.buffer().contains(&b'\n') {
            return Ok(batch);
        }
    }
}

fn answer_batch(answerer: &mut impl Answerer, batch: &Batch) -> Answers {
    let mut answers = Answers { lines: batch.line_ends.len(), ..Answers::default() };
    let mut start = 0;
    for (number, &end) in (batch.first_line..).zip(&batch.line_ends) {
        let line = &batch.bytes[std::mem::replace(&mut start, end)..end];
        if line.trim_ascii().is_empty() {
            continue;
        }
        let written = match answer_line(answerer, line) {
            Ok(answer) => serde_json::to_writer(&mut answers.json, &answer),
            Err(error) => {
                answers.bad_lines += 1;
                serde_json::to_writer(&mut answers.json, &json!({"line": number, "error": error.to_string()}))
            }
        };
        written.expect("an answer is plain data, written to memory");
        answers.json.push(b'\n');
    }
    answers
}

fn answer_line<A: Answerer>(answerer: &mut A, line: &[u8]) -> anyhow::Result<A::Answer> {
    anyhow::ensure!(
        line.len() <= MAX_LINE_BYTES,
        "the line is longer than the limit of {} MB",
        MAX_LINE_BYTES / MB
    );
    let line = str::from_utf8(line).context("the line is not UTF-8 text; save the file as UTF-8")?;
    answerer.answer(line.trim_ascii())
}
