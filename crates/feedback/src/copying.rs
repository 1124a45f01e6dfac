//! Phrases lifted from the source, and which of them stand in quotation marks.

use sumlens_engine::metrics::text::{Place, SourceIndex, Text};

use crate::Lift;
use crate::stemmed::Stemmed;

/// Shorter runs, such as "at the bottom of the", are hard to say another way.
const MIN_TOKENS: usize = 6;
const MIN_CONTENT_WORDS: usize = 3;

pub(crate) fn lifts(summary: &Stemmed, source: &SourceIndex) -> Vec<Lift> {
    let (text, is_quoted) = (&summary.text, quoted_tokens(summary));
    let (mut lifts, mut start) = (Vec::new(), 0);
    // A run stops at a quotation mark, so that only what is inside counts as quoted.
    for stretch in is_quoted.chunk_by(|a, b| a == b) {
        let end = start + stretch.len();
        while start < end {
            let found = source.longest_match(&text.terms()[start..end]);
            let tokens = start..start + found.len();
            let is_lift = match stretch[0] {
                true => found.len() >= MIN_TOKENS.min(stretch.len()).max(3),
                false => {
                    found.len() >= MIN_TOKENS
                        && summary.stems[tokens.clone()].iter().flatten().count() >= MIN_CONTENT_WORDS
                }
            };
            start = if is_lift { tokens.end } else { start + 1 };
            lifts.extend(is_lift.then(|| Lift {
                length: found.len(),
                in_summary: text.token_place(tokens),
                in_source: source.text().token_place(found),
                is_quoted: stretch[0],
            }));
        }
    }
    lifts
}

/// How many tokens at a place in the summary are lifted without quotation marks.
pub(crate) fn lifted_tokens(lifts: &[Lift], summary: &Text, place: Place) -> usize {
    let unquoted = lifts.iter().filter(|lift| !lift.is_quoted).map(|lift| lift.in_summary);
    let shared = unquoted.map(|it| Place(it.0.max(place.0), it.1.min(place.1))).filter(|it| it.0 < it.1);
    shared.map(|it| summary.tokens_at(it).len()).sum()
}

/// For each token, whether it stands between quotation marks. Students type them facing either way and
/// with spaces on either side, so double marks simply take turns. A last one with no partner opens nothing.
fn quoted_tokens(summary: &Stemmed) -> Vec<bool> {
    let (text, count) = (&summary.text, summary.stems.len());
    let mut is_quoted = vec![false; count];
    let mut open: Option<(usize, bool)> = None;
    for token in 0..=count {
        let gap = match token < count {
            true => text.gap_before(token),
            false => text.spans().last().map_or("", |last| &text.raw()[last.range().end..]),
        };
        let gap = gap.replace("''", "\"");
        for (at, mark) in gap.match_indices(['"', '“', '”', '„', '«', '»', '\'', '‘', '’']) {
            let is_double = !matches!(mark, "'" | "‘" | "’");
            // An apostrophe has letters on both sides, and ends a word more often than it starts one.
            let (starts_word, ends_word) =
                (at + mark.len() == gap.len() && token < count, at == 0 && token > 0);
            match open {
                Some((start, was_double)) if was_double == is_double && (is_double || !starts_word) => {
                    is_quoted[start..token].fill(true);
                    open = None;
                }
                None | Some((_, false)) if is_double || (starts_word && !ends_word) => {
                    open = Some((token, is_double))
                }
                _ => {}
            }
        }
    }
    is_quoted
}
