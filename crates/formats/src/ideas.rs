//! Key ideas as a teacher types them.

use sumlens_engine::metrics::pyramid::GivenUnit;

/// An idea a line, without its bullet or number. A weight may follow after a tab, as from a spreadsheet,
/// or in brackets.
pub fn read(lines: &str) -> Vec<GivenUnit> {
    let idea = |line: &str| {
        let line = after_marker(line.trim()).unwrap_or(line.trim());
        let (label, weight) = weighed(line).unwrap_or((line, 1));
        GivenUnit::new(label.trim(), weight)
    };
    lines.split(['\n', '\r']).map(idea).filter(|idea| !idea.label.is_empty()).collect()
}

/// What [`read`] reads back. A label that itself starts like a list's item, or ends like a weight, gets a
/// bullet or its weight to be taken off instead.
pub fn write(ideas: &[GivenUnit]) -> String {
    let line = |idea: &GivenUnit| {
        let label = idea.label.trim();
        let line = match idea.weight {
            1 if weighed(label).is_none() => label.into(),
            weight => format!("{label} ({weight})"),
        };
        if after_marker(&line).is_some() { format!("- {line}") } else { line }
    };
    ideas.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// What follows a line's bullet or number, if it has one.
fn after_marker(line: &str) -> Option<&str> {
    let (word, rest) = line.split_once(char::is_whitespace)?;
    let is_number = word.strip_suffix(['.', ')']).is_some_and(|it| it.parse::<u8>().is_ok());
    (is_number || matches!(word, "-" | "*" | "•" | "–")).then_some(rest)
}

/// A line's label and its weight, if it ends in one.
fn weighed(line: &str) -> Option<(&str, u32)> {
    let in_brackets = line.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
    let (label, weight) = in_brackets.or(line.rsplit_once('\t'))?;
    Some((label, weight.trim().parse().ok().filter(|weight| (1..=10).contains(weight))?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ideas_are_read_as_people_list_them() {
        let read =
            read("1. Storms hit (3)\n\n• Ferries stopped\t2\r\n- It cost (a lot)\n1932 was wet (1932)");
        assert_eq!(
            read.iter().map(|idea| (&*idea.label, idea.weight)).collect::<Vec<_>>(),
            [("Storms hit", 3), ("Ferries stopped", 2), ("It cost (a lot)", 1), ("1932 was wet (1932)", 1)]
        );
    }

    #[test]
    fn a_label_that_looks_weighed_or_numbered_is_read_back_whole() {
        let ideas = [("Storms hit", 1), ("Ferries stopped", 2), ("Mia (8)", 1), ("3. Mai was wet", 1)]
            .map(|(label, weight)| GivenUnit::new(label, weight));
        assert_eq!(write(&ideas), "Storms hit\nFerries stopped (2)\nMia (8) (1)\n- 3. Mai was wet");
        assert_eq!(read(&write(&ideas)), ideas);
    }
}
