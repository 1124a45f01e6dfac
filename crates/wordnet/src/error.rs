use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    Empty,
    /// Such as a server's error page.
    NotAnAsset,
    Version(u8),
    Damaged,
    /// The folder given to the compiler is at fault.
    Folder(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the WordNet file is empty"),
            Self::NotAnAsset => f.write_str("this is not Sumlens's WordNet file"),
            Self::Version(found) => {
                write!(
                    f,
                    "the WordNet file is of version {found}, but this program reads version {}",
                    crate::asset::VERSION
                )
            }
            Self::Damaged => f.write_str("the WordNet file is damaged or cut short"),
            Self::Folder(problem) => write!(f, "cannot read the WordNet folder: {problem}"),
        }
    }
}

impl std::error::Error for Error {}
