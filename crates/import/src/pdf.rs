//! The text of a PDF, in the order in which it is drawn.

use pdf_extract::{Document, PlainTextOutput, output_doc_page};

use crate::{Error, wrapping};

pub(crate) fn paragraphs(bytes: &[u8]) -> Result<Vec<String>, Error> {
    // Loading tries the empty password, which is all that a file with restrictions has.
    let document = Document::load_mem(bytes).map_err(|_| Error::Damaged)?;
    if document.is_encrypted() {
        return Err(Error::Encrypted);
    }
    let mut lines = String::new();
    let pages = document.get_pages();
    for &number in pages.keys() {
        let mut page = String::new();
        output_doc_page(&document, &mut PlainTextOutput::new(&mut page), number)
            .map_err(|_| Error::Damaged)?;
        lines.push_str(without_page_number(&page));
        lines.push_str("\n\n");
    }
    match (pages.is_empty(), lines.trim().is_empty()) {
        (true, _) => Err(Error::Damaged),
        (_, true) => Err(Error::Scanned),
        _ => Ok(wrapping::paragraphs(&lines)),
    }
}

/// A number of up to three digits that stands apart at the top or the foot.
fn without_page_number(page: &str) -> &str {
    let is_number = |line: &str| line.trim().parse::<u16>().is_ok_and(|number| number < 1000);
    let page = page.trim();
    let page = page.split_once("\n\n").filter(|(first, _)| is_number(first)).map_or(page, |(_, rest)| rest);
    page.rsplit_once("\n\n").filter(|(_, last)| is_number(last)).map_or(page, |(rest, _)| rest)
}
