use std::ops::Range;

/// A line that is not blank, without the space around it.
pub(super) struct Line<'a> {
    /// In bytes.
    pub start: usize,
    pub text: &'a str,
    /// It is the first, or follows a blank one.
    pub opens_block: bool,
}

impl Line<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A title is none.
    pub fn is_sentence(&self) -> bool {
        self.text.trim_end_matches(['"', '”']).ends_with(['.', '!', '?'])
            && self.text.split_whitespace().nth(3).is_some()
    }

    /// What is left of it after this many bytes.
    pub fn after(&self, length: usize) -> Self {
        Self { start: self.start + length, text: &self.text[length..], ..*self }
    }
}

/// A line may end in LF, CRLF or CR.
pub(super) fn lines(raw: &str) -> impl Iterator<Item = Line<'_>> {
    let is_space = |it: char| it.is_whitespace() || it == '\u{feff}';
    let (mut end, mut number, mut last_written) = (0, 0, 0);
    raw.split_inclusive(['\n', '\r']).filter_map(move |line| {
        number += usize::from(!(line == "\n" && raw[..end].ends_with('\r')));
        end += line.len();
        let rest = Some(line.trim_start_matches(is_space)).filter(|rest| !rest.is_empty())?;
        let opens_block = last_written == 0 || last_written + 1 < number;
        last_written = number;
        Some(Line { start: end - rest.len(), text: rest.trim_end(), opens_block })
    })
}
