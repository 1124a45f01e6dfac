//! Splits delimited text into records, so that a stray quotation mark spoils one row and not all that follow.

use std::io::{Cursor, SeekFrom};

use csv::StringRecord;

use super::decode::{first_line, lines};
use crate::Error;

/// No text in UTF-8 has this byte, so it makes one column.
pub(super) const NO_SEPARATOR: u8 = 0xff;
/// The limit for one line. Each costs memory before any limit on columns can be applied.
const MAX_SEPARATORS: usize = 1_000_000;

#[derive(Clone, Default)]
pub(super) struct Record<'a> {
    /// From 1. Empty lines count, and a cell's own line ends do not, as in a spreadsheet.
    pub number: usize,
    pub fields: StringRecord,
    pub raw: &'a str,
    pub has_stray_quote: bool,
    pub has_unclosed_quote: bool,
}

pub(super) struct Records<'a> {
    file: &'a str,
    text: &'a str,
    separator: u8,
    /// Whether a space follows each separator, as people type it.
    pub is_spaced: bool,
    reader: csv::Reader<Cursor<&'a str>>,
    record: Record<'a>,
    at: usize,
    /// How many more bytes may be read and then backtracked over, which keeps the time linear.
    allowance: usize,
}

impl<'a> Records<'a> {
    pub fn new(file: &'a str, text: &'a str, separator: u8) -> Result<Self, Error> {
        let separators = |line: &str| memchr::memchr_iter(separator, line.as_bytes()).count();
        if lines(text).any(|line| line.len() > MAX_SEPARATORS && separators(line) > MAX_SEPARATORS) {
            return Err(Error::TooManyColumns { file: file.into() });
        }
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(separator).has_headers(false).flexible(true).buffer_capacity(2048);
        let reader = builder.from_reader(Cursor::new(text));
        let allowance = 4 * text.len() + 1_000_000;
        Ok(Self {
            file,
            text,
            separator,
            is_spaced: false,
            reader,
            record: Record::default(),
            at: 0,
            allowance,
        })
    }

    pub fn next_record(&mut self) -> Result<Option<&Record<'a>>, Error> {
        let (file, width) = (self.file, self.record.fields.len());
        if !self.reader.read_record(&mut self.record.fields).map_err(|cause| Error::damaged(file, cause))? {
            return Ok(None);
        }
        while self.text[self.at..].starts_with(['\r', '\n']) {
            self.pass_line();
            self.record.number += 1;
        }
        let (start, end) = (self.at, self.reader.position().byte() as usize);
        let raw = self.text.get(start..end).unwrap_or_default();
        self.record.number += 1;
        (self.record.has_stray_quote, self.record.has_unclosed_quote) = (false, false);
        match self.first_misquoted(raw).or(self.are_several_rows(raw, width).then_some((0, 0))) {
            None => self.at = end + usize::from(raw.ends_with('\r') && self.text[end..].starts_with('\n')),
            Some((field, offset)) => {
                self.at += offset;
                self.record.fields.truncate(field);
                let line = self.pass_line();
                self.split_leniently(line);
                let left = self.allowance.checked_sub(end.saturating_sub(self.at));
                self.allowance =
                    left.ok_or_else(|| Error::damaged(file, "too many unclosed quotation marks"))?;
                let mut position = csv::Position::new();
                position.set_byte(self.at as u64);
                let sought = self.reader.seek_raw(SeekFrom::Start(self.at as u64), position);
                sought.map_err(|cause| Error::damaged(file, cause))?;
            }
        }
        self.record.raw = &self.text[start..self.at];
        Ok(Some(&self.record))
    }

    fn pass_line(&mut self) -> &'a str {
        let (line, rest) = first_line(&self.text[self.at..]);
        self.at = self.text.len() - rest.len();
        line
    }

    /// The index and offset of the first field that is not quoted as RFC 4180 says; `csv` accepts anything.
    fn first_misquoted(&self, raw: &str) -> Option<(usize, usize)> {
        let mut offset = 0;
        for (index, field) in self.record.fields.iter().enumerate() {
            let rest = raw.get(offset..).unwrap_or_default();
            let after = match rest.strip_prefix('"') {
                Some(inside) => field
                    .split('"')
                    .enumerate()
                    .try_fold(inside, |rest, (at, piece)| {
                        rest.strip_prefix(if at > 0 { "\"\"" } else { "" })?.strip_prefix(piece)
                    })
                    .and_then(|rest| rest.strip_prefix('"')),
                None if self.is_spaced && field.trim_start_matches(' ').starts_with('"') => None,
                None => rest.strip_prefix(field),
            };
            let ends_field = |byte: u8| [self.separator, b'\r', b'\n'].contains(&byte);
            match after.filter(|after| after.bytes().next().is_none_or(ends_field)) {
                Some(after) => offset = raw.len() - after.len() + 1,
                None => return Some((index, offset)),
            }
        }
        None
    }

    /// Scripts write TSV without quoting, so one text may open a quotation that a later row happens to close.
    fn are_several_rows(&self, raw: &str, width: usize) -> bool {
        let is_row = |line: &str| !line.starts_with('\t') && line.matches('\t').count() + 1 == width;
        // Spreadsheets end rows with CRLF, and the lines of a cell with LF.
        let is_from_spreadsheet = || raw.ends_with('\r') && !raw.contains("\r\n");
        let has_rows = || lines(raw).nth(1).is_some() && lines(raw).all(is_row);
        self.separator == b'\t' && width > 1 && has_rows() && !is_from_spreadsheet()
    }

    fn split_leniently(&mut self, mut line: &str) {
        // Text with tabs, or of one column, is seldom quoted: its quotation marks are the writer's own.
        let may_quote = ![b'\t', NO_SEPARATOR].contains(&self.separator);
        loop {
            let end = match quoted_field(line, self.separator).filter(|_| may_quote) {
                Some((inside, end)) => {
                    self.record.fields.push_field(&inside.replace("\"\"", "\""));
                    end
                }
                None => {
                    let end = memchr::memchr(self.separator, line.as_bytes()).unwrap_or(line.len());
                    let field = &line[..end];
                    let opens = field.trim_start().starts_with('"');
                    self.record.has_stray_quote |= opens;
                    self.record.has_unclosed_quote |=
                        may_quote && opens && field.matches('"').count() % 2 == 1;
                    self.record.fields.push_field(field);
                    end
                }
            };
            let Some(rest) = line.get(end + 1..) else { return };
            line = rest;
        }
    }
}

/// What stands between the quotation marks of a line's first field, and where that field ends. Spaces may stand
/// outside them, and inner ones need not be doubled.
fn quoted_field(line: &str, separator: u8) -> Option<(&str, usize)> {
    let inside = line.trim_start_matches(' ').strip_prefix('"')?;
    for (earlier, (at, _)) in inside.match_indices('"').enumerate() {
        let after = inside[at + 1..].trim_start_matches(' ');
        if earlier % 2 == 0 && after.bytes().next().is_none_or(|byte| byte == separator) {
            return Some((&inside[..at], line.len() - after.len()));
        }
        let opens_next_field = inside[..at].trim_end_matches(' ').bytes().next_back() == Some(separator);
        if opens_next_field && earlier % 2 == 0 && !inside[at + 1..].starts_with('"') {
            break;
        }
    }
    None
}
