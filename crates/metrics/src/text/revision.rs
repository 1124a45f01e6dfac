//! Finds marked words again after some of them were changed, by typing or in a pasted revision.

use std::cell::OnceCell;
use std::ops::Range;

use foldhash::HashMap;
use unicode_segmentation::UnicodeSegmentation;

/// Words of up to this many bytes, such as "the", say little about which phrase they are in.
const SHORT_WORD_BYTES: usize = 3;
/// A word that the new text has more often than this starts no search, unless all are as common.
const MAX_OCCURRENCES: usize = 16;
const MAX_SEARCHES: usize = 64;
/// How far from a mark its neighbouring words are looked for, beyond its own length.
const REACH_BYTES: usize = 64;
const SENTENCE_ENDS: [char; 4] = ['.', '!', '?', '。'];

pub(super) struct Word {
    bytes: Range<usize>,
    /// Made from its first letters in lower case, so that "Storms" and "storm" are one word.
    pub key: u64,
}

impl Word {
    fn weight(&self) -> isize {
        if self.bytes.len() > SHORT_WORD_BYTES { self.bytes.len() as isize } else { 1 }
    }
}

/// The words in some bytes of a text, which are cut to fit it.
pub(super) fn words_in(text: &str, bytes: Range<usize>) -> Vec<Word> {
    const KEY_LETTERS: usize = 5;
    let start = text.floor_char_boundary(bytes.start);
    let word = |(at, word): (usize, &str)| {
        let letters = word.chars().flat_map(char::to_lowercase).take(KEY_LETTERS);
        let key = letters.fold(0, |key: u64, letter| key.rotate_left(12) ^ u64::from(letter));
        Word { bytes: start + at..start + at + word.len(), key }
    };
    text[start..text.ceil_char_boundary(bytes.end)].unicode_word_indices().map(word).collect()
}

/// Two states of a text, and the bytes of the new one that the old one lacks.
pub(super) struct Revision<'a> {
    old: &'a str,
    new: &'a str,
    inserted: Range<usize>,
    index: OnceCell<Index>,
}

struct Index {
    words: Vec<Word>,
    positions: HashMap<u64, Vec<usize>>,
}

impl<'a> Revision<'a> {
    pub fn new(old: &'a str, new: &'a str, inserted: Range<usize>) -> Self {
        Self { old, new, inserted, index: OnceCell::new() }
    }

    /// The stretch of a pasted text that has most of the `marked` words, in any order. They were at `was`, and
    /// `left` is what the paste spared of them. Words that the old text had elsewhere are no revision of these.
    pub fn find(&self, marked: &str, was: &Range<usize>, left: &Range<usize>) -> Option<Range<usize>> {
        self.new[self.inserted.clone()].unicode_words().nth(1)?;
        let adjoins = !left.is_empty() && left.start <= self.inserted.end && self.inserted.start <= left.end;
        let spared = if adjoins { left } else { &self.inserted };
        let bounds = spared.start.min(self.inserted.start)..spared.end.max(self.inserted.end);
        let found = self.with_retyped_ends(marked, was, self.likest(marked, bounds, was.start)?);
        let mut earlier = self.old.match_indices(&self.new[found.clone()]);
        if earlier.any(|(at, words)| at >= was.end || at + words.len() <= was.start) {
            return None;
        }
        let is_mark = |it: char| !it.is_alphanumeric();
        let opening = &marked[..marked.len() - marked.trim_start_matches(is_mark).len()];
        let closing = &marked[marked.trim_end_matches(is_mark).len()..];
        let start = self.new[..found.start].strip_suffix(opening).map_or(found.start, str::len);
        Some(start..found.end + if self.new[found.end..].starts_with(closing) { closing.len() } else { 0 })
    }

    /// Extends what is left of a mark over the new words that stand in place of its first or last ones.
    pub fn with_retyped_ends(&self, marked: &str, was: &Range<usize>, left: Range<usize>) -> Range<usize> {
        let there = &self.new[left.clone()];
        let start = left.end - there.trim_start().len();
        let mut now = start..start + there.trim().len();
        let reach = marked.len() + REACH_BYTES;
        let (marked, near) = (
            words_in(marked, 0..marked.len()),
            words_in(self.new, now.start.saturating_sub(reach)..now.end + reach),
        );
        let held = near.partition_point(|it| it.bytes.end <= now.start)
            ..near.partition_point(|it| it.bytes.start < now.end);
        let is_kept = |at: &usize| marked.iter().any(|it| it.key == near[*at].key);
        let Some((first, last)) = held.clone().find(is_kept).zip(held.clone().rfind(is_kept)) else {
            return now;
        };
        let lacking = marked.len().saturating_sub(held.clone().filter(is_kept).count());
        let lacks_before = marked.iter().take(lacking).take_while(|it| it.key != near[first].key).count();
        let lacks_after = marked.iter().rev().take(lacking).take_while(|it| it.key != near[last].key).count();
        // The mark's old neighbours have only moved closer.
        let before = words_in(self.old, was.start.saturating_sub(REACH_BYTES)..was.start).pop();
        let after = words_in(self.old, was.end..was.end + REACH_BYTES).into_iter().next();
        let takes = |at: usize, neighbour: &Option<Word>, gap: Range<usize>| {
            let Word { bytes, key } = &near[at];
            let is_new = bytes.start < self.inserted.end && self.inserted.start < bytes.end;
            let adjoins = || self.new[gap].bytes().all(|it| it == b' ');
            is_new
                && (held.contains(&at) || (neighbour.as_ref().is_none_or(|it| it.key != *key) && adjoins()))
        };
        for at in (first.saturating_sub(lacks_before).min(held.start)..=held.start).rev() {
            if takes(at, &before, near[at].bytes.end..now.start) {
                now.start = now.start.min(near[at].bytes.start);
            }
        }
        for (at, word) in
            near.iter().enumerate().take(held.end.max(last + lacks_after + 1)).skip(held.end - 1)
        {
            if takes(at, &after, now.end..word.bytes.start) {
                now.end = now.end.max(word.bytes.end);
            }
        }
        now
    }

