//! A comparison for people to read, on a terminal or in Markdown.

use serde_json::Value;
use sumlens_formats::export::markdown_text;
use sumlens_statistics::{WarningCode, figure};

use super::report::Report;

const MAX_SKIPPED_SHOWN: usize = 20;

enum Block {
    Paragraph(String),
    /// The first row is the heading. Each row has a name, and then figures.
    Table(Vec<Vec<String>>),
}

pub fn text(report: &Report) -> String {
    // A name from the table must not steer the terminal.
    let plain = |text: &str| text.replace(char::is_control, " ");
    let write = |block: Block| match block {
        Block::Paragraph(text) => plain(&text) + "\n",
        Block::Table(rows) => {
            let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
            let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
            let line = |row: &Vec<String>| {
                let figures =
                    row.iter().zip(&widths).skip(1).map(|(cell, width)| format!("  {cell:>width$}"));
                format!("{:width$}{}\n", plain(&row[0]), figures.collect::<String>(), width = widths[0])
            };
            rows.iter().map(line).collect()
        }
    };
    blocks(report).into_iter().map(write).collect::<Vec<_>>().join("\n")
}

pub fn markdown(report: &Report) -> String {
    let write = |block: Block| match block {
        Block::Paragraph(text) => markdown_text(&text) + "\n",
        Block::Table(rows) => {
            let line =
                |row: &Vec<String>| format!("| {} | {} |\n", markdown_text(&row[0]), row[1..].join(" | "));
            let body: String = rows[1..].iter().map(line).collect();
            format!("{}|:--|{}\n{body}", line(&rows[0]), "--:|".repeat(rows[0].len() - 1))
        }
    };
    let outcome = match report.gate.iter().all(|it| it.passed) {
        _ if report.gate.is_empty() => "a comparison",
        true => "the gate is passed",
        false => "the gate is failed",
    };
    format!(
        "### Sumlens: {outcome}\n\n{}",
        blocks(report).into_iter().map(write).collect::<Vec<_>>().join("\n")
    )
}

fn blocks(report: &Report) -> Vec<Block> {
    let verdicts = report
        .gate
        .iter()
        .map(|it| format!("{}: {}. {}", if it.passed { "Passes" } else { "Fails" }, it.system, it.reason));
    let warnings = report.warnings.iter().filter(|it| it.code != WarningCode::SkippedRows);
    let skipped =
        report.skipped.iter().map(|it| format!("Left out row {} of “{}”. {}", it.row, it.column, it.reason));
    let more = report.skipped.len().checked_sub(MAX_SKIPPED_SHOWN).filter(|&more| more > 0);
    let notes = [report.conclusion.clone()]
        .into_iter()
        .chain(warnings.map(|it| format!("Warning: {}", it.message)))
        .chain(skipped.take(MAX_SKIPPED_SHOWN))
        .chain(more.map(|more| format!("{more} more values were left out.")))
        .chain([format!("Signature: {}", report.signature)]);
    let tables = [means(report), pairs(report), tests(report), correlations(report), variance(report)];
    let tables = tables.into_iter().filter(|rows| rows.len() > 1).map(Block::Table);
    verdicts.map(Block::Paragraph).chain(tables).chain(notes.map(Block::Paragraph)).collect()
}

fn table<const N: usize>(heading: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Vec<Vec<String>> {
    [heading.map(String::from)].into_iter().chain(rows).map(Vec::from).collect()
}

fn number(value: Option<f64>) -> String {
    value.map_or("-".into(), |it| if it.abs() < 100.0 { format!("{it:.4}") } else { figure(it) })
}

fn p_value(p: Option<f64>) -> String {
    if p.is_some_and(|p| p < 0.0001) { "< 0.0001".into() } else { number(p) }
}

fn name(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn means(report: &Report) -> Vec<Vec<String>> {
    let row = |system: &Value| {
        let [mean, low, high] = ["mean", "low", "high"].map(|key| number(system[key].as_f64()));
        [name(&system["name"]).into(), system["count"].to_string(), mean, format!("{low} to {high}")]
    };
    let title = report.columns.get("score").map_or("System".into(), |it| format!("System, by {it}"));
    table([&title, "Documents", "Mean", "95% interval"], report.systems.iter().map(row))
}

fn pairs(report: &Report) -> Vec<Vec<String>> {
    let row = |pair: &Value| {
        let names = format!("{} minus {}", name(&pair["a"]), name(&pair["b"]));
        [
            names,
            pair["documents"].to_string(),
            number(pair["difference"].as_f64()),
            p_value(pair["adjusted_p"].as_f64()),
        ]
    };
    let p = if report.pairs.len() > 1 { "p, corrected" } else { "p" };
    table(["Pair", "Documents", "Difference", p], report.pairs.iter().map(row))
}

fn tests(report: &Report) -> Vec<Vec<String>> {
    let row = |(key, name): (&str, &str)| {
        let [statistic, p] =
            ["statistic", "p"].map(|part| report.scores.get(&format!("{key}.{part}")).copied());
        Some([name.into(), number(statistic), p_value(Some(p?))])
    };
    let tests = [("t", "Paired t"), ("wilcoxon", "Wilcoxon"), ("permutation", "Permutation")];
    table(["Test", "Statistic", "p"], tests.into_iter().filter_map(row))
}

fn correlations(report: &Report) -> Vec<Vec<String>> {
    let row = |(prefix, name): (&str, &str)| {
        let [r, rho, tau] =
            ["pearson", "spearman", "kendall"].map(|it| report.scores.get(&format!("{prefix}{it}")).copied());
        Some([name.into(), number(Some(r?)), number(rho), number(tau)])
    };
    let levels = [
        ("", "Between the two"),
        ("pooled.", "With people, pooled"),
        ("by_summary.", "With people, by summary"),
        ("by_system.", "With people, by system"),
    ];
    table(["Correlation", "Pearson", "Spearman", "Kendall"], levels.into_iter().filter_map(row))
}

fn variance(report: &Report) -> Vec<Vec<String>> {
    let effects = report.anova.iter().flat_map(|it| &it.effects);
    let rows = effects.map(|it| [it.name.clone(), number(Some(it.share)), number(it.f), p_value(it.p)]);
    table(["Variance due to", "Share", "F", "p"], rows)
}
