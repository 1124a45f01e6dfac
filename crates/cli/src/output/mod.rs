//! Writes what the user asked for, and destroys nothing else.

mod claims;
mod replace;
mod table;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

pub use self::claims::check_input;
use self::claims::{Identity, claim};
pub use self::table::TableOutput;

/// A place that is known to be writable, and to be no other output. Make each before reading any input.
pub struct Output {
    /// As the user wrote it.
    name: String,
    target: Target,
}

enum Target {
    Standard,
    /// A device, a FIFO or a descriptor such as /dev/stdout, which cannot be replaced.
    Stream(PathBuf),
    /// A regular file or none yet, by its path without links.
    File(PathBuf),
}

/// Claims standard output, for results that are written as they come.
pub fn standard() -> anyhow::Result<io::Stdout> {
    claim(Identity::of_stream(Handle::stdout()), "standard output".into())?;
    Ok(io::stdout())
}

impl Output {
    pub fn standard() -> anyhow::Result<Self> {
        standard().map(|_| Self { name: "standard output".into(), target: Target::Standard })
    }

    /// `role` names it in messages, as its flag does.
    pub fn new(role: &str, path: &Path) -> anyhow::Result<Self> {
        let name = path.display().to_string();
        let target = target(path).with_context(|| format!("cannot write {name}"))?;
        let identity = match &target {
            Target::File(path) if !path.exists() => Identity::of_new_file(path),
            _ => Identity::of_path(path),
        };
        let has_messages = identity.is(&Identity::of_stream(Handle::stderr()));
        let output = Self { name, target };
        ensure!(
            !has_messages || !output.is_file(),
            "{role} {} and standard error are the same file; give each its own",
            output.name
        );
        claim(identity, format!("{role} {}", output.name))?;
        Ok(output)
    }

    pub fn is_file(&self) -> bool {
        matches!(self.target, Target::File(_))
    }

    /// A reader that has seen enough, as `head` has, is no failure.
    pub fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        let written = match &self.target {
            Target::Standard => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
            Target::Stream(path) => {
                File::options().append(true).open(path).and_then(|mut it| it.write_all(bytes))
            }
            Target::File(path) => replace::write(path, bytes),
        };
        match written {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            _ => written.with_context(|| format!("cannot write {}", self.name)),
        }
    }
}

/// The error names every output that failed.
pub fn all_written(outcomes: impl IntoIterator<Item = anyhow::Result<()>>) -> anyhow::Result<()> {
    let failures: Vec<_> = outcomes.into_iter().filter_map(|it| Some(format!("{:#}", it.err()?))).collect();
    ensure!(failures.is_empty(), "{}", failures.join("; "));
    Ok(())
}

/// Follows links one at a time, since the last may lead to a file that does not exist yet, and /dev/stdout leads to
/// whatever the shell has opened.
fn target(given: &Path) -> anyhow::Result<Target> {
    let is_folder = given.is_dir() || given.to_string_lossy().ends_with(path::is_separator);
    ensure!(!is_folder, "it is a folder");
    match fs::metadata(given) {
        Ok(found) if !found.is_file() => return Ok(Target::Stream(given.into())),
        // Such as a loop of links.
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
        _ => {}
    }
    let (descriptors, mut path) = (fs::canonicalize("/dev/fd").ok(), path::absolute(given)?);
    loop {
        let (folder, name) = path.parent().zip(path.file_name()).context("it names no file")?;
        let folder =
            folder.canonicalize().with_context(|| format!("there is no folder {}", folder.display()))?;
        if descriptors.as_ref() == Some(&folder) {
            ensure!(path.exists(), "that descriptor is not open");
            return Ok(Target::Stream(path));
        }
        path = folder.join(name);
        match fs::read_link(&path) {
            Ok(next) => path = folder.join(next),
            Err(_) => return replace::check(&path).map(|()| Target::File(path)),
        }
    }
}