    /// Grows a stretch around each occurrence of a rare word of `marked`. The best must have over half of the
    /// words, and half of their weight.
    fn likest(&self, marked: &str, bounds: Range<usize>, near: usize) -> Option<Range<usize>> {
        let Index { words, positions } = self.index.get_or_init(|| Index::new(self.new));
        let bounds = words.partition_point(|it| it.bytes.end <= bounds.start)
            ..words.partition_point(|it| it.bytes.start < bounds.end);
        let wanted = words_in(marked, 0..marked.len());
        let occurrences = wanted.iter().filter_map(|word| {
            let all = positions.get(&word.key)?;
            let within =
                all.partition_point(|&at| at < bounds.start)..all.partition_point(|&at| at < bounds.end);
            all.get(within).filter(|it| !it.is_empty())
        });
        let common = occurrences.clone().map(<[_]>::len).min()?.max(MAX_OCCURRENCES);
        let spans_sentences =
            marked.trim_end_matches(|it: char| !it.is_alphanumeric()).contains(SENTENCE_ENDS);
        let goes_on = |&at: &usize| {
            spans_sentences
                || !self.new[words[at - 1].bytes.end..words[at].bytes.start].contains(SENTENCE_ENDS)
        };
        let (reach, weight) = (2 * wanted.len(), wanted.iter().map(Word::weight).sum::<isize>());
        let grown = |&seed: &usize| {
            let mut growth = Growth::new(words, &wanted);
            let last = growth
                .over(&mut (seed..=seed).chain((seed + 1..bounds.end).take(reach).take_while(goes_on)))?;
            let back = (bounds.start + 1..=seed).rev().take(reach).take_while(goes_on);
            let first = growth.over(&mut back.map(|at| at - 1)).unwrap_or(seed);
            let others = (last + 1 - first - growth.kept) as isize;
            let bytes = words[first].bytes.start..words[last].bytes.end;
            (2 * growth.kept > wanted.len() && 2 * growth.weight >= weight)
                .then(|| ((others - growth.weight, bytes.start.abs_diff(near)), bytes))
        };
        let seeds = occurrences.filter(|it| it.len() <= common).flatten().take(MAX_SEARCHES);
        seeds.filter_map(grown).min_by_key(|(rank, _)| *rank).map(|(_, bytes)| bytes)
    }
}

impl Index {
    fn new(text: &str) -> Self {
        let words = words_in(text, 0..text.len());
        Self { positions: positions_by_key(&words), words }
    }
}

pub(super) fn positions_by_key(words: &[Word]) -> HashMap<u64, Vec<usize>> {
    let mut positions = HashMap::<u64, Vec<usize>>::default();
    words.iter().enumerate().for_each(|(at, word)| positions.entry(word.key).or_default().push(at));
    positions
}

/// A stretch that takes in each marked word once at most.
struct Growth<'a> {
    words: &'a [Word],
    /// The marked words that it still lacks, as positions in `wanted`.
    lacking: HashMap<u64, Vec<usize>>,
    wanted: &'a [Word],
    kept: usize,
    weight: isize,
}

impl<'a> Growth<'a> {
    fn new(words: &'a [Word], wanted: &'a [Word]) -> Self {
        Self { words, lacking: positions_by_key(wanted), wanted, kept: 0, weight: 0 }
    }

    /// Grows along some positions for as long as the marked words outweigh the others, which cost 1 each.
    /// Returns the last position taken.
    fn over(&mut self, positions: &mut dyn Iterator<Item = usize>) -> Option<usize> {
        let (mut end, mut gain, mut pending) = (None, 0, Vec::new());
        for at in positions {
            let found = self.lacking.get_mut(&self.words[at].key).and_then(Vec::pop);
            gain += found.map_or(-1, |it| self.wanted[it].weight());
            pending.extend(found);
            if gain > 0 {
                self.kept += pending.len();
                self.weight += pending.drain(..).map(|it| self.wanted[it].weight()).sum::<isize>();
                (end, gain) = (Some(at), 0);
            }
        }
        pending.into_iter().for_each(|it| self.lacking.entry(self.wanted[it].key).or_default().push(it));
        end
    }
}
