//! The statistics of a box with two numbers a line.

use std::collections::BTreeMap;

use sumlens_statistics::{SEED, correlations, is_usable, paired};

/// The permutation test that comes with the others would make typing slow past this.
const MAX_LINES: usize = 60;

pub(crate) fn figures(text: &str) -> Result<BTreeMap<String, f64>, String> {
    let (mut first, mut second) = (Vec::new(), Vec::new());
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        let cells = line
            .split([' ', '\t', ';'])
            .map(|cell| cell.trim_end_matches(','))
            .filter(|cell| !cell.is_empty());
        let value = |cell: &str| cell.replace(',', ".").parse().ok().filter(|&it| is_usable(it));
        let Some(&[a, b]) = cells.map(value).collect::<Option<Vec<f64>>>().as_deref() else {
            return Err(format!("Line {number} needs two numbers with a space between them."));
        };
        first.push(a);
        second.push(b);
    }
    if first.len() > MAX_LINES {
        return Err(format!("A lesson takes {MAX_LINES} lines. Batch takes more."));
    }
    let (test, related) = (paired(&second, &first, SEED), correlations(&first, &second));
    let all = [
        ("count", Some(first.len() as f64)),
        ("gain", test.as_ref().map(|it| it.difference.mean)),
        ("p", test.and_then(|it| it.t).map(|it| it.p)),
        ("pearson", related.pearson),
        ("spearman", related.spearman),
    ];
    Ok(all.into_iter().filter_map(|(key, value)| Some((format!("pairs.{key}"), value?))).collect())
}
