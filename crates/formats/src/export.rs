//! Scores as a table to paste elsewhere, always with their signature. Names stay text in every format.

use serde::Serialize;
use sumlens_engine::metrics::rouge::Variant;
use sumlens_engine::{Answer, Metric, Unit};
use tiny_sort::stable::sort;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    Markdown,
    Csv,
    Json,
    Latex,
}

impl Format {
    pub const ALL: &[Self] = &[Self::Markdown, Self::Csv, Self::Json, Self::Latex];

    pub fn name(self) -> &'static str {
        match self {
            Self::Markdown => "Markdown",
            Self::Csv => "CSV",
            Self::Json => "JSON",
            Self::Latex => "LaTeX",
        }
    }
}

/// A candidate's name and its answer. All rows of a table share their settings.
pub type Row<'a> = (String, &'a Answer);

/// CSV and JSON hold every score unrounded. Markdown and LaTeX are for readers: they hold the usual
/// ROUGE variants, `chosen` in full and the other headline scores, to four decimals.
pub fn write(format: Format, rows: &[Row], chosen: Metric) -> String {
    // The longest is that of a candidate whose matches were corrected, if any were.
    let signature =
        rows.iter().map(|(_, answer)| answer.signature.as_str()).max_by_key(|it| it.len()).unwrap_or("");
    match format {
        Format::Csv => csv(rows),
        Format::Json => json(rows),
        Format::Markdown => {
            let lines: Vec<_> = for_readers(rows, chosen, markdown_text, "–")
                .iter()
                .map(|cells| format!("| {} |\n", cells.join(" | ")))
                .collect();
            format!(
                "{}|:--|{}\n{}\nSignature: `{signature}`\n",
                lines[0],
                "--:|".repeat(rows.len()),
                lines[1..].concat()
            )
        }
        Format::Latex => {
            format!("% Signature: {signature}\n{}", latex(&for_readers(rows, chosen, latex_text, "--")))
        }
    }
}

/// Candidates that would pass the margin of the class `article` go on in another `tabular` below.
fn latex(lines: &[Vec<String>]) -> String {
    // In characters of the usual width. The space between two columns takes about three.
    const TEXT_WIDTH: usize = 66;
    let width =
        |column: usize| lines.iter().map(|cells| cells[column].chars().count() + 3).max().unwrap_or(0);
    let (count, mut start, mut text) = (lines[0].len(), 1, String::new());
    loop {
        let (mut end, mut used) = (start, width(0));
        while end < count && (end == start || used + width(end) <= TEXT_WIDTH) {
            (used, end) = (used + width(end), end + 1);
        }
        text += &format!("\\begin{{tabular}}{{l{}}}\n  \\hline\n", "r".repeat(end - start));
        for (at, cells) in lines.iter().enumerate() {
            let rule = if at == 0 { "  \\hline\n" } else { "" };
            text += &format!("  {} \\\\\n{rule}", [&cells[..1], &cells[start..end]].concat().join(" & "));
        }
        text += "  \\hline\n\\end{tabular}\n";
        if end == count {
            return text;
        }
        text += "\\par\\medskip\n";
        start = end;
    }
}

/// The table for readers, as an HTML element.
pub fn html_table(rows: &[Row], chosen: Metric) -> String {
    let line = |(number, cells): (usize, &Vec<String>)| {
        let cell = |(column, text): (usize, &String)| match (number, column) {
            (0, _) | (_, 0) => format!("<th dir=\"auto\">{text}</th>"),
            _ => format!("<td>{text}</td>"),
        };
        format!("<tr>{}</tr>\n", cells.iter().enumerate().map(cell).collect::<String>())
    };
    let lines: String = for_readers(rows, chosen, html_text, "–").iter().enumerate().map(line).collect();
    format!("<table>\n{lines}</table>\n")
}

pub fn html_text(text: &str) -> String {
    quick_xml::escape::escape(text).into()
}

