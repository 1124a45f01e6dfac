//! The words of another text that adapted Lesk alone finds the same as a word, as the paper's grader counts.

use foldhash::HashSet;
use sumlens_metrics::analysis::{Finding, Synonym};
use sumlens_wordnet::{Meaning, WordNet};

use crate::cache::Cache;
use crate::reading::Reading;
use crate::synonyms::{MAX_CANDIDATES, bare, correction, is_empty_word};

/// Aguirre, Morse and Fuentes's Algorithm 1.
const MIN_LESK: f64 = 0.9;
/// Lesk looks both words up anew, so it is asked only about pairs that are at least this alike.
const MIN_SIMILARITY: f64 = 0.1;

pub(crate) struct Relatives(Cache<Other>);

struct Other {
    words: Vec<(String, Meaning)>,
    related: Cache<Vec<(String, f64)>>,
}

impl Relatives {
    pub fn new() -> Self {
        Self(Cache::new(1 << 15))
    }

    /// `misspelled` has the numbers of words, in order.
    pub fn find(
        &mut self,
        text: &Reading,
        misspelled: &[(usize, Finding)],
        other: &str,
        wordnet: &WordNet,
    ) -> Vec<Synonym> {
        let other = self.0.get_or(other, || Other::new(&Reading::new(other), wordnet));
        let found = text.words.iter().enumerate().filter_map(|(index, word)| {
            let correction = correction(text, index, misspelled);
            let words = other.related(bare(correction.as_ref().unwrap_or(&word.plain)), wordnet);
            (!words.is_empty()).then(|| Synonym::new(word.place, words))
        });
        found.collect()
    }
}

impl Other {
    fn new(reading: &Reading, wordnet: &WordNet) -> Self {
        let mut seen = HashSet::default();
        let words = (reading.words.iter().map(|word| bare(&word.plain)))
            .filter(|word| !is_empty_word(word) && seen.insert(*word))
            .take(MAX_CANDIDATES)
            .map(|word| (word.to_owned(), wordnet.meaning(word, None)));
        Self { words: words.collect(), related: Cache::new(1 << 19) }
    }

    fn related(&mut self, word: &str, wordnet: &WordNet) -> Vec<(String, f64)> {
        let search = || {
            if is_empty_word(word) {
                return Vec::new();
            }
            let meaning = wordnet.meaning(word, None);
            let mut related: Vec<_> = (self.words.iter())
                .filter(|(other, theirs)| other != word && meaning.similarity(theirs) >= MIN_SIMILARITY)
                .map(|(other, _)| (other.clone(), wordnet.lesk(word, other)))
                .filter(|(_, lesk)| *lesk > MIN_LESK)
                .collect();
            related.sort_by(|a, b| b.1.total_cmp(&a.1));
            related
        };
        self.related.get_or(word, search).clone()
    }
}
