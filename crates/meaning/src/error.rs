use std::io;
use std::path::PathBuf;

/// Why the model cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("the model's file {} is missing", .0.display())]
    Missing(PathBuf),
    #[error("the model's file {} cannot be read: {}", .0.display(), .1)]
    Unreadable(PathBuf, io::Error),
    #[error("{0} is damaged, or belongs to another model: its checksum is not the expected one")]
    Damaged(&'static str),
    #[error("the model failed to run: {0}")]
    Failed(String),
}

impl Error {
    pub(crate) fn failed(cause: impl ToString) -> Self {
        Self::Failed(cause.to_string())
    }

    pub(crate) fn lacks(part: &str) -> Self {
        Self::Failed(format!("it lacks {part}"))
    }
}