/// A heading, then a line for each score, with a column for each candidate.
fn for_readers(rows: &[Row], chosen: Metric, escape: fn(&str) -> String, absent: &str) -> Vec<Vec<String>> {
    let mut variants = vec![Variant::N(1), Variant::N(2), Variant::L, Variant::Lsum];
    if let Metric::Rouge(variant) = chosen
        && !variants.contains(&variant)
    {
        variants.push(variant);
    }
    let others = Metric::all().filter(|metric| !matches!(metric, Metric::Rouge(_)));
    let mut scores = Vec::new();
    for metric in variants.into_iter().map(Metric::Rouge).chain(others) {
        let is_brief = matches!(metric, Metric::Rouge(_)) && metric != chosen;
        for key in metric.description().keys.iter().filter(|key| !is_brief || key.part == "f") {
            scores.extend(key.row.map(|label| (metric.key(key.part), metric.label(label), key.unit)));
        }
    }
    scores.retain(|(key, ..)| rows.iter().any(|(_, answer)| answer.scores.contains_key(key)));
    let heading = std::iter::once("Score".into()).chain(rows.iter().map(|(name, _)| escape(name))).collect();
    let lines = scores.iter().map(|(key, name, unit)| {
        let digits = if *unit == Unit::Count { 0 } else { 4 };
        let cell = |(_, answer): &Row| {
            answer.scores.get(key).map_or(absent.into(), |value| format!("{value:.digits$}"))
        };
        std::iter::once(escape(name)).chain(rows.iter().map(cell)).collect()
    });
    std::iter::once(heading).chain(lines).collect()
}

pub fn markdown_text(text: &str) -> String {
    escaped(text, |c| "\\`*_[]<>|&~$!#@:".contains(c).then(|| format!("\\{c}")))
}

fn latex_text(text: &str) -> String {
    escaped(text, |character| {
        let command = match character {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => return Some(format!("\\{character}")),
            '\\' => "textbackslash",
            '~' => "textasciitilde",
            '^' => "textasciicircum",
            '<' => "textless",
            '>' => "textgreater",
            '|' => "textbar",
            _ => return None,
        };
        Some(format!("\\{command}{{}}"))
    })
}

/// A line end would end the row, so control characters become spaces.
fn escaped(text: &str, escape: impl Fn(char) -> Option<String>) -> String {
    text.chars()
        .map(|c| if c.is_control() { " ".into() } else { escape(c).unwrap_or_else(|| c.into()) })
        .collect()
}

fn csv(rows: &[Row]) -> String {
    let mut keys: Vec<&str> =
        rows.iter().flat_map(|(_, answer)| answer.scores.keys().map(String::as_str)).collect();
    sort(&mut keys);
    keys.dedup();
    let mut table = [&["candidate"], &keys[..], &["signature\n"]].concat().join(",");
    for (name, answer) in rows {
        // A spreadsheet would run such a name as a formula; the apostrophe marks it as text.
        let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        table += &csv_text(&format!("{guard}{name}"));
        for &key in &keys {
            table += ",";
            table += &answer.scores.get(key).map(f64::to_string).unwrap_or_default();
        }
        table += &format!(",{}\n", csv_text(&answer.signature));
    }
    table
}

fn csv_text(text: &str) -> String {
    if text.contains([',', '"', '\n', '\r']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text.into()
    }
}

/// Answers as the command prints them, with the name as the id and without evidence.
fn json(rows: &[Row]) -> String {
    #[derive(Serialize)]
    struct Brief<'a, S, U, W> {
        id: &'a str,
        scores: S,
        undefined: U,
        warnings: W,
        signature: &'a str,
    }
    let briefs: Vec<_> = rows
        .iter()
        .map(|(id, Answer { scores, undefined, warnings, signature, .. })| Brief {
            id,
            scores,
            undefined,
            warnings,
            signature,
        })
        .collect();
    serde_json::to_string_pretty(&briefs).expect("answers are plain data") + "\n"
}
