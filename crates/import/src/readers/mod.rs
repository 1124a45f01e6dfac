//! Tells the kinds of file apart, by content first, since files are often misnamed.

mod html;
mod markdown;
mod office;
mod parquet;
mod pdf;
mod rtf;
mod whisper;

use std::panic::catch_unwind;

use crate::{Imported, extension, is_parquet};

/// How both an encrypted `.docx` and a `.doc` start.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// Viewers accept a PDF's signature anywhere in this many bytes.
const PDF_HEADER_BYTES: usize = 1024;
const MAX_UNPACKED_BYTES: u64 = 200_000_000;

/// Why a file gave no text. The message continues the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("is damaged, or is not the kind of file that its name says")]
    Damaged,
    #[error("is encrypted; save a copy without the password")]
    Encrypted,
    #[error("is encrypted, or in Word's old format; save it as .docx without a password")]
    Locked,
    #[error("has no text, so it is probably a scan; it needs text recognition (OCR) first")]
    Scanned,
    #[error(
        "has fonts that do not say which letters they show; export it again, or run text recognition (OCR)"
    )]
    UnknownFonts,
    /// A blank document.
    #[error("has no text")]
    Empty,
    #[error("is not plain UTF-8 text; save it as that")]
    Encoding,
    #[error("unpacks to more than the limit of 200 MB")]
    TooLarge,
    #[error("is packed with Brotli or LZO; write it with Snappy, Zstandard, gzip or LZ4")]
    RareCompression,
    #[error("has elements nested over {} deep; save it as plain text", html::MAX_DEPTH)]
    TooDeep,
    /// With its kind, such as "a picture".
    #[error("is {0}, which Sumlens cannot read as a text; give it a Word, PDF or plain text file")]
    Unsupported(&'static str),
}

/// The text alone of [`open`].
pub fn read(name: &str, bytes: &[u8]) -> Result<String, Error> {
    open(name, bytes).map(|imported| imported.text)
}

/// Reads a file of any kind. Plain text comes back as it is, even if it is empty.
///
/// A library may panic on a damaged file. Where panics abort, as in WebAssembly, call this where that can be survived.
pub fn open(name: &str, bytes: &[u8]) -> Result<Imported, Error> {
    catch_unwind(|| by_kind(name, bytes)).unwrap_or(Err(Error::Damaged))
}

/// Makes a [convertible](crate::is_convertible) file one that the reader of tables takes. Parquet becomes JSON Lines,
/// and a blank document is a blank answer like any other.
pub fn convert(name: &str, bytes: &[u8]) -> Result<Imported, Error> {
    match is_parquet(name, bytes) {
        true => {
            catch_unwind(|| parquet::json_lines(bytes)).unwrap_or(Err(Error::Damaged)).map(Imported::from)
        }
        false => {
            open(name, bytes).or_else(|error| (error == Error::Empty).then(Imported::default).ok_or(error))
        }
    }
}

fn by_kind(name: &str, bytes: &[u8]) -> Result<Imported, Error> {
    let extension = extension(name);
    let header = &bytes[..if extension == "pdf" { PDF_HEADER_BYTES } else { 5 }.min(bytes.len())];
    let mut imported = Imported::default();
    let paragraphs = match &*extension {
        _ if header.windows(5).any(|it| it == b"%PDF-") => {
            let paragraphs;
            (paragraphs, imported.unread_pages) = pdf::paragraphs(bytes)?;
            imported.is_inferred = true;
            paragraphs
        }
        _ if bytes.starts_with(b"{\\rtf") => rtf::paragraphs(bytes)?,
        "pages" => return Err(Error::Unsupported("an Apple Pages document")),
        "fodt" => return Err(Error::Unsupported("a flat OpenDocument file")),
        "mht" | "mhtml" => return Err(Error::Unsupported("a web archive")),
        "gdoc" => return Err(Error::Unsupported("a link to a Google document")),
        _ if bytes.starts_with(b"PK\x03\x04") => office::paragraphs(bytes)?,
        "xls" if bytes.starts_with(COMPOUND_FILE) => return Err(Error::Unsupported("a spreadsheet")),
        "ppt" if bytes.starts_with(COMPOUND_FILE) => return Err(Error::Unsupported("a presentation")),
        _ if bytes.starts_with(COMPOUND_FILE) => return Err(Error::Locked),
        "md" | "markdown" => markdown::paragraphs(&decoded(bytes)?)?,
        "html" | "htm" | "xhtml" => html::paragraphs(&decoded(bytes)?)?,
        _ if bytes.is_empty() => return Ok(imported),
        _ if crate::is_document(name, bytes) => return Err(named_kind(bytes).unwrap_or(Error::Damaged)),
        "json" => {
            let speech = whisper::transcript(&decoded(bytes)?);
            return speech.map(Imported::from).ok_or(Error::Unsupported("JSON that is no transcript"));
        }
        _ => return decoded(bytes).map(Imported::from),
    };
    let paragraphs: Vec<_> = paragraphs.iter().map(|it| tidy(it)).filter(|it| !it.is_empty()).collect();
    imported.text = paragraphs.join("\n\n");
    if imported.text.is_empty() { Err(Error::Empty) } else { Ok(imported) }
}

/// Single spaces within lines, and at most one blank line between them.
fn tidy(paragraph: &str) -> String {
    let mut lines: Vec<_> = paragraph
        .trim()
        .split('\n')
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n")
}

fn decoded(bytes: &[u8]) -> Result<String, Error> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(text.into()),
        _ => Err(named_kind(bytes).unwrap_or(Error::Encoding)),
    }
}

fn named_kind(bytes: &[u8]) -> Option<Error> {
    use infer::MatcherType::*;
    if bytes.starts_with(b"PAR1") {
        return Some(Error::Unsupported("a Parquet table"));
    }
    Some(Error::Unsupported(match infer::get(bytes)?.matcher_type() {
        Image => "a picture",
        Audio => "a sound recording",
        Video => "a video",
        Archive => "an archive or a database",
        Book => "an e-book",
        Font => "a font",
        App => "a program",
        Doc | Text | Custom => return None,
    }))
}
