//! Word and OpenDocument files, with their tracked changes accepted. Headers, footnotes and comments are left out.

mod open_document;
mod package;
mod word;

use self::package::Package;
use super::Error;

/// A part that only another kind of archive has, and that kind.
const OTHER_KINDS: [(&str, &str); 5] = [
    ("xl/workbook.xml", "a spreadsheet"),
    ("xl/workbook.bin", "a spreadsheet"),
    ("ppt/presentation.xml", "a presentation"),
    ("Index/Document.iwa", "an Apple Pages, Numbers or Keynote file"),
    ("META-INF/container.xml", "an e-book"),
];

pub(super) fn paragraphs(bytes: &[u8]) -> Result<Vec<String>, Error> {
    let mut package = Package::new(bytes)?;
    match OTHER_KINDS.into_iter().find(|(part, _)| package.has(part)) {
        Some((_, kind)) => Err(Error::Unsupported(kind)),
        None if package.has("content.xml") => open_document::paragraphs(&mut package),
        None => word::paragraphs(&mut package),
    }
}

/// Collects paragraphs. Those within another, as a text box's are, follow it.
#[derive(Default)]
struct Paragraphs {
    done: Vec<String>,
    /// The outermost first.
    open: Vec<String>,
    inner: Vec<String>,
    /// The start of the next paragraph, from one whose end was deleted.
    carried: String,
}

impl Paragraphs {
    fn open(&mut self) {
        self.open.push(std::mem::take(&mut self.carried));
    }

    fn push(&mut self, text: &str) {
        _ = self.open.last_mut().map(|open| open.push_str(text));
    }

    fn close(&mut self) {
        let closed = self.open.pop().filter(|text| !text.is_empty());
        if self.open.is_empty() {
            self.done.extend(closed.into_iter().chain(self.inner.drain(..)));
        } else {
            self.inner.extend(closed);
        }
    }

    /// Closes a paragraph that goes on in the next.
    fn carry(&mut self) {
        self.carried = self.open.pop().unwrap_or_default();
    }

    fn finish(mut self) -> Vec<String> {
        self.open();
        self.close();
        self.done
    }
}
