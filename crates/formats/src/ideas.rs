//! Key ideas as a teacher types them.

use sumlens_engine::metrics::pyramid::GivenUnit;

/// An idea a line, without its bullet or number. A weight may follow after a tab, as from a spreadsheet,
/// or in brackets.
pub fn read(lines: &str) -> Vec<GivenUnit> {
    let idea = |line: &str| {
        let line = line.trim();
        let is_marker = |word: &str| {
            matches!(word, "-" | "*" | "•" | "–")
                || word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok())
        };
        let line = line.split_once(char::is_whitespace).filter(|it| is_marker(it.0)).map_or(line, |it| it.1);
        let ending = line.strip_suffix(')').and_then(|it| it.rsplit_once(" (")).or(line.rsplit_once('\t'));
        let weighed = ending
            .and_then(|(label, weight)| Some((label, weight.trim().parse().ok()?)))
            .filter(|(_, weight)| (1..=10).contains(weight));
        let (label, weight) = weighed.unwrap_or((line, 1));
        GivenUnit::new(label.trim(), weight)
    };
    lines.split(['\n', '\r']).map(idea).filter(|idea| !idea.label.is_empty()).collect()
}

/// What [`read`] reads back.
pub fn write(ideas: &[GivenUnit]) -> String {
    let line = |idea: &GivenUnit| match idea.weight {
        1 => idea.label.clone(),
        weight => format!("{} ({weight})", idea.label),
    };
    ideas.iter().map(line).collect::<Vec<_>>().join("\n")
}
