//! A [`Document`] in a URL's fragment, which a browser sends to no server.
//!
//! The fragment is `#/?share=1.DATA`: a route, the version of this wrapping, then the saved JSON, compressed
//! with zlib and written in base64url. zlib's checksum shows whether a link is whole.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use sumlens_engine::limits::{MB, grouped};

use crate::{Document, saved};

include!("../../../deprecated/items/formats_link.rs");

/// The routes of the Playground and of Check my summary.
pub const PLAYGROUND: &str = "#/";
pub const CHECK: &str = "#/check";
/// Where a teacher sets the task that [`CHECK`] shows.
pub const TASK: &str = "#/check/task";
/// Where a student does a task that is not a summary, and where a lecturer sets one.
pub const EXERCISE: &str = "#/learn/task";
pub const SET_EXERCISE: &str = "#/learn/set";
const QUERY: &str = "?share=";
const VERSION: &str = "1";
/// In characters. Browsers take far more, but mail and chat programs do not.
pub const MAX_FRAGMENT_LENGTH: usize = 32_000;
/// Text does not compress a hundredfold, so a document larger than this is not even tried.
const MAX_UNPACKED_BYTES: usize = 3 * MB;

/// The message continues "This link …".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("is cut short or damaged. Ask for the whole link, or for a file")]
    Cut,
    #[error("is longer than the limit of {} characters", grouped(MAX_FRAGMENT_LENGTH))]
    TooLong,
    #[error("holds more than the limit of {} MB", MAX_UNPACKED_BYTES / MB)]
    TooLarge,
    #[error("holds too much. {0}")]
    TextTooLarge(sumlens_engine::Error),
    #[error("was made by a newer Sumlens")]
    Newer,
    #[error("holds something that {0}")]
    Content(saved::Error),
}

/// The fragment, with its "#".
pub fn write(document: &Document) -> Result<String, Error> {
    write_to(PLAYGROUND, document)
}

/// A fragment that opens in another view.
pub fn write_to(route: &str, document: &Document) -> Result<String, Error> {
    const BEST_COMPRESSION: u8 = 9;
    let json = saved::write(document);
    if json.len() > MAX_UNPACKED_BYTES {
        return Err(Error::TooLarge);
    }
    document.check_sizes().map_err(Error::TextTooLarge)?;
    let fragment = format!(
        "{route}{QUERY}{VERSION}.{}",
        URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(json.as_bytes(), BEST_COMPRESSION))
    );
    if fragment.len() > MAX_FRAGMENT_LENGTH { Err(Error::TooLong) } else { Ok(fragment) }
}

/// `None` if the fragment is no share link at all.
pub fn read(fragment: &str) -> Option<Result<Document, Error>> {
    read_at(CHECK, fragment).or_else(|| read_at(PLAYGROUND, fragment))
}

/// The same for a link to one route.
pub fn read_at(route: &str, fragment: &str) -> Option<Result<Document, Error>> {
    let payload = fragment.strip_prefix(route)?.strip_prefix(QUERY)?;
    Some(if fragment.len() > MAX_FRAGMENT_LENGTH { Err(Error::TooLong) } else { unpack(payload) })
}

fn unpack(payload: &str) -> Result<Document, Error> {
    let (version, data) = payload.split_once('.').ok_or(Error::Cut)?;
    if version != VERSION {
        return Err(if version.parse::<u32>().is_ok() { Error::Newer } else { Error::Cut });
    }
    // Mail wraps long lines, and a link in a sentence picks up the punctuation after it.
    let data = data.replace("%20", "").replace("%0A", "").replace("%0D", "");
    let data = data
        .split(|c: char| !c.is_ascii_alphanumeric() && !matches!(c, '-' | '_'))
        .next()
        .unwrap_or_default();
    let packed = URL_SAFE_NO_PAD.decode(data).map_err(|_| Error::Cut)?;
    let json = decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { Error::TooLarge } else { Error::Cut }
    })?;
    let document = saved::read(str::from_utf8(&json).map_err(|_| Error::Cut)?).map_err(Error::Content)?;
    document.check_sizes().map_err(Error::TextTooLarge)?;
    Ok(document)
}
