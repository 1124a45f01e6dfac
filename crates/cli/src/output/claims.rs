//! Keeps an output from being an input or another output.
//!
//! A subcommand claims its outputs before it reads anything, and [`crate::input`] checks whatever it opens against
//! them. Only regular files count: a terminal, a pipe or /dev/null holds nothing that could be lost.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use anyhow::bail;
use same_file::Handle;

/// Each with the words that name it to the user.
static CLAIMED: Mutex<Vec<(Identity, String)>> = Mutex::new(Vec::new());

/// What is the same for every name of a file. The default equals nothing.
#[derive(Default)]
pub struct Identity {
    /// Without links. It is all there is of a file that does not exist yet.
    path: Option<PathBuf>,
    handle: Option<Handle>,
}

impl Identity {
    pub fn of_path(path: &Path) -> Self {
        // Opening a FIFO would wait for its other end.
        match path.is_file() {
            true => Self { path: path.canonicalize().ok(), handle: Handle::from_path(path).ok() },
            false => Self::default(),
        }
    }

    /// `path` must be without links.
    pub fn of_new_file(path: &Path) -> Self {
        let ignores_case = cfg!(any(windows, target_os = "macos"));
        let path = if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path.into() };
        Self { path: Some(path), handle: None }
    }

    pub fn of_stream(handle: io::Result<Handle>) -> Self {
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
        Self { path: None, handle: handle.ok().filter(is_file) }
    }

    pub fn is(&self, other: &Self) -> bool {
        self.path.is_some() && self.path == other.path || self.handle.is_some() && self.handle == other.handle
    }
}

pub fn claim(file: Identity, name: String) -> anyhow::Result<()> {
    let mut claimed = claimed();
    if let Some((_, other)) = claimed.iter().find(|(it, _)| it.is(&file)) {
        bail!("{other} and {name} are the same file; give each output its own");
    }
    claimed.push((file, name));
    Ok(())
}

/// `None` is standard input.
pub fn check_input(path: Option<&Path>) -> anyhow::Result<()> {
    let (file, name) = match path {
        Some(path) => (Identity::of_path(path), format!("the input {}", path.display())),
        None => (Identity::of_stream(Handle::stdin()), "standard input".into()),
    };
    match claimed().iter().find(|(it, _)| it.is(&file)) {
        Some((_, output)) => bail!("{output} and {name} are the same file; write the results to another"),
        None => Ok(()),
    }
}

fn claimed() -> MutexGuard<'static, Vec<(Identity, String)>> {
    CLAIMED.lock().expect("nothing panics while it holds the lock")
}
