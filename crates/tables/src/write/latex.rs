//! A table for a paper.

/// A `table` float for the `booktabs` package. All text is escaped, and columns of numbers are set flush right.
pub fn latex(header: &[String], rows: &[Vec<String>], caption: &str) -> String {
    let width = rows.iter().map(Vec::len).fold(header.len(), usize::max).max(1);
    let alignment = |column: usize| {
        let has_letters =
            |row: &Vec<String>| row.get(column).is_some_and(|it| it.contains(char::is_alphabetic));
        if column == 0 || rows.iter().any(has_letters) { 'l' } else { 'r' }
    };
    let line = |cells: &[String]| {
        let cells: Vec<_> =
            (0..width).map(|at| cells.get(at).map_or(String::new(), |it| escaped(it))).collect();
        let line = cells.join(" & ");
        // The `\\` or the rule before it would take these as its own argument.
        let shield = if line.trim_start().starts_with(['[', '*']) { "{}" } else { "" };
        format!("    {shield}{line} \\\\\n")
    };
    let alignments: String = (0..width).map(alignment).collect();
    let (head, body) = (line(header), rows.iter().map(|row| line(row)).collect::<String>());
    let caption =
        if caption.is_empty() { String::new() } else { format!("  \\caption{{{}}}\n", escaped(caption)) };
    format!(
        "\\begin{{table}}\n  \\centering\n{caption}  \\begin{{tabular}}{{{alignments}}}\n    \\toprule\n{head}    \
         \\midrule\n{body}    \\bottomrule\n  \\end{{tabular}}\n\\end{{table}}\n"
    )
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
