//! Phrases lifted from the source or from a teacher's ideas, and which of them stand in quotation marks.

use std::ops::Range;

use sumlens_engine::metrics::text::{Place, SourceIndex, Term, Text};

use crate::coverage::{Ideas, Origin};
use crate::stemmed::Stemmed;
use crate::{Idea, Lift};

/// Shorter runs, such as "at the bottom of the", are hard to say another way.
const MIN_TOKENS: usize = 6;
const MIN_CONTENT_WORDS: usize = 3;
/// A copy with words swapped keeps this many tokens in their order, this many of them content words…
const MIN_ALTERED: (usize, usize) = (9, 4);
/// …and they are this share of it.
const MIN_KEPT: f64 = 0.65;
/// How many tokens it may skip in the summary and in the original, the likeliest first.
const SKIPS: [(usize, usize); 8] = [(1, 1), (0, 1), (1, 0), (1, 2), (2, 1), (2, 2), (0, 2), (2, 0)];

/// Tokens of a summary that follow those of another text, but for small changes.
struct Chain {
    ours: Range<usize>,
    theirs: Range<usize>,
    kept: usize,
    content_words: usize,
}

impl Chain {
    /// It starts with the first of `tokens` and the token `start` of `original`.
    fn new(summary: &Stemmed, tokens: Range<usize>, original: &[Term], start: usize) -> Self {
        let terms = &summary.text.terms()[..tokens.end];
        let run = |ours: usize, theirs: usize| {
            terms.iter().skip(ours).zip(original.iter().skip(theirs)).take_while(|(a, b)| a == b).count()
        };
        let mut chain =
            Self { ours: tokens.start..tokens.start, theirs: start..start, kept: 0, content_words: 0 };
        let mut next = Some((tokens.start, start));
        while let Some((ours, theirs)) = next {
            let length = run(ours, theirs);
            (chain.ours.end, chain.theirs.end) = (ours + length, theirs + length);
            chain.kept += length;
            chain.content_words += summary.stems[ours..ours + length].iter().flatten().count();
            let goes_on = |&(ours, theirs): &(usize, usize)| match run(ours, theirs) {
                0 => false,
                1 => summary.stems[ours].is_some(),
                _ => true,
            };
            next =
                SKIPS.iter().map(|skip| (chain.ours.end + skip.0, chain.theirs.end + skip.1)).find(goes_on);
        }
        chain
    }
}

pub(crate) fn lifts(summary: &Stemmed, source: &SourceIndex) -> Vec<Lift> {
    let (text, is_quoted) = (&summary.text, quoted_tokens(&summary.text));
    let (mut lifts, mut start) = (Vec::new(), 0);
    // A run stops at a quotation mark, so that only what is inside counts as quoted.
    for stretch in is_quoted.chunk_by(|a, b| a == b) {
        let (end, is_quoted) = (start + stretch.len(), stretch[0]);
        while start < end {
            let found = source.longest_match(&text.terms()[start..end]);
            let chain = (found.len() >= 2)
                .then(|| Chain::new(summary, start..end, source.text().terms(), found.start));
            let altered = chain.filter(|it| {
                it.kept >= MIN_ALTERED.0
                    && it.content_words >= MIN_ALTERED.1
                    && it.kept as f64 >= MIN_KEPT * it.ours.len() as f64
            });
            let tokens = start..start + found.len();
            let is_exact = match is_quoted {
                true => found.len() >= MIN_TOKENS.min(stretch.len()).max(3),
                false => {
                    found.len() >= MIN_TOKENS
                        && summary.stems[tokens.clone()].iter().flatten().count() >= MIN_CONTENT_WORDS
                }
            };
            let exact = is_exact.then(|| (tokens, found.clone(), found.len()));
            let Some((ours, theirs, length)) = altered.map(|it| (it.ours, it.theirs, it.kept)).or(exact)
            else {
                start += 1;
                continue;
            };
            start = ours.end;
            let (in_summary, in_source) = (text.token_place(ours), source.text().token_place(theirs));
            lifts.push(Lift { in_summary, in_source, length, is_quoted, is_altered: length > found.len() });
        }
    }
    lifts
}

/// Of the summary's tokens, in the lifts that are quoted or in those that are not.
pub(crate) fn share(lifts: &[Lift], is_quoted: bool, summary: &Stemmed) -> f64 {
    let tokens: usize = lifts.iter().filter(|lift| lift.is_quoted == is_quoted).map(|lift| lift.length).sum();
    tokens as f64 / summary.stems.len().max(1) as f64
}

/// An idea is copied if most of its sentence is lifted without quotation marks.
pub(crate) fn mark_copied(ideas: &mut [Idea], lifts: &[Lift], summary: &Text) {
    let is_copied = |place: Place| {
        let unquoted = lifts.iter().filter(|lift| !lift.is_quoted).map(|lift| lift.in_summary);
        let shared = unquoted.map(|it| Place(it.0.max(place.0), it.1.min(place.1))).filter(|it| it.0 < it.1);
        2 * shared.map(|it| summary.tokens_at(it).len()).sum::<usize>() > summary.tokens_at(place).len()
    };
    ideas.iter_mut().for_each(|idea| idea.is_copied |= idea.in_summary().is_some_and(is_copied));
}

/// Where a teacher's ideas stand nearly word for word. It marks those as copied. One short idea may be chance, and so is
/// any that the student saw only a hint of.
pub(crate) fn pasted_ideas(ideas: &Ideas, found: &mut [Idea], summary: &Stemmed) -> Vec<Place> {
    const SHORT: Range<usize> = 4..8;
    const MIN_SHARE: f64 = 0.8;
    let mut pasted = Vec::new();
    for (idea, found) in ideas.all.iter().zip(found).filter(|_| ideas.origin == Origin::Teacher) {
        let label = idea.words.text.terms();
        let is_shown = idea.unit.hint.is_empty() && label.len() >= SHORT.start;
        let Some(tokens) = found.in_summary().filter(|_| is_shown).map(|it| summary.text.tokens_at(it))
        else {
            continue;
        };
        let starts = tokens
            .clone()
            .flat_map(|at| [(at, 0), (at, 1)])
            .filter(|&(at, of)| summary.text.terms()[at] == label[of]);
        let mut chains = starts.map(|(at, of)| Chain::new(summary, at..tokens.end, label, of));
        let chain = chains.find(|it| it.kept as f64 >= MIN_SHARE * label.len().max(it.ours.len()) as f64);
        pasted.extend(chain.map(|it| (found, it.ours)));
    }
    if matches!(&pasted[..], [(_, tokens)] if tokens.len() < SHORT.end) {
        return Vec::new();
    }
    let mark = |(idea, tokens): (&mut Idea, Range<usize>)| {
        idea.is_copied = true;
        summary.text.token_place(tokens)
    };
    pasted.into_iter().map(mark).collect()
}

/// For each token, whether it stands between quotation marks. Students type them facing either way and
/// with spaces on either side, or as the accent ¨, so double marks simply take turns. A last one with no partner opens nothing.
pub(crate) fn quoted_tokens(text: &Text) -> Vec<bool> {
    let count = text.terms().len();
    let mut is_quoted = vec![false; count];
    let mut open: Option<(usize, bool)> = None;
    for token in 0..=count {
        let gap = match token < count {
            true => text.gap_before(token),
            false => text.spans().last().map_or("", |last| &text.raw()[last.range().end..]),
        };
        let gap = gap.replace("''", "\"").replace("´´", "\"");
        for (at, mark) in gap.match_indices(['"', '“', '”', '„', '¨', '«', '»', '\'', '‘', '’'])
        {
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
