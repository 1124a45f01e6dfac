//! What chat models put around a summary. Most of it is Markdown.

use std::ops::Range;

use memchr::{memchr, memchr3};

use super::{Kind, Piece};
use crate::text::listed;
use crate::text::sentences::list_marker;

/// A longer line is a sentence, though it is all bold.
const MAX_LABEL_WORDS: usize = 6;
/// A label of these words alone says nothing, even before a sentence.
const EMPTY_WORDS: &str = "summary tl dr tldr overview key main point points takeaway takeaways conclusion answer \
    title source sources in short brief of article text the bottom line";

pub(super) fn find(raw: &str, pieces: &mut Vec<Piece>) {
    // Every summary is searched, and most are one line without any of these signs.
    let sign = memchr3(b'\n', b'*', b'[', raw.as_bytes()).or_else(|| memchr(b':', raw.as_bytes()));
    if sign.is_none() && !raw.contains("www.") && list_marker(raw).is_none() {
        return;
    }
    let mut add = |range: Range<usize>, kind| pieces.push(Piece { range, kind });
    let (mut start, has_several_lines) = (0, raw.trim().contains('\n'));
    for line in raw.split_inclusive('\n') {
        // Blank lines look no further, which keeps the time linear.
        let rest = if line.trim().is_empty() { "" } else { &raw[start + line.len()..] };
        let next = rest.trim_start().lines().next().unwrap_or_default().trim_end();
        let length = match has_several_lines && (rest.starts_with("===") || is_heading(line.trim(), next)) {
            true => line.trim_end().len(),
            false => lead_in(line),
        };
        if length > 0 {
            add(start..start + length, Kind::Break);
        }
        start += line.len();
    }
    for (at, _) in raw.match_indices('*').filter(|&(at, _)| raw[at + 1..].starts_with('*')) {
        add(at..at + 2, Kind::Blank);
    }
    for (at, _) in raw.match_indices('[') {
        let digits = raw[at + 1..].strip_prefix('^').unwrap_or(&raw[at + 1..]);
        let rest = digits.trim_start_matches(|it: char| it.is_ascii_digit());
        if (1..=2).contains(&(digits.len() - rest.len())) && rest.starts_with(']') {
            add(at..raw.len() - rest.len() + 1, Kind::Blank);
        }
    }
    addresses(raw, &mut |range| add(range, Kind::Blank));
}

/// A heading, a code fence, or a label on a line of its own. "The harbour closed:" says something, so it is none.
fn is_heading(line: &str, next: &str) -> bool {
    let bare = line.trim_matches(['*', '_', ' ']);
    let has_more_than = |words| bare.split_whitespace().nth(words).is_some();
    let is_bold = |line: &str| {
        line.strip_prefix("**").and_then(|it| it.strip_suffix("**")).is_some_and(|it| !it.contains("**"))
    };
    let heads_text = || !next.is_empty() && !is_bold(next) && !bare.ends_with(['.', '!', '?']);
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
        || line.starts_with("```")
        || bare.ends_with(':') && !has_more_than(2)
        || is_bold(line.trim_end_matches(':'))
            && !has_more_than(MAX_LABEL_WORDS)
            && list_marker(bare).is_none()
            && heads_text()
}

/// The length of a line's list marker, and of an empty label such as "Summary:" or "Here is a summary of the text:".
fn lead_in(line: &str) -> usize {
    const MAX_LABEL_BYTES: usize = 120;
    let bold = if line.starts_with("**") { 2 } else { 0 };
    let marker = list_marker(&line[bold..]).map_or(0, |length| bold + length);
    let head = &line[marker..line.floor_char_boundary(marker + MAX_LABEL_BYTES)];
    let is_empty = |label: &&str| {
        let words = || label.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        let is_preamble = || words().any(|word| listed("summary points takeaways", word));
        words().next().is_some_and(|first| match listed("here sure below certainly", first) {
            true => is_preamble(),
            false => words().all(|word| listed(EMPTY_WORDS, word)),
        })
    };
    marker + head.split_once(':').map(|(label, _)| label).filter(is_empty).map_or(0, |label| label.len() + 1)
}

fn addresses(raw: &str, add: &mut dyn FnMut(Range<usize>)) {
    // `contains` is much faster than `find`.
    for opening in ["https://", "http://", "www."].into_iter().filter(|opening| raw.contains(opening)) {
        let mut at = 0;
        while let Some(start) = raw[at..].find(opening).map(|found| at + found) {
            let rest = &raw[start + opening.len()..];
            let rest = &rest[..rest
                .find(|it: char| !it.is_ascii_graphic() || "<>]\"".contains(it))
                .unwrap_or(rest.len())];
            at =
                start + opening.len() + rest.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '*']).len();
            if !raw[..start].ends_with(char::is_alphanumeric) {
                add(start..at);
            }
        }
    }
}
