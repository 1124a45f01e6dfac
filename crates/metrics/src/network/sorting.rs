//! Sorts a summary's words by the source sentence that they shorten.

use std::collections::BTreeMap;

use crate::accuracy::Alignment;
use crate::text::{SourceIndex, Text};

/// By source sentence, the summary's words. One with no position goes with its neighbours: those of its
/// own sentence if any has a position.
pub(super) fn by_sentence(
    summary: &Text,
    alignment: &Alignment,
    source: &SourceIndex,
) -> BTreeMap<u32, Vec<u32>> {
    let origin = |word: usize| alignment.positions[word].map(|at| source.sentence_of_word(at));
    let mut current = (0..summary.word_count()).find_map(origin).unwrap_or(0);
    let mut sorted: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for words in summary.sentence_words() {
        current = words.clone().find_map(origin).unwrap_or(current);
        for word in words {
            current = origin(word).unwrap_or(current);
            sorted.entry(current).or_default().push(word as u32);
        }
    }
    sorted
}

/// A person's words as positions that rise within each source sentence. Words that fit nowhere are left out.
pub(super) fn compressions(
    summary: &Text,
    alignment: &Alignment,
    source: &SourceIndex,
) -> BTreeMap<u32, Vec<u32>> {
    let (text, sentences) = (source.text(), source.text().sentence_words());
    let place = |(sentence, words): (u32, Vec<u32>)| {
        let mut aligned = Vec::new();
        for position in words.iter().filter_map(|&word| alignment.positions[word as usize]) {
            aligned.extend(Some(position).filter(|position| aligned.last() < Some(position)));
        }
        // The alignment may give up on a scatter of stop words that is a compression all the same.
        let mut unread = sentences[sentence as usize].clone();
        let next = |&word: &u32| unread.find(|&at| text.word_terms(at) == summary.word_terms(word as usize));
        let leftmost =
            (aligned.len() < words.len()).then(|| words.iter().map(next).collect::<Option<Vec<_>>>());
        (
            sentence,
            leftmost.flatten().map_or(aligned, |found| found.into_iter().map(|at| at as u32).collect()),
        )
    };
    by_sentence(summary, alignment, source).into_iter().map(place).collect()
}
