//! What chat models put around a summary. Most of it is Markdown.

use std::ops::Range;

use super::{Kind, Piece};
use crate::text::listed;
use crate::text::sentences::list_marker;

/// A longer line is a sentence, though it ends in a colon or is all bold.
const MAX_LABEL_WORDS: usize = 6;
/// A label of these words alone says nothing, even before a sentence.
const EMPTY_WORDS: &str = "summary tl dr tldr overview key main point points takeaway takeaways conclusion answer \
    title source sources in short brief the bottom line";

pub(super) fn find(raw: &str, pieces: &mut Vec<Piece>) {
    let mut add = |range: Range<usize>, kind| pieces.push(Piece { range, kind });
    let (mut start, has_several_lines) = (0, raw.trim().contains('\n'));
    let mut lines = raw.split_inclusive('\n').peekable();
    while let Some(line) = lines.next() {
        let is_underlined = lines.peek().is_some_and(|next| next.starts_with("==="));
        let length = match has_several_lines && (is_underlined || is_heading(line.trim())) {
            true => line.trim_end().len(),
            false => lead_in(line),
        };
        if length > 0 {
            add(start..start + length, Kind::Break);
        }
        start += line.len();
    }
    for (at, mark) in raw.match_indices("**") {
        add(at..at + mark.len(), Kind::Blank);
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

/// A heading, a code fence, a label on a line of its own, or "Here is a summary:".
fn is_heading(line: &str) -> bool {
    let bare = line.trim_matches(['*', '_', ' ']);
    let is_short = || bare.split_whitespace().nth(MAX_LABEL_WORDS).is_none();
    let is_bold = || line.starts_with("**") && line.ends_with("**") && !bare.contains("**");
    let is_preamble = || {
        ["Here", "Sure", "Below", "Certainly"].iter().any(|it| bare.starts_with(it))
            && bare.contains("summar")
    };
    line.starts_with('#') && line.trim_start_matches('#').starts_with(' ')
        || line.starts_with("```")
        || bare.ends_with(':') && (is_short() || is_preamble())
        || is_bold() && is_short() && !bare.ends_with(['.', '!', '?'])
}

/// The length of a line's list marker, and of an empty label such as "Summary:".
fn lead_in(line: &str) -> usize {
    const MAX_LABEL_BYTES: usize = 30;
    let marker = list_marker(line).unwrap_or(0);
    let head = &line[marker..line.floor_char_boundary(marker + MAX_LABEL_BYTES)];
    let is_empty = |label: &&str| {
        let mut words = label.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).peekable();
        words.peek().is_some() && words.all(|word| listed(EMPTY_WORDS, word))
    };
    marker + head.split_once(':').map(|(label, _)| label).filter(is_empty).map_or(0, |label| label.len() + 1)
}

fn addresses(raw: &str, add: &mut dyn FnMut(Range<usize>)) {
    for opening in ["https://", "http://", "www."] {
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
