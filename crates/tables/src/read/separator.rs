//! Which sign separates the columns, judged by splitting the first rows at each.

use super::decode::{Decoded, first_line};
use super::records::{Record, Records};
use crate::Error;
use crate::number::is_digits;
use crate::roles::content::word_count;
use crate::roles::name::is_usual_heading;

/// Of two that fit equally, the later holds: `Ann;3,5` has a decimal comma.
const SEPARATORS: [u8; 4] = *b",|;\t";
const SAMPLE_ROWS: usize = 60;

pub(super) struct Fit {
    pub separator: u8,
    /// Whether a space follows each separator, as people type it.
    pub is_spaced: bool,
    /// The most usual headings in one row.
    pub headings: usize,
    /// Rows of the commonest width above one.
    regular: usize,
    /// Counted from the first of those, to leave titles out.
    rows: usize,
    titles: usize,
    /// Whether it seems to be the punctuation of one column of sentences or decimals.
    is_punctuation: bool,
}

impl Fit {
    pub fn of(file: &str, text: &str, separator: u8) -> Result<Self, Error> {
        let (mut records, mut sample) = (Records::new(file, text, separator)?, Vec::new());
        while sample.len() < SAMPLE_ROWS
            && let Some(record) = records.next_record()?
        {
            sample.extend((filled(record).count() > 0).then(|| record.clone()));
        }
        let is_split = |it: &&Record| it.fields.len() > 1 && (separator == b'\t' || !it.has_stray_quote);
        let split: Vec<&Record> = sample.iter().filter(is_split).collect();
        let of_width = |width| split.iter().copied().filter(move |it| it.fields.len() == width);
        let width = split.iter().map(|it| it.fields.len()).max_by_key(|&it| (of_width(it).count(), it));
        let regular: Vec<&Record> = of_width(width.unwrap_or(0)).collect();
        let titles = sample.iter().take_while(|it| Some(it.fields.len()) != width).count();

        let header = split.iter().rev().max_by_key(|it| headings(it)).filter(|it| headings(it) > 0);
        let is_terse = |it: &&&Record| it.fields.iter().all(|field| word_count(field) <= 2);
        let typed_header =
            header.or(regular.first().filter(is_terse).filter(|_| regular.len() == sample.len()));
        let is_punctuation = match separator {
            b'\t' => !regular.iter().any(|it| filled(it).count() > 1),
            b',' if width == Some(2) && titles > 0 && regular.iter().all(|it| is_decimal(it)) => true,
            _ => {
                typed_header.is_none()
                    && regular.iter().filter(|it| is_spaced(it)).count() * 2 > regular.len()
            }
        };
        Ok(Self {
            separator,
            is_spaced: separator != b'\t' && typed_header.is_some_and(|it| is_spaced(it)),
            headings: header.map_or(0, |it| headings(it)),
            regular: regular.len(),
            rows: sample.len() - titles,
            titles,
            is_punctuation,
        })
    }

    fn is_mostly_regular(&self) -> bool {
        self.regular * 2 > self.rows
            && (self.regular >= self.titles || self.headings > 0)
            && !self.is_punctuation
    }

    fn is_possible(&self) -> bool {
        self.is_mostly_regular() || self.headings > 1
    }

    /// Whether it is a table even where nothing else says so.
    pub fn is_sure(&self) -> bool {
        let is_all_tabs = self.separator == b'\t' && self.regular == self.rows && self.rows > 1;
        self.is_mostly_regular() && (self.headings > 1 || is_all_tabs)
    }
}

/// `None` is a single column.
pub(super) fn guess(file: &str, text: &str) -> Result<Option<Fit>, Error> {
    let mut fits = Vec::new();
    for separator in SEPARATORS.into_iter().filter(|&it| memchr::memchr(it, text.as_bytes()).is_some()) {
        fits.push(Fit::of(file, text, separator)?);
    }
    Ok(fits.into_iter().filter(Fit::is_possible).max_by_key(|it| (it.headings, it.regular)))
}

pub(super) fn is_surely_table(text: &Decoded) -> Result<bool, Error> {
    Ok(declared(&text.text).is_some() || guess(text.file, &text.text)?.is_some_and(|fit| fit.is_sure()))
}

/// The separator of Excel's first line `sep=;`, and the text after that line.
pub(super) fn declared(text: &str) -> Option<(u8, &str)> {
    let (line, rest) = first_line(text);
    match line.trim_matches('"').as_bytes().split_at_checked(4)? {
        (key, &[separator, ref more @ ..])
            if key.eq_ignore_ascii_case(b"sep=")
                && is_usable(separator)
                && more.iter().all(|&it| it == separator) =>
        {
            Some((separator, rest))
        }
        _ => None,
    }
}

pub(super) fn is_usable(separator: u8) -> bool {
    separator.is_ascii() && !b"\"\r\n".contains(&separator)
}

fn filled<'a>(record: &'a Record) -> impl Iterator<Item = &'a str> {
    record.fields.iter().filter(|field| !field.trim_start().is_empty())
}

/// None, unless a third of its cells are: a sentence cut at commas may have the odd one.
fn headings(record: &Record) -> usize {
    let is_whole = |field: &&str| !field.bytes().any(|byte| SEPARATORS.contains(&byte));
    let count = filled(record).filter(is_whole).filter(|field| is_usual_heading(field)).count();
    if count * 3 >= filled(record).count() { count } else { 0 }
}

fn is_spaced(record: &Record) -> bool {
    record.fields.iter().skip(1).all(|field| field.starts_with(' ') || field.is_empty())
        && filled(record).count() > 1
}

fn is_decimal(record: &Record) -> bool {
    record.fields.iter().all(|field| is_digits(field.trim_start_matches('-')))
}
