//! A table of judges' ratings, as a spreadsheet copies or saves it.

use sumlens_engine::limits::{MAX_JUDGES, grouped};
use sumlens_engine::metrics::extract::utility::MAX_RATING;

include!("../../../deprecated/items/formats_ratings.rs");

/// Enough for 50 judges of 20,000 sentences, with the sentences beside them.
pub const MAX_BYTES: usize = 10 * sumlens_engine::limits::MB;
/// No judge rates this many sentences 1, 2, 3 and so on.
const SURELY_NUMBERING: usize = 5;
const JUDGE_HEADINGS: [&str; 4] = ["judge", "annotator", "rater", "name"];
const SUMMARY_HEADINGS: [&str; 5] = ["mean", "average", "median", "sum", "total"];
const SENTENCE_HEADINGS: [&str; 13] =
    ["sentence", "sent", "utterance", "line", "row", "text", "number", "num", "no", "nr", "index", "id", "#"];

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ratings {
    /// Of the judges, if the table has them.
    pub names: Vec<String>,
    /// `None` is an empty cell.
    pub by_judge: Vec<Vec<Option<f64>>>,
    pub layout: Layout,
}

/// What a row of the table is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    RowIsJudge,
    RowIsSentence,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    #[error("Row {row}, column {column} has “{cell}”. A rating is a number from 0 to 10.")]
    Cell { row: usize, column: usize, cell: String },
    #[error(
        "The ratings are {rows} by {columns}, but the source has {sentences} sentences. Give one row, or one column, for each."
    )]
    Size { rows: usize, columns: usize, sentences: usize },
    #[error("Row {row} stops after {found} of its {expected} ratings.")]
    ShortRow { row: usize, found: usize, expected: usize },
    #[error("There are {0} judges; the limit is {MAX_JUDGES}.")]
    TooMany(usize),
    #[error("The table is larger than the limit of {} bytes.", grouped(MAX_BYTES))]
    TooLarge,
    #[error(
        "The first row or column may be ratings, or may number the sentences. Remove it, or label it “Sentence” or “Judge 1”."
    )]
    Numbering,
    #[error("The table has no numbers.")]
    Empty,
}

/// One rating as typed, with a decimal point or comma. `Some(None)` is a blank.
pub fn rating(cell: &str) -> Option<Option<f64>> {
    match cell.trim() {
        "" => Some(None),
        cell => number(cell).filter(|value| (0.0..=MAX_RATING).contains(value)).map(Some),
    }
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite())
}

struct Row {
    /// From 1.
    line: usize,
    cells: csv::StringRecord,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }
}

/// Titles, headings and columns of names, sentences or remarks are passed over. Either side may be the sentences;
/// if both fit and no heading tells, `usual` holds.
pub fn read(text: &str, sentences: usize, usual: Layout) -> Result<Ratings, Error> {
    if text.len() > MAX_BYTES {
        return Err(Error::TooLarge);
    }
    let mut rows = rows(text, sentences);
    let mut first =
        rows.iter().position(|row| row.cells.iter().any(|it| number(it).is_some())).ok_or(Error::Empty)?;
    let row_counts = first + 1 < rows.len() && counts(&mut rows[first].cells.iter(), sentences);
    let is_heading = numbers_the_columns(&rows[first]) || row_counts && sentences >= SURELY_NUMBERING;
    first += usize::from(is_heading && first + 1 < rows.len());
    sort_by_sentence(&mut rows, first);
    let (heading, body) = (rows[..first].last(), &rows[first..]);
    let title = |column: usize| heading.map_or("", |row| row.cell(column));
    let has_numbers = |column: usize| body.iter().any(|row| number(row.cell(column)).is_some());
    let is_written = |column: usize| body.iter().any(|row| !row.cell(column).is_empty());
    let width = body.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    if width.min(body.len()) > 2 * MAX_JUDGES || width.max(body.len()) > sentences + 2 * MAX_JUDGES {
        return Err(Error::Size { rows: body.len(), columns: width, sentences });
    }
    let named = |column: usize| rows[..first].iter().find_map(|row| layout_named(row.cell(column)));
    let column_counts = width > 1
        && named(0).is_none()
        && !title(0).to_lowercase().starts_with("judge")
        && counts(&mut body.iter().map(|row| row.cell(0)), sentences);
    // pandas gives its index no heading.
    let has_index =
        column_counts && (sentences >= SURELY_NUMBERING || heading.is_some() && title(0).is_empty());
    let is_numbering = |column: usize| width > 1 && (named(column).is_some() || has_index && column == 0);
    let is_remark = |column: usize| {
        SUMMARY_HEADINGS.contains(&&*title(column).to_lowercase())
            || body.len() > 1 && !title(column).is_empty() && is_written(column) && !has_numbers(column)
    };
    let start = (0..width).find(|&at| has_numbers(at) && !is_numbering(at)).unwrap_or(0);
    let end = (start..width).rfind(|&at| is_written(at) || !title(at).is_empty()).map_or(start, |at| at + 1);
    let columns: Vec<usize> = (start..end).filter(|&at| !is_numbering(at) && !is_remark(at)).collect();

    let mut table = Vec::new();
    for row in body {
        let read = |at: usize| {
            let cell = || row.cell(at).chars().take(30).collect();
            rating(row.cell(at)).ok_or_else(|| Error::Cell { row: row.line, column: at + 1, cell: cell() })
        };
        table.push(columns.iter().copied().map(read).collect::<Result<Vec<_>, _>>()?);
        let found = columns.partition_point(|&at| at < row.cells.len());
        if found < columns.len() {
            return Err(Error::ShortRow { row: row.line, found, expected: columns.len() });
        }
    }
    let layout = match (body.len() == sentences, columns.len() == sentences) {
        (true, true) => (0..width).find_map(named).unwrap_or(usual),
        (true, false) => Layout::RowIsSentence,
        (false, true) => Layout::RowIsJudge,
        _ => return Err(Error::Size { rows: body.len(), columns: columns.len(), sentences }),
    };
    let (names, by_judge): (Vec<&str>, Vec<_>) = match layout {
        Layout::RowIsJudge => {
            (body.iter().filter_map(|row| Some(row.cell(start.checked_sub(1)?))).collect(), table)
        }
        Layout::RowIsSentence => {
            let column = |at: usize| table.iter().map(|row| row[at]).collect();
            (columns.iter().copied().map(title).collect(), (0..columns.len()).map(column).collect())
        }
    };
    match by_judge.len() {
        judges if judges > MAX_JUDGES => Err(Error::TooMany(judges)),
        _ if row_counts && !is_heading || column_counts && !has_index => Err(Error::Numbering),
        _ => Ok(Ratings { names: names.into_iter().map(String::from).collect(), by_judge, layout }),
    }
}

