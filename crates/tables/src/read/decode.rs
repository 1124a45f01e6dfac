//! Bytes to text: UTF-8, or UTF-16 where a byte order mark says so.

use std::borrow::Cow;

use crate::Error;

pub(super) struct Decoded<'a> {
    pub file: &'a str,
    pub text: Cow<'a, str>,
    has_bad_bytes: bool,
}

/// A few bad bytes spoil only their rows. If more than a tenth of the lines have them, the file is refused.
pub(super) fn decode<'a>(file: &'a str, bytes: &'a [u8]) -> Result<Decoded<'a>, Error> {
    let (text, _, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let has_bad_bytes = has_bad_bytes || text.contains('\0');
    if has_bad_bytes {
        let bad = lines(&text).filter(|line| is_corrupt(line)).count();
        if bad > 1 && bad * 10 > lines(&text).count() {
            let line = lines(&text).take_while(|line| !is_corrupt(line)).count() + 1;
            return Err(Error::Encoding { file: file.into(), line });
        }
    }
    Ok(Decoded { file, text, has_bad_bytes })
}

fn is_corrupt(text: &str) -> bool {
    text.contains([char::REPLACEMENT_CHARACTER, '\0'])
}

impl Decoded<'_> {
    /// For the row made of this part of the text.
    pub fn fault(&self, part: &str) -> Option<String> {
        (self.has_bad_bytes && is_corrupt(part))
            .then(|| "Some characters could not be read and show as �. Save the file again as UTF-8.".into())
    }
}

/// Markdown's line before or after a table that was copied from a chat or a README.
pub(super) fn is_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|language| language.bytes().all(|it| it.is_ascii_lowercase()))
}

/// Ended by LF, CRLF or CR. A last line end starts no line.
pub(super) fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| first_line(text))?;
        text = rest;
        Some(line)
    })
}

/// The line, and what follows its end.
pub(super) fn first_line(text: &str) -> (&str, &str) {
    let (line, rest) = text.split_at(memchr::memchr2(b'\r', b'\n', text.as_bytes()).unwrap_or(text.len()));
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(""))
}

/// A lone CR ends a line only in a file without any LF, as `wc -l` and Python's `split("\n")` count.
pub(super) fn script_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    let end = if text.contains('\n') { '\n' } else { '\r' };
    text.split_terminator(end).map(|line| line.trim_end_matches('\r'))
}
