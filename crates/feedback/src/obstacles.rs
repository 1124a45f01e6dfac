//! What keeps a summary from being judged at all.

use std::ops::Range;

use sumlens_engine::metrics::text::{Language, Lexicon, listed};

use crate::length::MIN_WORDS;
use crate::source::Source;
use crate::stemmed::Stemmed;
use crate::{Length, Obstacle, languages};

/// So many words in a row with no stop word but "and" are a list, where a language has many stop words.
const MIN_LISTED: usize = 10;
/// After the start of a sentence, they may be an honest enumeration up to this many.
const MAX_ENUMERATED: usize = 14;
/// A stop word among so many words does not make them prose.
const TOKENS_PER_STOP_WORD: usize = 10;
/// A summary with this share of its content words in the source is in the source's language.
const SAME_LANGUAGE: f64 = 0.4;

/// All but [`Obstacle::OffTopic`], which takes a closer reading.
pub(crate) fn of(
    summary: &Stemmed,
    source: &Source,
    length: Length,
    lexicon: &mut Lexicon,
) -> Option<Obstacle> {
    let stems = summary.distinct(0..summary.stems.len());
    let shared = stems.iter().filter(|it| source.sentence_count(it.0) > 0).count();
    let is_foreign = (shared as f64) < SAME_LANGUAGE * stems.len() as f64
        && match source.language {
            Language::English => !sumlens_estimate::is_english(&summary.text),
            Language::Other => false,
            language => length.summary >= MIN_WORDS && languages::detect(&summary.text, lexicon) != language,
        };
    let listed: usize = word_lists(summary, source).iter().map(Range::len).sum();
    let joining = (0..summary.stems.len()).filter(|&at| summary.is_joining(at)).count();
    let is_bare = source.has_many_stop_words
        && summary.stems.len() >= MIN_LISTED
        && joining * TOKENS_PER_STOP_WORD < summary.stems.len();
    Some(match length {
        Length { source: 0, .. } => Obstacle::NoSource,
        Length { summary: 0, .. } => Obstacle::NoSummary,
        _ if is_foreign => Obstacle::NotEnglish,
        Length { source, summary, .. } if summary >= 40 && 2 * summary >= 3 * source => Obstacle::Swapped,
        Length { summary: ..MIN_WORDS, .. } => Obstacle::TooFewWords,
        _ if is_bare || 2 * listed > summary.stems.len() => Obstacle::WordList,
        _ => return None,
    })
}

/// Runs of tokens that only list words.
pub(crate) fn word_lists(summary: &Stemmed, source: &Source) -> Vec<Range<usize>> {
    let (mut lists, mut start, count) = (Vec::new(), 0, summary.stems.len());
    for end in (0..count).filter(|&at| summary.is_joining(at)).chain([count]) {
        let words = (start..end).filter(|&at| !listed("and or", summary.written(at))).count();
        let is_list = words >= MIN_LISTED
            && (words > MAX_ENUMERATED
                || start == 0
                || summary.text.gap_before(start).contains(['.', ':', '\n']));
        lists.extend((source.has_many_stop_words && is_list).then_some(start..end));
        start = end + 1;
    }
    lists
}
