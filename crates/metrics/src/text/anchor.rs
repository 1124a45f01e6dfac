//! Words that a person marked, which stay marked while the text is edited.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::revision::{Revision, positions_by_key, words_in};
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
        let span = map.span(self.place);
        text.get(span.range()).filter(|now| self.is_kept_in(now)).map(|_| span)
    }

    fn is_kept_in(&self, now: &str) -> bool {
        const SLACK_BYTES: usize = 200;
        let keeps_half = || {
            let (present, words) = (words_in(now, 0..now.len()), words_in(&self.words, 0..self.words.len()));
            let present = positions_by_key(&present);
            let kept = words.iter().filter(|word| present.contains_key(&word.key)).count();
            kept > 0 && 2 * kept >= words.len()
        };
        !now.is_empty()
            && (now == self.words || (now.len() <= 2 * self.words.len() + SLACK_BYTES && keeps_half()))
    }

    /// Moves anchors from `old` to `new`. One whose words the edit brings back, as pasting or undoing
    /// does, returns to them, and one whose first or last words are retyped takes in the new ones.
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
        let revision = Revision::new(old, new, edit.inserted());
        for anchor in anchors {
            let was = Some(old_map.span(anchor.place).range()).filter(|was| old.get(was.clone()).is_some());
            let was = was.unwrap_or_default();
            let (before, left) = (&old[was.clone()], edit.clip(was.clone()));
            let is_placed = anchor.is_kept_in(before);
            // An insertion that starts like the anchor's words can look as if it lay inside them.
            let exactly = |words: &str| nearest(new, words, &anchor.after, &left, edit.inserted());
            let revised = || {
                let is_carried = is_placed && edit.carry(was.clone()).is_some();
                let found = is_placed.then(|| exactly(before)).flatten().or_else(|| {
                    (!is_carried)
                        .then(|| revision.find(if is_placed { before } else { &anchor.words }, &was, &left))?
                });
                revision.with_retyped_ends(&anchor.words, &was, found.unwrap_or(left.clone()))
            };
            let now = exactly(&anchor.words).unwrap_or_else(revised);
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
    if words.is_empty() {
        return None;
    } else if text[expected.clone()] == *words {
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
