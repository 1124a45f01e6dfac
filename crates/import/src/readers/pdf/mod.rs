//! The text of a PDF, in the order in which it is drawn: glyphs, then lines, then paragraphs.

mod glyphs;
mod hyphens;
mod lines;
mod notes;
mod running_heads;
mod scripts;
mod wrapping;

use std::io::{self, Read};

use flate2::read::ZlibDecoder;
use hayro_interpret::InterpreterCache;
use hayro_interpret::hayro_syntax::object::{Name, Object};
use hayro_interpret::hayro_syntax::{Filter, LoadPdfError, Pdf};

use super::{Error, MAX_UNPACKED_BYTES};

/// Words in the names of programs that break a line only at a hyphen that was typed, unless told otherwise.
const SELDOM_HYPHENATE: [&str; 7] = ["Skia", "Word", "Office", "Writer", "Quartz", "Google", "Firefox"];

/// With the numbers of the pages that could not be read.
pub(super) fn paragraphs(bytes: &[u8]) -> Result<(Vec<String>, Vec<usize>), Error> {
    // Loading tries the empty password, which is all that a file with restrictions has.
    let pdf = Pdf::new(bytes.to_vec()).map_err(|error| match error {
        LoadPdfError::Decryption(_) => Error::Encrypted,
        LoadPdfError::Invalid => Error::Damaged,
    })?;
    if unpacked_bytes(&pdf) > MAX_UNPACKED_BYTES {
        return Err(Error::TooLarge);
    }
    let makers = [&pdf.metadata().creator, &pdf.metadata().producer].into_iter().flatten();
    // A name may be in UTF-16.
    let makers: String = makers.flatten().filter(|&&byte| byte > 0).map(|&byte| char::from(byte)).collect();
    let cache = InterpreterCache::new();
    let (mut pages, mut unread, mut cause) = (Vec::new(), Vec::new(), Error::Scanned);
    for (number, page) in (1..).zip(pdf.pages().iter()) {
        let glyphs = glyphs::of_page(page, &cache, makers.contains("TeX")).unwrap_or_else(|error| {
            unread.push(number);
            cause = error;
            Vec::new()
        });
        pages.push(lines::Page { lines: lines::of(glyphs), height: page.render_dimensions().1.into() });
    }
    if pages.iter().all(|page| page.lines.is_empty()) {
        return Err(if pages.is_empty() { Error::Damaged } else { cause });
    }
    let body_size = lines::body_size(&pages);
    running_heads::remove(&mut pages, body_size);
    notes::move_to_end(&mut pages, body_size);
    let may_hyphenate = makers.contains("TeX") || !SELDOM_HYPHENATE.iter().any(|name| makers.contains(name));
    Ok((wrapping::paragraphs(&lines::text(&pages), may_hyphenate), unread))
}

/// Of all streams but pictures, which are never unpacked. The library has no limit of its own. Counting stops past ours.
fn unpacked_bytes(pdf: &Pdf) -> u64 {
    let mut total = 0;
    for object in pdf.objects() {
        let Object::Stream(stream) = object else { continue };
        if total > MAX_UNPACKED_BYTES
            || stream.dict().get::<Name>(&b"Subtype"[..]).is_some_and(|it| &*it == b"Image")
        {
            continue;
        }
        let raw = stream.raw_data();
        let layers = stream.filters().into_iter().take_while(|filter| *filter == Filter::FlateDecode);
        let reader =
            layers.fold(Box::new(&*raw) as Box<dyn Read>, |packed, _| Box::new(ZlibDecoder::new(packed)));
        let mut limited = reader.take(MAX_UNPACKED_BYTES + 1);
        // A damaged stream counts for as much as it gives.
        _ = io::copy(&mut limited, &mut io::sink());
        total += MAX_UNPACKED_BYTES + 1 - limited.limit();
    }
    total
}