/// Those that are not empty. The last one shows the separator, where a title would not.
fn rows(text: &str, sentences: usize) -> Vec<Row> {
    let last = text.trim_end_matches(['\n', '\r', ' ']).rsplit(['\n', '\r']).next().unwrap_or_default();
    let separator = match text.contains('\t') {
        true => b'\t',
        false if is_column_with_decimal_commas(text, sentences) => b';',
        false => b";|, ".iter().copied().find(|&it| last.contains(char::from(it))).unwrap_or(b';'),
    };
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    // Neither reading from memory nor UTF-8 can fail here.
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let (mut line, mut counted) = (1, 0);
    let row = |cells: csv::StringRecord| {
        // A record's position is that of any blank lines before it.
        let from = cells.position().map_or(0, |it| it.byte() as usize);
        let start = from + text.as_bytes()[from..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        line += text.as_bytes()[std::mem::replace(&mut counted, start)..start]
            .iter()
            .filter(|&&it| it == b'\n')
            .count();
        let cells =
            if separator == b' ' { cells.iter().filter(|it| !it.is_empty()).collect() } else { cells };
        Row { line, cells }
    };
    records.map(row).filter(|row| row.cells.iter().any(|cell| !cell.is_empty())).collect()
}

/// Whether "7,5" is one rating rather than two. Two columns would have a comma in every line, their heading too, and
/// more than halves in the second.
fn is_column_with_decimal_commas(text: &str, sentences: usize) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let body = || lines().skip_while(|line| number(line).is_none());
    let heading = lines().take_while(|line| number(line).is_none()).last();
    let is_fraction = |line: &str| {
        line.split_once(',')
            .is_some_and(|(_, digits)| matches!(digits, "0" | "5" | "25" | "75" | "00" | "50"))
    };
    body().count() == sentences
        && body().all(|line| number(line).is_some())
        && heading.is_none_or(|heading| !heading.contains(','))
        && (heading.is_some() || body().any(|line| !line.contains(',')) || body().all(is_fraction))
}

/// Whether the cells number the sentences, from 0 or from 1. Two ratings may do so by chance.
fn counts(cells: &mut dyn Iterator<Item = &str>, sentences: usize) -> bool {
    let numbers: Option<Vec<usize>> = cells.map(|cell| cell.parse().ok()).collect();
    sentences > 2
        && numbers
            .is_some_and(|it| [0, 1].iter().any(|&first| it.iter().copied().eq(first..first + sentences)))
}

/// A sheet may have been sorted by its ratings. The body starts at row `first`.
fn sort_by_sentence(rows: &mut [Row], first: usize) {
    let (headings, body) = rows.split_at_mut(first);
    let is_numbering = |cell| layout_named(cell) == Some(Layout::RowIsSentence);
    let Some(column) = headings.last().and_then(|row| row.cells.iter().position(is_numbering)) else {
        return;
    };
    let position = |row: &Row| row.cell(column).parse::<usize>().ok();
    if body.iter().all(|row| position(row).is_some()) {
        tiny_sort::stable::sort_by_key(body, position);
    }
}

/// As "Judge, 1, 2, 3" does.
fn numbers_the_columns(row: &Row) -> bool {
    (row.cell(0).is_empty() || layout_named(row.cell(0)).is_some())
        && row.cells.iter().skip(1).zip(1..).all(|(cell, count)| cell.is_empty() || cell.parse() == Ok(count))
        && row.cell(2) == "2"
}

/// What the rows are, by the heading over their labels.
fn layout_named(heading: &str) -> Option<Layout> {
    let heading = heading.to_lowercase();
    let words = || {
        heading
            .split([' ', '_', '.', '-'])
            .filter(|word| !word.is_empty())
            .map(|word| word.trim_end_matches('s'))
    };
    // "Sentence no." numbers the rows, and "Judge 1" does not.
    let is_known = words().all(|word| JUDGE_HEADINGS.contains(&word) || SENTENCE_HEADINGS.contains(&word));
    let first = words().next().filter(|_| is_known)?;
    Some(if JUDGE_HEADINGS.contains(&first) { Layout::RowIsJudge } else { Layout::RowIsSentence })
}
