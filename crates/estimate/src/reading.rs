//! The part of a summary that earns credit: not what it repeats, nor filler, nor other topics.

use foldhash::HashSet;
use sumlens_metrics::text::{Language, Lexicon, Reduction, Term, Text};

use crate::filler;
use crate::source::{NEAR, Source};

/// A run of this many tokens is read only the first time.
const REPEATED_RUN: usize = 4;
/// A stretch with this many content words, none of them new, only says earlier things in another order.
const RESTATED_STEMS: usize = 10;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub term: Term,
    /// `None` for a stop word.
    pub stem: Option<Term>,
    pub written: &'a str,
    /// What lies between it and the token before.
    pub gap: &'a str,
    pub sentence: usize,
}

#[derive(Debug)]
pub(crate) struct Reading<'a> {
    pub all: Vec<Word<'a>>,
    pub credited: Vec<Word<'a>>,
}

impl<'a> Reading<'a> {
    pub fn new(source: &Source, summary: &'a Text, lexicon: &mut Lexicon) -> Self {
        let all = words(summary, lexicon);
        let fresh = without(&all, repeats(summary.terms()));
        let fresh = without(&fresh, restatements(&fresh));
        let stems: Vec<_> = fresh.iter().map(|word| word.stem).collect();
        let credited = without(&fresh, filler::find(source, &stems));
        Self { all, credited }
    }
}

fn without<'a>(words: &[Word<'a>], is_dropped: Vec<bool>) -> Vec<Word<'a>> {
    words.iter().zip(is_dropped).filter(|(_, is_dropped)| !is_dropped).map(|(word, _)| *word).collect()
}

fn repeats(terms: &[Term]) -> Vec<bool> {
    let mut is_repeated = vec![false; terms.len()];
    let mut earlier = HashSet::default();
    for (at, run) in terms.windows(REPEATED_RUN).enumerate() {
        if !earlier.insert(run) {
            is_repeated[at..at + REPEATED_RUN].fill(true);
        }
    }
    is_repeated
}

fn restatements(words: &[Word]) -> Vec<bool> {
    let mut is_restated = vec![false; words.len()];
    let mut used = HashSet::default();
    let first_uses = (0..words.len()).filter(|&at| words[at].stem.is_some_and(|stem| used.insert(stem)));
    let mut start = 0;
    for end in first_uses.chain([words.len()]) {
        let stems = words[start..end].iter().filter(|word| word.stem.is_some()).count();
        is_restated[start..end].fill(stems >= RESTATED_STEMS);
        start = end + 1;
    }
    is_restated
}

/// The share of the distinct specific words that belong to the source's topic. Any text shares stray words
/// with it by chance, so a word counts half unless both texts use it near the same other word.
pub(crate) fn topicality(source: &Source, words: &[Word]) -> f64 {
    let specific: Vec<Term> =
        words.iter().filter_map(|word| word.stem).filter(|&stem| !source.is_general(stem)).collect();
    let mut with_neighbour = HashSet::default();
    for (at, &stem) in specific.iter().enumerate() {
        for &earlier in &specific[at.saturating_sub(NEAR)..at] {
            if source.uses_together(earlier, stem) {
                with_neighbour.extend([earlier, stem]);
            }
        }
    }
    let mut stems = distinct_stems(words);
    stems.retain(|&stem| !source.is_general(stem));
    let credit = |stem: &Term| if with_neighbour.contains(stem) { 1.0 } else { source.weight(*stem) / 2.0 };
    stems.iter().map(credit).sum::<f64>() / stems.len().max(1) as f64
}

/// In order of first use, which fixes the order of sums.
pub(crate) fn distinct_stems(words: &[Word]) -> Vec<Term> {
    let mut seen = HashSet::default();
    words.iter().filter_map(|word| word.stem).filter(|&stem| seen.insert(stem)).collect()
}

fn words<'a>(text: &'a Text, lexicon: &mut Lexicon) -> Vec<Word<'a>> {
    let stems = lexicon.reduce_each(text.terms(), Reduction::content(Language::English));
    let mut words = Vec::with_capacity(stems.len());
    for (sentence, tokens) in text.sentences().into_iter().enumerate() {
        for at in tokens {
            words.push(Word {
                term: text.terms()[at],
                stem: stems[at],
                written: text.slice(text.spans()[at]),
                gap: text.gap_before(at),
                sentence,
            });
        }
    }
    words
}
