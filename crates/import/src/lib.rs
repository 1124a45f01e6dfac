//! The text of a document, with a blank line between paragraphs and no line breaks within them.

mod markup;
mod pdf;
mod word;
mod wrapping;

/// What a Word file's text may unpack to, in bytes.
const MAX_UNPACKED_BYTES: u64 = 200_000_000;

/// Why a file gave no text. The message continues the file's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("is damaged, or is not the kind of file that its name says")]
    Damaged,
    #[error("is encrypted; save a copy without the password")]
    Encrypted,
    #[error("is encrypted, or in Word's old format; save it as .docx without a password")]
    Locked,
    #[error("has no text, so it is probably a scan; it needs text recognition (OCR) first")]
    Scanned,
    /// A blank document.
    #[error("has no text")]
    Empty,
    #[error("is not UTF-8 text; save it as that")]
    Encoding,
    #[error("unpacks to more than the limit of 200 MB")]
    TooLarge,
}

/// The name's extension says what kind it is. The PDF library can panic on a damaged file, so call this where
/// that can be survived.
pub fn read(name: &str, bytes: &[u8]) -> Result<String, Error> {
    let paragraphs = match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
        "docx" | "doc" => word::paragraphs(bytes)?,
        "pdf" => pdf::paragraphs(bytes)?,
        "md" | "markdown" => markup::of_markdown(&decoded(bytes)?),
        "html" | "htm" => markup::of_html(&decoded(bytes)?),
        _ => return Err(Error::Damaged),
    };
    let tidy = |paragraph: &String| paragraph.split_whitespace().collect::<Vec<_>>().join(" ");
    let paragraphs: Vec<_> = paragraphs.iter().map(tidy).filter(|it| !it.is_empty()).collect();
    Some(paragraphs.join("\n\n")).filter(|text| !text.is_empty()).ok_or(Error::Empty)
}

fn decoded(bytes: &[u8]) -> Result<String, Error> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors { Err(Error::Encoding) } else { Ok(text.into()) }
}
