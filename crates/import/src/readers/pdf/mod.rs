//! The text of a PDF, in the order in which it is drawn: glyphs, then lines, then paragraphs.

mod glyphs;
mod hyphens;
mod lines;
mod running_heads;
mod wrapping;

use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::{LoadPdfError, Pdf};

use super::Error;

/// Words in the names of programs that break a line only at a hyphen that was typed, unless told otherwise.
const SELDOM_HYPHENATE: [&str; 7] = ["Skia", "Word", "Office", "Writer", "Quartz", "Google", "Firefox"];

/// With the numbers of the pages that could not be read.
pub(super) fn paragraphs(bytes: &[u8]) -> Result<(Vec<String>, Vec<usize>), Error> {
    // Loading tries the empty password, which is all that a file with restrictions has.
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Error::Encrypted,
        LoadPdfError::Invalid => Error::Damaged,
    })?;
    let cache = InterpreterCache::new();
    let (mut pages, mut unread, mut cause) = (Vec::new(), Vec::new(), Error::Scanned);
    for (number, page) in (1..).zip(pdf.pages().iter()) {
        let glyphs = glyphs::of_page(page, &cache).unwrap_or_else(|error| {
            unread.push(number);
            cause = error;
            Vec::new()
        });
        pages.push(lines::Page { lines: lines::of(glyphs), height: page.render_dimensions().1.into() });
    }
    if pages.iter().all(|page| page.lines.is_empty()) {
        return Err(if pages.is_empty() { Error::Damaged } else { cause });
    }
    running_heads::remove(&mut pages);
    let makers = [&pdf.metadata().creator, &pdf.metadata().producer].into_iter().flatten();
    // A name may be in UTF-16.
    let makers: String = makers.flatten().filter(|&&byte| byte > 0).map(|&byte| char::from(byte)).collect();
    let may_hyphenate = makers.contains("TeX") || !SELDOM_HYPHENATE.iter().any(|name| makers.contains(name));
    Ok((wrapping::paragraphs(&lines::text(&pages), may_hyphenate), unread))
}
