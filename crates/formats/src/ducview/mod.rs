//! DUCView's files: a pyramid (`.pyr`), and a pyramid with one annotated candidate (`.pan`).
//! `docs/formats.md` lists the quirks of real files that are allowed for.

mod guesses;
mod layout;
mod read;
mod write;
mod xml;

pub use read::{Opened, read};
pub use write::{Written, write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub enum Kind {
    Pyramid,
    Annotation,
}

impl Kind {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Pyramid => "pyr",
            Self::Annotation => "pan",
        }
    }
}

/// Why a file cannot be opened, or a document saved. The message is a whole sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("Line {line}: {problem}.")]
    Malformed { line: usize, problem: String },
    #[error("It has more references than the limit of {}.", sumlens_engine::limits::MAX_REFERENCES)]
    TooManyReferences,
    #[error("Its {0} pass the limit of {1}.")]
    TooLarge(&'static str, &'static str),
    #[error("Key ideas have no reference text for DUCView to point at. Save a Sumlens file instead.")]
    KeyIdeas,
    #[error("The pyramid {0}.")]
    Undefined(String),
    #[error(transparent)]
    Refused(#[from] sumlens_engine::Error),
}

/// Opens an XML processing instruction, which other programs pass over, with the texts' language in JSON's spelling.
const LANGUAGE: &str = "<?sumlens language=";
/// Joins the labels of a contributor's parts.
const GAP: &str = "...";
/// The `uid` of what matches no unit.
const UNMATCHED: &str = "0";
