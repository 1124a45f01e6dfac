//! The model's inputs. None names a topic or is divided by the source's length.

use foldhash::HashMap;
use libm::{log1p, sqrt};
use sumlens_metrics::text::{Term, listed};

use crate::reading::{Word, distinct_stems};
use crate::source::Source;

pub(crate) const COUNT: usize = 14;

const CONNECTIVES: &str = "also another however because therefore although while finally lastly \
    additionally furthermore instead thus since first second next then example";

/// Counts are damped, since a tenth point adds less than a second. The first feature is the constant.
pub(crate) fn features(source: &Source, words: &[Word]) -> [f64; COUNT] {
    let stems = distinct_stems(words);
    let shared = || stems.iter().filter_map(|&stem| source.stem(stem));
    let content: Vec<Term> = words.iter().filter_map(|word| word.stem).collect();
    let copied = CopiedRuns::new(source, words);
    let sentences = Sentences::new(source, words);
    [
        1.0,
        log1p(words.len() as f64),
        sqrt(copied.own_letters as f64),
        sqrt(copied.longest as f64),
        log1p(count(words.windows(2), |run| source.has_pair([run[0].term, run[1].term]))),
        sqrt(count(content.windows(2), |run| source.has_link([run[0], run[1]]))),
        sqrt(shared().map(|stem| stem.weight).sum()),
        sqrt(shared().filter(|stem| stem.is_key).map(|stem| stem.weight).sum()),
        log1p(sentences.stems as f64),
        log1p(sentences.matched_stems as f64),
        sqrt(sentences.linked as f64),
        sentences.capitalised as f64 / sentences.count.max(1) as f64,
        log1p(count(words.iter(), |word| listed(CONNECTIVES, word.written))),
        log1p(count(words.iter(), |word| word.gap.contains(','))),
    ]
}

/// A word's length. An accent that is typed apart from its letter adds nothing.
pub fn letters(word: &str) -> usize {
    word.chars().filter(|character| !('\u{300}'..='\u{36f}').contains(character)).count()
}

fn count<T>(items: impl Iterator<Item = T>, is_counted: impl FnMut(&T) -> bool) -> f64 {
    items.filter(is_counted).count() as f64
}

/// Runs of three tokens that the source also has.
struct CopiedRuns {
    /// The letters outside them.
    own_letters: usize,
    /// The most of them in a row.
    longest: usize,
}

impl CopiedRuns {
    fn new(source: &Source, words: &[Word]) -> Self {
        let mut is_copied = vec![false; words.len()];
        let (mut in_a_row, mut longest) = (0, 0);
        for (at, run) in words.windows(3).enumerate() {
            if source.has_triple([run[0].term, run[1].term, run[2].term]) {
                is_copied[at..at + 3].fill(true);
                in_a_row += 1;
                longest = longest.max(in_a_row);
            } else {
                in_a_row = 0;
            }
        }
        // One endless token must not count as an essay.
        let length = |word: &Word| letters(word.written).min(20);
        let own = words.iter().zip(is_copied).filter(|(_, is_copied)| !is_copied);
        Self { own_letters: own.map(|(word, _)| length(word)).sum(), longest }
    }
}

/// Sums over the summary's sentences.
#[derive(Default)]
struct Sentences {
    count: usize,
    capitalised: usize,
    /// Those that share a stem with the one before.
    linked: usize,
    stems: usize,
    /// The stems that each shares with its closest sentence in the source.
    matched_stems: usize,
}

impl Sentences {
    fn new(source: &Source, words: &[Word]) -> Self {
        let mut sums = Self::default();
        let mut last_use = HashMap::default();
        for sentence in words.chunk_by(|a, b| a.sentence == b.sentence) {
            let stems = distinct_stems(sentence);
            let uses_just_before =
                count(stems.iter(), |&&stem| last_use.insert(stem, sums.count + 1) == Some(sums.count));
            sums.count += 1;
            sums.capitalised += usize::from(sentence[0].written.starts_with(char::is_uppercase));
            sums.linked += usize::from(uses_just_before > 0.0);
            sums.stems += stems.len();
            sums.matched_stems += closest_overlap(source, &stems);
        }
        sums
    }
}

fn closest_overlap(source: &Source, stems: &[Term]) -> usize {
    let mut overlaps = HashMap::<u32, usize>::default();
    let mut most = 0;
    for &sentence in stems.iter().filter_map(|&stem| source.stem(stem)).flat_map(|stem| &stem.sentences) {
        let overlap = overlaps.entry(sentence).or_default();
        *overlap += 1;
        most = most.max(*overlap);
    }
    most
}
