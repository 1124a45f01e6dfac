//! A table for a paper.

mod layout;

use self::layout::{Layout, width};

/// LaTeX holds only so many floats back, so a page is ended after this many.
const FLOATS_AT_ONCE: usize = 16;

/// A `table` float for the `booktabs` package. All text is escaped, and columns of numbers are set flush right.
///
/// It fits a page of the class `article`. Columns that would pass the margin go on below, with the first column again,
/// and rows that would pass the foot go on in another float.
pub fn latex(header: &[String], rows: &[Vec<String>], caption: &str) -> String {
    let layout = Layout::new(header, rows);
    let alignment = |place: usize| {
        let columns = layout.blocks.iter().filter_map(|columns| columns.get(place));
        let mut cells = columns.flat_map(|&column| rows.iter().filter_map(move |row| row.get(column)));
        if place == 0 || cells.any(|it| it.contains(char::is_alphabetic)) { 'l' } else { 'r' }
    };
    let alignments: String = (0..layout.blocks[0].len()).map(alignment).collect();
    let mut floats = String::new();
    for (at, parts) in layout.floats(header, rows).into_iter().enumerate() {
        let parts = parts.into_iter().map(|(columns, rows)| {
            let body: String = rows.iter().map(|row| line(row, columns, &layout)).collect();
            format!("{}    \\midrule\n{body}", line(header, columns, &layout))
        });
        let body = parts.collect::<Vec<_>>().join("    \\midrule\n");
        let caption = match (escaped(caption), at) {
            (caption, _) if caption.is_empty() => caption,
            (caption, 0) => format!("  \\caption{{{caption}}}\n"),
            (caption, _) => format!("  \\caption{{{caption} (Continued.)}}\n"),
        };
        if at > 0 && at % FLOATS_AT_ONCE == 0 {
            floats += "\\clearpage\n";
        }
        floats += &format!(
            "\\begin{{table}}\n  \\centering\n{caption}  \\begin{{tabular}}{{{alignments}}}\n    \\toprule\n{body}    \
             \\bottomrule\n  \\end{{tabular}}\n\\end{{table}}\n"
        );
    }
    floats
}

fn line(cells: &[String], columns: &[usize], layout: &Layout) -> String {
    let cell = |&at: &usize| cells.get(at).map_or(String::new(), |it| wrapped(it, layout.room(at)));
    let line = columns.iter().map(cell).collect::<Vec<_>>().join(" & ");
    // The `\\` or the rule before it would take these as its own argument.
    let shield = if line.trim_start().starts_with(['[', '*']) { "{}" } else { "" };
    format!("    {shield}{line} \\\\\n")
}

/// On several lines, if it is wider than `room`. A word that is so wide, such as a path, breaks after a sign, or else
/// anywhere.
fn wrapped(text: &str, room: f64) -> String {
    if width(text) <= room {
        return escaped(text);
    }
    let piece = |piece: &str| match width(piece) <= room {
        true => escaped(piece),
        false => piece.split_inclusive(|_| true).map(escaped).collect::<Vec<_>>().join("\\allowbreak{}"),
    };
    let word = |word: &str| match width(word) <= room {
        true => escaped(word),
        false => word
            .split_inclusive(|it: char| it.is_ascii_punctuation())
            .map(piece)
            .collect::<Vec<_>>()
            .join("\\allowbreak{}"),
    };
    let words: Vec<_> = text.split_whitespace().map(word).collect();
    format!("\\parbox[t]{{{:.1}em}}{{\\raggedright {}\\strut}}", room / 10.0, words.join(" "))
}

fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => escaped.extend(['\\', character]),
            '\\' => escaped += "\\textbackslash{}",
            '~' => escaped += "\\textasciitilde{}",
            '^' => escaped += "\\textasciicircum{}",
            '<' => escaped += "\\textless{}",
            '>' => escaped += "\\textgreater{}",
            '|' => escaped += "\\textbar{}",
            // pdfLaTeX stops at these.
            '−' => escaped += "$-$",
            '≤' => escaped += "$\\leq$",
            '≥' => escaped += "$\\geq$",
            _ if character.is_control() => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
