//! What stands under the table of scores.

use std::io::{self, Write};

use sumlens_engine::Answer;
use sumlens_metrics::support::Finding;
use sumlens_metrics::text::{Place, Utf16Map};

/// What is missing and why, the warnings, and what `support` did not find in the source. `whose` goes before each.
pub fn write(
    out: &mut impl Write,
    whose: &str,
    answer: &Answer,
    candidate: &str,
    source: &str,
) -> io::Result<()> {
    for (key, reason) in &answer.undefined {
        writeln!(out, "{whose}{key} {reason}.")?;
    }
    for warning in &answer.warnings {
        writeln!(out, "{whose}Warning: {}", warning.message)?;
    }
    let Some(support) = answer.evidence.as_ref().and_then(|it| it.support.as_ref()) else { return Ok(()) };
    let (ours, theirs) = (quoter(candidate), quoter(source));
    for claim in support.claims.iter().filter(|it| it.finding != Finding::Supported) {
        let finding =
            if claim.finding == Finding::Contradicted { "The source may say otherwise" } else { "Not found" };
        writeln!(
            out,
            "{whose}{finding}: {}\n  Nearest passage: {}",
            ours(claim.place),
            theirs(claim.passages[0])
        )?;
    }
    if !support.unsourced.is_empty() {
        let all: Vec<_> = support.unsourced.iter().map(|&place| ours(place)).collect();
        writeln!(out, "{whose}Not in the source: {}", all.join("; "))?;
    }
    Ok(())
}

/// Gives the words at a place, on one line.
fn quoter(text: &str) -> impl Fn(Place) -> String {
    let map = Utf16Map::new(text);
    move |place| {
        let words = text[map.span(place).range()].split(|it: char| it.is_whitespace() || it.is_control());
        words.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
