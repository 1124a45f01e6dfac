//! Cuts a source into sections, each about one thing, and those into the parts that could state an idea.

use std::ops::Range;

use sumlens_engine::metrics::text::{Place, listed};

use crate::source::Source;

/// A longer sentence, in tokens, is cut at its semicolons and dashes…
const MAX_PART_LENGTH: usize = 32;
/// …into parts of at least this many.
const MIN_PART_LENGTH: usize = 8;
/// How many tokens on each side of a cut are compared.
const WINDOW: usize = 45;
/// One of these among its first words makes a part depend on the one before.
const DEMONSTRATIVES: &str = "this these those such";
/// A part with one of these early on announces what is coming, rather than saying it.
const ANNOUNCING: &str = "chapter article essay passage section";
const DEPENDENT_OPENERS: &str = "he she it they that their its nor but and or also then so there yet";

pub(crate) struct Part<'a> {
    pub tokens: Range<usize>,
    pub place: Place,
    pub words: &'a str,
    /// It says little without its neighbours.
    pub needs_context: bool,
    pub opens_paragraph: bool,
}

pub(crate) fn parts(source: &Source) -> Vec<Part<'_>> {
    let (text, mut parts) = (&source.words.text, Vec::new());
    for (sentence, span) in source.sentences.iter().zip(text.sentence_spans()) {
        let mut start = sentence.start;
        for end in sentence.start + 1..=sentence.end {
            let has_room =
                (end - start).min(sentence.end - end) >= MIN_PART_LENGTH && sentence.len() > MAX_PART_LENGTH;
            let is_boundary =
                || text.gap_before(end).contains([';', '—', '–', ':']) || end - start >= 2 * MAX_PART_LENGTH;
            if end < sentence.end && !(has_room && is_boundary()) {
                continue;
            }
            let (first, last) =
                (text.spans()[start], if end == sentence.end { span } else { text.spans()[end - 1] });
            let is_demonstrative = |at: usize| {
                listed(DEMONSTRATIVES, source.words.written(at))
                    && !(at + 1 < end && source.words.written(at + 1) == "as")
            };
            parts.push(Part {
                tokens: start..end,
                place: Place(text.place(first).0, text.place(last).1),
                words: &text.raw()[first.range().start..last.range().end],
                needs_context: listed(DEPENDENT_OPENERS, source.words.written(start))
                    || (start..end)
                        .take(5)
                        .any(|at| is_demonstrative(at) || listed(ANNOUNCING, source.words.written(at))),
                opens_paragraph: text.gap_before(start).contains('\n'),
            });
            start = end;
        }
    }
    parts
}

/// At most `count` ranges of parts, of about one length. Near each even cut, it takes a paragraph's start, or
/// else the place where the words change most, as TextTiling does (Hearst, 1997).
pub(crate) fn sections(parts: &[Part], count: usize, source: &Source) -> Vec<Range<usize>> {
    let (stems, mut starts) = (&source.words.stems, vec![0]);
    let length = stems.len() / count.max(1);
    for even in (1..count).map(|number| number * length) {
        let is_near = |&at: &usize| 2 * parts[at].tokens.start.abs_diff(even) <= length;
        let cohesion = |at: usize| {
            let cut = parts[at].tokens.start;
            let after = source.words.distinct(cut..stems.len().min(cut + WINDOW));
            let shared = after
                .iter()
                .filter(|(stem, _)| stems[cut.saturating_sub(WINDOW)..cut].contains(&Some(*stem)))
                .count();
            (!parts[at].opens_paragraph, parts[at].needs_context, shared, cut.abs_diff(even))
        };
        starts.extend(
            (starts[starts.len() - 1] + 1..parts.len()).filter(is_near).min_by_key(|&at| cohesion(at)),
        );
    }
    starts.push(parts.len());
    starts.windows(2).map(|pair| pair[0]..pair[1]).filter(|section| !section.is_empty()).collect()
}
