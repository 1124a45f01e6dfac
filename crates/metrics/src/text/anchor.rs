//! Words that a person marked, which stay marked while the text is edited.

use std::ops::Range;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Edit, Place, Span, Utf16Map};

/// A stretch of text, with its words as they were when it was chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Anchor {
    /// For words of a reference: its position, from 0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "usize"))]
    pub reference: Option<usize>,
    /// Where the words are now; empty once they are deleted.
    pub place: Place,
    pub words: String,
    /// What stood just before them, which tells them from the same words elsewhere.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub after: String,
}

impl Anchor {
    pub fn new(reference: Option<usize>, place: Place, words: impl Into<String>) -> Self {
        Self { reference, place, words: words.into(), after: String::new() }
    }

    pub(super) fn among_repeats(text: &str, span: Span, place: Place) -> Self {
        const CONTEXT_BYTES: usize = 32;
        let before = &text[..span.range().start];
        let after = before[before.ceil_char_boundary(before.len().saturating_sub(CONTEXT_BYTES))..].into();
        Self { after, ..Self::new(None, place, &text[span.range()]) }
    }

    /// Where it lies in `text`, unless it is lost: over half its words are gone, or they are swamped
    /// by others. `map` is that of `text`.
    pub fn locate(&self, text: &str, map: &Utf16Map) -> Option<Span> {
        const SLACK_BYTES: usize = 200;
        let span = map.span(self.place);
        let now = text.get(span.range()).filter(|now| !now.is_empty())?;
        let keeps_half = || {
            let present: HashSet<&str> = now.unicode_words().collect();
            let kept = self.words.unicode_words().filter(|word| present.contains(word)).count();
            kept > 0 && 2 * kept >= self.words.unicode_words().count()
        };
        (now == self.words || (now.len() <= 2 * self.words.len() + SLACK_BYTES && keeps_half()))
            .then_some(span)
    }

    /// Moves anchors from `old` to `new`. One whose words the edit brings back, as pasting or undoing
    /// does, returns to them.
    pub fn follow<'a>(anchors: impl IntoIterator<Item = &'a mut Self>, old: &str, new: &str) {
        Self::follow_each(&mut anchors.into_iter(), old, new)
    }

    /// Not generic, so that the page has one copy of it.
    fn follow_each(anchors: &mut dyn Iterator<Item = &mut Self>, old: &str, new: &str) {
        let mut anchors = anchors.peekable();
        if anchors.peek().is_none() {
            return;
        }
        let (edit, old_map, new_map) = (Edit::between(old, new), Utf16Map::new(old), Utf16Map::new(new));
        for anchor in anchors {
            let was = Some(old_map.span(anchor.place).range()).filter(|was| old.get(was.clone()).is_some());
            let was = was.unwrap_or_default();
            let is_overrun = edit.carry(was.clone()).is_none() && !edit.inserted().is_empty();
            let (before, clipped) = (&old[was.clone()], edit.clip(was));
            // An insertion that starts like the anchor's words can look as if it lay inside them.
            let now = [&anchor.words, before]
                .into_iter()
                .filter(|words| !words.is_empty())
                .find_map(|words| nearest(new, words, &anchor.after, &clipped, edit.inserted()))
                .or_else(|| is_overrun.then(|| revised(new, before, &anchor.after, &edit))?)
                .unwrap_or(clipped);
            anchor.place = new_map.place(Span::new(now.start, now.end));
        }
    }
}

/// The occurrence of `words` at `expected`, or else the one touching `inserted` that follows most of
/// `after`, and of those the nearest.
fn nearest(
    text: &str,
    words: &str,
    after: &str,
    expected: &Range<usize>,
    inserted: Range<usize>,
) -> Option<Range<usize>> {
    if text[expected.clone()] == *words {
        return Some(expected.clone());
    }
    let from = text.floor_char_boundary(inserted.start.saturating_sub(words.len()));
    let to = text.ceil_char_boundary(inserted.end + words.len());
    let starts = text[from..to].match_indices(words).map(|(at, _)| from + at);
    let context = |start: usize| {
        text[..start].bytes().rev().zip(after.bytes().rev()).take_while(|(a, b)| a == b).count()
    };
    let best =
        starts.min_by_key(|&start| (std::cmp::Reverse(context(start)), start.abs_diff(expected.start)));
    best.map(|start| start..start + words.len())
}

/// Where `words` are if they were changed in a replacement that also reached past an end of theirs, as
/// pasting a revised text does: their first half must be there as it was, with their last word not far on.
fn revised(text: &str, words: &str, after: &str, edit: &Edit) -> Option<Range<usize>> {
    let half = words[..words.floor_char_boundary(words.len() / 2 + 1)].rfind(' ')?;
    let head = nearest(text, &words[..=half], after, &(0..0), edit.inserted())?;
    let last = &words[words.rfind(' ')? + 1..];
    let reach = &text[head.end..text.floor_char_boundary(head.start + 2 * words.len())];
    Some(head.start..head.end + reach.find(last)? + last.len())
}
