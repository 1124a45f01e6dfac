//! What a column holds.

use crate::{Cell, Table};

/// Filled cells looked at in a column.
const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    Numbers,
    /// Grades such as `B+`.
    Letters,
    /// A word or two in each cell.
    Labels,
    Prose,
    /// Dates, truth values and nested data.
    Data,
}

pub(super) struct Content {
    pub kind: Kind,
    /// The mean for a cell.
    pub words: f64,
    /// As 1, 2, 3 does.
    pub counts_rows: bool,
    filled: usize,
    distinct: usize,
}

impl Content {
    pub fn of(table: &Table, column: usize) -> Self {
        let sound = table.rows.iter().filter(|row| row.fault_in(|at| at == column).is_none());
        let cells: Vec<&Cell> =
            sound.filter_map(|row| row.cells.get(column)).filter(|it| !it.is_blank()).collect();
        let sample: Vec<&Cell> = cells.iter().copied().step_by(cells.len() / SAMPLE + 1).collect();
        let mostly = |fits: &dyn Fn(&Cell) -> bool| {
            sample.iter().filter(|it| fits(it)).count() * 3 >= sample.len() * 2
        };
        let words_in = |cell: &&Cell| cell.texts().first().map_or(0, |text| word_count(text));
        let words = sample.iter().map(words_in).sum::<usize>() as f64 / sample.len().max(1) as f64;
        let kind = match () {
            _ if sample.is_empty() => Kind::Blank,
            _ if mostly(&|cell| table.number(cell).is_some()) => Kind::Numbers,
            _ if mostly(&|cell| is_letter_grade(&cell.text())) => Kind::Letters,
            _ if mostly(&is_data) => Kind::Data,
            _ if words >= 3.0 => Kind::Prose,
            _ => Kind::Labels,
        };
        // All cells count here: a sample of a table sorted by system would miss its repeated ids.
        let compared = if kind == Kind::Prose { &sample } else { &cells };
        let distinct = compared.iter().map(|cell| cell.text()).collect::<foldhash::HashSet<_>>().len();
        let follows =
            |pair: &[&Cell]| table.number(pair[0]).is_some_and(|it| Some(it + 1.0) == table.number(pair[1]));
        let counts_rows = column == 0 && cells.len() > 1 && cells.windows(2).take(SAMPLE).all(follows);
        Self { kind, words, counts_rows, filled: compared.len(), distinct }
    }

    pub fn may_be_text(&self) -> bool {
        matches!(self.kind, Kind::Blank | Kind::Labels | Kind::Prose | Kind::Letters)
    }

    pub fn is_label(&self) -> bool {
        !matches!(self.kind, Kind::Prose | Kind::Data)
    }

    /// More than by two students having one name.
    pub fn repeats(&self) -> bool {
        self.distinct * 4 < self.filled * 3
    }

    pub fn is_constant(&self) -> bool {
        self.distinct == 1 && self.filled > 2
    }
}

/// In scripts without spaces, two characters count as a word.
pub(crate) fn word_count(text: &str) -> usize {
    let is_unspaced = |it: &char| matches!(it, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{9fff}');
    text.split_whitespace().count().max(text.chars().filter(is_unspaced).count() / 2)
}

pub(crate) fn is_letter_grade(text: &str) -> bool {
    let rest = text.trim().strip_prefix(|it: char| matches!(it.to_ascii_uppercase(), 'A'..='G' | 'U'));
    matches!(rest, Some("" | "+" | "-" | "−" | "–" | "*"))
}

fn is_data(cell: &Cell) -> bool {
    match cell {
        Cell::Bool(_) | Cell::Date(_) => true,
        Cell::Json(json) => !json.trim_start_matches('[').trim_start().starts_with('"'),
        _ => false,
    }
}
