//! From the lines of a sheet or a delimited file to a table: titles go, and every row gets the header's width.

use super::header::{self, Continuation, MAX_TITLES};
use crate::error::quoted;
use crate::limits::counted;
use crate::{Cell, Error, Header, Options, Row, Table, number};

pub(super) struct Line {
    pub number: usize,
    pub cells: Vec<Cell>,
    /// How many cells the file gives it, with the empty ones, if its kind of file gives each row all.
    pub written: Option<usize>,
    pub fault: Option<String>,
}

impl Line {
    /// With the index of each.
    pub fn filled(&self) -> impl Iterator<Item = (usize, &Cell)> {
        self.cells.iter().enumerate().filter(|(_, cell)| !cell.is_blank())
    }

    /// Up to the last filled cell.
    fn reach(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.is_blank()).map_or(0, |at| at + 1)
    }
}

pub(super) struct Grid<'a> {
    file: &'a str,
    options: &'a Options,
    /// Of a delimited file.
    separator: Option<char>,
    /// None is blank.
    lines: Vec<Line>,
    cells: usize,
}

impl<'a> Grid<'a> {
    pub fn new(file: &'a str, options: &'a Options, separator: Option<char>) -> Self {
        Self { file, options, separator, lines: Vec::new(), cells: 0 }
    }

    /// Refuses as soon as no choice of header could bring the table within the limits.
    pub fn push(&mut self, line: Line) -> Result<(), Error> {
        if line.reach() == 0 {
            return Ok(());
        }
        self.cells += line.cells.len();
        self.lines.push(line);
        self.options.check_rows(self.file, self.lines.len().saturating_sub(MAX_TITLES + 1), self.cells)
    }

    pub fn into_table(mut self) -> Result<Table, Error> {
        if self.lines.is_empty() {
            return Err(Error::Empty { file: self.file.into() });
        }
        let (start, has_header) = match self.options.header {
            Header::Guess => header::guess(&self.lines),
            Header::None => (0, false),
            Header::Row(row) => {
                let at = self.lines.iter().position(|line| line.number == row);
                (at.ok_or_else(|| Error::NoHeaderRow { file: self.file.into(), row })?, true)
            }
        };
        let mut notes: Vec<String> = self.lines.drain(..start).map(title_note).take(MAX_TITLES).collect();
        if start > MAX_TITLES {
            notes.push(format!("In all, {} above the table were passed over.", counted(start, "row")));
        }
        let mut header = has_header.then(|| self.lines.remove(0));
        while let Some(first) = &mut header
            && let Some(kind) = header::continuation(first, &self.lines)
        {
            let next = self.lines.remove(0);
            notes.push(format!("Row {} is part of the heading.", next.number));
            if kind == Continuation::Wording {
                *first = next;
            }
        }
        if !has_header && self.options.header == Header::Guess {
            notes.push("No header was found, so the first row is read like the others.".into());
        }
        let fault =
            header.as_ref().and_then(|it| it.fault.as_deref().or(it.cells.iter().find_map(Cell::fault)));
        notes.extend(fault.map(|fault| format!("In the header: {fault}")));

        let width = self.width(header.as_ref());
        let needed = header.as_ref().map_or(width, Line::reach);
        let mut is_used = vec![false; width];
        for (at, _) in header.iter().chain(&self.lines).flat_map(Line::filled) {
            is_used[at.min(width - 1)] = true;
        }
        let used: Vec<usize> = (0..width).filter(|&at| is_used[at]).collect();
        self.options.check_size(self.file, self.lines.len(), used.len())?;

        let name =
            |&at: &usize| header.as_ref().and_then(|it| it.cells.get(at)).map(Cell::text).unwrap_or_default();
        let mut table = Table::new(used.iter().map(name));
        for (written, given) in used.iter().map(name).zip(&table.columns) {
            if !written.trim().is_empty() && written != **given {
                notes.push(format!(
                    "Another column is named {}, so one is called {}.",
                    quoted(&written),
                    quoted(given)
                ));
            }
        }
        let row = |mut line: Line| {
            let fault = line.fault.take().or_else(|| fault_of_shape(&line, header.as_ref(), needed, width));
            if line.reach() > width {
                let spare: Vec<_> = line.cells[width - 1..].iter().map(Cell::text).collect();
                line.cells[width - 1] = spare.join(&String::from_iter(self.separator)).into();
            }
            let cell = |&at: &usize| line.cells.get_mut(at).map(std::mem::take).unwrap_or_default();
            Row { cells: used.iter().map(cell).collect(), number: line.number, fault }
        };
        table.rows = self.lines.into_iter().map(row).collect();
        table.notes = notes;
        Ok(table)
    }

    /// Cells past it are too many. At least 1.
    fn width(&self, header: Option<&Line>) -> usize {
        let mut written: Vec<usize> = self.lines.iter().filter_map(|line| line.written).collect();
        let middle = written.len() / 2;
        let usual = (!written.is_empty()).then(|| *written.select_nth_unstable(middle).1);
        let widest = || header.into_iter().chain(&self.lines).map(Line::reach).max().unwrap_or(1);
        header.map_or(usual, |it| it.written).unwrap_or_else(widest)
    }
}

fn title_note(line: Line) -> String {
    let texts: Vec<_> = line.filled().map(|(_, cell)| cell.text()).collect();
    format!("Row {} stands above the table and was passed over: {}.", line.number, quoted(&texts.join(" ")))
}

fn fault_of_shape(line: &Line, header: Option<&Line>, needed: usize, width: usize) -> Option<String> {
    let has = |cells, columns| {
        format!("The row has {} but the table has {}", counted(cells, "cell"), counted(columns, "column"))
    };
    match line.written {
        _ if line.reach() > width => Some(format!(
            "{}. A text may lack its quotation marks; the rest is kept in the last column.",
            has(line.reach(), width)
        )),
        Some(written) if written < needed => Some(format!("{}.", has(written, needed))),
        _ if header.is_some_and(|it| it.filled().eq(line.filled())) => {
            Some("The row repeats the header.".into())
        }
        _ if is_total(line) => Some("The row sums up the others.".into()),
        _ => None,
    }
}

/// As "Average" followed by numbers is.
fn is_total(line: &Line) -> bool {
    const WORDS: [&str; 7] = ["total", "totals", "sum", "average", "mean", "median", "class average"];
    let mut cells = line.filled().map(|(_, cell)| cell).peekable();
    let is_word =
        |text: &str| WORDS.iter().any(|word| word.eq_ignore_ascii_case(text.trim().trim_end_matches(':')));
    let is_figure = |cell: &Cell| {
        cell.fault().is_some()
            || ['.', ','].into_iter().any(|mark| number::parse(&cell.text(), mark).is_some())
    };
    cells.next().is_some_and(|first| is_word(&first.text())) && cells.peek().is_some() && cells.all(is_figure)
}
