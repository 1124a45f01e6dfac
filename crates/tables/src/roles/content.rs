//! What a column holds.

use super::name::Hint;
use crate::{Cell, Table};

/// Filled cells looked at in a column.
const SAMPLE: usize = 200;
/// "Llama 3 8B Instruct" is a name, though it has the words of a short sentence.
const MAX_NAME_WORDS: f64 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Blank,
    Numbers,
    /// Grades such as `B+`.
    Letters,
    /// A name, or a word or two, in each cell.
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
    pub are_emails: bool,
    pub is_mostly_filled: bool,
    pub distinct: usize,
    filled: usize,
}

impl Content {
    pub fn of(table: &Table, column: usize, hint: Hint) -> Self {
        let sound = table.rows.iter().filter(|row| row.fault_in(|at| at == column).is_none());
        let cells: Vec<&Cell> =
            sound.filter_map(|row| row.cells.get(column)).filter(|it| !is_empty(it)).collect();
        let sample: Vec<&Cell> = cells.iter().copied().step_by(cells.len() / SAMPLE + 1).collect();
        let mostly = |fits: &dyn Fn(&Cell) -> bool| {
            sample.iter().filter(|it| fits(it)).count() * 3 >= sample.len() * 2
        };
        let words_in = |cell: &&Cell| cell.texts().first().map_or(0, |text| word_count(text));
        let words = sample.iter().map(words_in).sum::<usize>() as f64 / sample.len().max(1) as f64;
        let are_names = || {
            let repeats = sample.iter().map(|it| it.text()).collect::<foldhash::HashSet<_>>().len() * 4
                < sample.len() * 3;
            let is_name = |cell: &Cell| {
                let text = cell.text();
                let capitalised =
                    text.split(' ').filter(|it| it.starts_with(|c: char| c.is_uppercase() || c.is_numeric()));
                // A system may write headlines.
                let is_titled = 2 * capitalised.count() > text.split(' ').count()
                    && (hint != Hint::System || text.contains(char::is_numeric));
                !text.trim_end().ends_with(['.', '!', '?', '。', ']']) && (repeats || is_titled)
            };
            let may_be_named = !matches!(hint, Hint::Summary | Hint::Output | Hint::Text | Hint::Human);
            words < MAX_NAME_WORDS && may_be_named && mostly(&is_name)
        };
        let kind = match () {
            _ if sample.is_empty() => Kind::Blank,
            _ if mostly(&|cell| table.number(cell).is_some() || is_mark_out_of(&cell.text())) => {
                Kind::Numbers
            }
            _ if mostly(&|cell| is_letter_grade(&cell.text())) => Kind::Letters,
            _ if mostly(&is_data) => Kind::Data,
            _ if words >= 3.0 && !are_names() => Kind::Prose,
            _ => Kind::Labels,
        };
        // All cells count here: a sample of a table sorted by system would miss its repeated ids.
        let compared = if kind == Kind::Prose { &sample } else { &cells };
        let distinct = compared.iter().map(|cell| cell.text()).collect::<foldhash::HashSet<_>>().len();
        let follows =
            |pair: &[&Cell]| table.number(pair[0]).is_some_and(|it| Some(it + 1.0) == table.number(pair[1]));
        let counts_rows = column == 0 && cells.len() > 1 && cells.windows(2).take(SAMPLE).all(follows);
        let are_emails = kind == Kind::Labels && mostly(&|cell| cell.text().contains('@'));
        let is_mostly_filled = 2 * cells.len() > table.rows.len();
        Self { kind, words, counts_rows, are_emails, is_mostly_filled, filled: compared.len(), distinct }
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

/// Moodle writes a dash for nothing.
fn is_empty(cell: &Cell) -> bool {
    cell.is_blank() || matches!(cell, Cell::Text(text) if &**text == "-")
}

/// "8 / 10", or " / 10" before it is marked.
fn is_mark_out_of(text: &str) -> bool {
    let is_number =
        |part: &str| part.trim().bytes().all(|byte| byte.is_ascii_digit() || b".,-".contains(&byte));
    text.split_once('/')
        .is_some_and(|(mark, total)| is_number(mark) && is_number(total) && !total.trim().is_empty())
}

fn is_data(cell: &Cell) -> bool {
    match cell {
        Cell::Bool(_) | Cell::Date(_) => true,
        Cell::Json(_) => cell.list().is_none(),
        _ => false,
    }
}
