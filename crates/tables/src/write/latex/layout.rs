//! Divides a table so that it fits a page of the class `article`. Lengths are in points, for type of 10 points.

/// The text is 345 points wide, but in proportion to the type it is narrower at 11 and 12 points.
const TEXT_WIDTH: f64 = 330.0;
/// Twice `\tabcolsep`.
const PADDING: f64 = 12.0;
/// Of a float at 12 points, less its caption.
const MAX_LINES: usize = 31;
/// The first column is wrapped, down to this width, where that makes room for another.
const MIN_NAME_WIDTH: f64 = 70.0;
/// A wider heading is wrapped, unless a cell is as wide.
const MAX_HEADING_WIDTH: f64 = 105.0;

pub(super) struct Layout {
    /// The columns that stand side by side. Each block begins with the first.
    pub blocks: Vec<Vec<usize>>,
    name_room: f64,
    cell_room: f64,
}

/// A block's columns, and some rows to set under their headings.
type Part<'a> = (&'a [usize], &'a [Vec<String>]);

impl Layout {
    pub fn new(header: &[String], rows: &[Vec<String>]) -> Self {
        let count = rows.iter().map(Vec::len).fold(header.len(), usize::max).max(1);
        let heading = |at: usize| header.get(at).map_or(0.0, |it| width(it));
        let body =
            |at: usize| rows.iter().filter_map(|row| row.get(at)).map(|it| width(it)).fold(0.0, f64::max);
        let natural = |at: usize| heading(at).max(body(at));
        if count == 1 || (0..count).map(|at| natural(at) + PADDING).sum::<f64>() <= TEXT_WIDTH {
            let room = TEXT_WIDTH - PADDING;
            return Self { blocks: vec![(0..count).collect()], name_room: room, cell_room: room };
        }
        let beside_names = TEXT_WIDTH - natural(0).min(MIN_NAME_WIDTH) - PADDING;
        let widest =
            (1..count).map(|at| body(at).max(heading(at).min(MAX_HEADING_WIDTH))).fold(0.0, f64::max);
        let cell_room = widest.min(beside_names - PADDING);
        let abreast = ((beside_names / (cell_room + PADDING)) as usize).clamp(1, count - 1);
        Self {
            blocks: Vec::from_iter(1..count)
                .chunks(abreast)
                .map(|columns| [&[0], columns].concat())
                .collect(),
            name_room: TEXT_WIDTH - abreast as f64 * (cell_room + PADDING) - PADDING,
            cell_room,
        }
    }

    /// How wide a column's cells may be.
    pub fn room(&self, column: usize) -> f64 {
        if column == 0 { self.name_room } else { self.cell_room }
    }

    /// The parts of each float. A block is divided only if it is too tall for a float of its own.
    pub fn floats<'a>(&'a self, header: &[String], rows: &'a [Vec<String>]) -> Vec<Vec<Part<'a>>> {
        let (mut floats, mut left) = (Vec::<Vec<Part>>::new(), 0);
        for columns in &self.blocks {
            // The rules around the headings take about a line.
            let (head, mut rest) = (self.lines(header, columns) + 1, rows);
            loop {
                let (mut count, mut height) = (0, head);
                for lines in rest.iter().map(|row| self.lines(row, columns)) {
                    if count > 0 && height + lines > MAX_LINES {
                        break;
                    }
                    (count, height) = (count + 1, height + lines);
                }
                let part = (&columns[..], &rest[..count]);
                if let Some(float) = floats.last_mut().filter(|_| height <= left) {
                    float.push(part);
                } else {
                    floats.push(vec![part]);
                    left = MAX_LINES;
                }
                (left, rest) = (left.saturating_sub(height), &rest[count..]);
                if rest.is_empty() {
                    break;
                }
            }
        }
        floats
    }

    /// A wrapped line is taken to be three quarters full.
    fn lines(&self, cells: &[String], columns: &[usize]) -> usize {
        let shares = columns.iter().filter_map(|&at| Some(width(cells.get(at)?) / self.room(at)));
        shares.filter(|&share| share > 1.0).map(|share| (share / 0.75).ceil() as usize).max().unwrap_or(1)
    }
}

/// In Computer Modern, or a little more.
pub(super) fn width(text: &str) -> f64 {
    let of_character = |character| match character {
        '.' | ',' | ':' | '[' | ']' | 'i' | 'l' => 2.8,
        ' ' | '-' | 'f' | 'j' => 3.4,
        '(' | ')' | 'r' | 's' | 't' | 'I' => 4.0,
        '0'..='9' | 'a' | 'c' | 'e' | 'g' | 'o' | 'z' | '/' | '–' => 5.0,
        'm' | 'w' | '%' | '#' => 8.4,
        'M' | 'W' => 10.3,
        'a'..='z' => 5.6,
        _ if character.is_ascii() => 7.9,
        _ => 10.3,
    };
    // TeX widens the space after a sentence.
    let pauses = [". ", ": ", "! ", "? "].map(|it| text.matches(it).count()).iter().sum::<usize>();
    text.chars().map(of_character).sum::<f64>() + 1.2 * pauses as f64
}
