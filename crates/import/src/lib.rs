//! The text of a document, with a blank line between paragraphs. A line ends within one only where its writer ended it.

mod imported;
#[cfg(feature = "readers")]
mod readers;

pub use imported::Imported;
#[cfg(feature = "readers")]
pub use readers::{Error, convert, open, read};

/// Kinds that are read, and kinds that people take for documents, which are refused by name.
const EXTENSIONS: &str =
    "docx docm dotx odt ott rtf pdf md markdown html htm xhtml doc pages gdoc pptx fodt mht mhtml";

/// Whether a file's text must be taken out of it, by its name or by how its content starts.
pub fn is_document(name: &str, start: &[u8]) -> bool {
    EXTENSIONS.split(' ').any(|it| it == extension(name))
        || start.starts_with(b"%PDF-")
        || start.starts_with(b"{\\rtf")
}

/// Whether it is a document or a Parquet table, which the reader of tables cannot take as it is.
pub fn is_convertible(name: &str, start: &[u8]) -> bool {
    is_document(name, start) || is_parquet(name, start)
}

fn is_parquet(name: &str, start: &[u8]) -> bool {
    extension(name) == "parquet" || start.starts_with(b"PAR1\x15")
}

/// In lower case, or empty.
fn extension(name: &str) -> String {
    name.rsplit_once('.').map(|(_, end)| end.to_ascii_lowercase()).unwrap_or_default()
}
