//! Lets a slow run be stopped and resumed.
//!
//! The file's first line is a digest of all that the results depend on. Each further line is one finished step,
//! appended at once, so the process may end at any moment and needs no signal handler.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sumlens_batch::{Batch, Review, saved};
use sumlens_engine::Answer;

use crate::messages::say;
use crate::output::Output;

#[derive(Serialize, Deserialize)]
pub enum Step {
    Scored(Result<Answer, String>),
    /// With the row's problem, if it has one.
    Reviewed(Option<Review>, Option<String>),
}

/// The default keeps nothing.
#[derive(Default)]
pub struct Checkpoint(Option<(PathBuf, File)>);

/// The checkpoint's place beside `output`, claimed as any output is.
pub fn claim(output: &Path) -> anyhow::Result<PathBuf> {
    let path = output.with_added_extension("checkpoint");
    let is_file = Output::new("the checkpoint", &path)?.is_file();
    ensure!(is_file, "the checkpoint {} is not a regular file", path.display());
    Ok(path)
}

impl Checkpoint {
    /// Gives the batch the steps of an earlier run with the same inputs.
    pub fn resume(path: PathBuf, batch: &mut Batch) -> anyhow::Result<Self> {
        let file = open(&path, batch).with_context(|| format!("cannot write {}", path.display()))?;
        Ok(Self(Some((path, file))))
    }

    pub fn record(&mut self, step: impl FnOnce() -> Step) -> anyhow::Result<()> {
        let Some((path, file)) = &mut self.0 else { return Ok(()) };
        let line = serde_json::to_string(&step())? + "\n";
        file.write_all(line.as_bytes()).with_context(|| format!("cannot write {}", path.display()))
    }

    pub fn remove(self) -> anyhow::Result<()> {
        let Some((path, file)) = self.0 else { return Ok(()) };
        drop(file);
        fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))
    }
}

fn open(path: &Path, batch: &mut Batch) -> io::Result<File> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    if let Err(fs::TryLockError::WouldBlock) = file.try_lock() {
        return Err(io::Error::other("another run is using it"));
    }
    let (heading, length) = (digest(batch), file.metadata()?.len());
    let mut lines = BufReader::new(&file).split(b'\n');
    let first = lines.next().transpose()?.unwrap_or_default();
    if length > 0 && (first.len() != heading.len() || !first.iter().all(u8::is_ascii_hexdigit)) {
        return Err(io::Error::other("it is not a checkpoint; move it away, or choose another --output"));
    }
    if first != heading.as_bytes() || first.len() as u64 == length {
        if length > 0 {
            say!("sumlens: {} is of other inputs or settings, so the run starts afresh", path.display());
        }
        file.set_len(0)?;
        file.write_all(format!("{heading}\n").as_bytes())?;
        return Ok(file);
    }
    let mut kept = heading.len() as u64 + 1;
    for line in lines {
        let line = line?;
        let end = kept + line.len() as u64 + 1;
        // The last line may have been cut short.
        match serde_json::from_slice(&line) {
            Ok(step) if end <= length => replay(step, batch),
            _ => break,
        }
        kept = end;
    }
    file.set_len(kept)?;
    say!("sumlens: resuming with {} of {} summaries scored", batch.scores.len(), batch.count());
    Ok(file)
}

fn replay(step: Step, batch: &mut Batch) {
    match step {
        Step::Scored(outcome) if batch.scores.len() < batch.count() => batch.scores.push(outcome),
        Step::Scored(_) => {}
        Step::Reviewed(review, problem) => batch.restore_review(review, problem),
    }
}

fn digest(batch: &Batch) -> String {
    let program = format!(
        "{} {} {}",
        env!("CARGO_PKG_VERSION"),
        cfg!(feature = "language"),
        batch.models().select(true, batch.items.plan().entailment).unwrap_or_default().signature()
    );
    let inputs = Sha256::new().chain_update(saved::write_table(batch));
    format!("{:x}", inputs.chain_update(saved::write_work(batch, &program)).finalize())
}
