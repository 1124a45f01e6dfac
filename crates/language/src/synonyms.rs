//! For the words that another text lacks, its nearest words in meaning.

use foldhash::HashSet;
use sumlens_metrics::analysis::{Finding, PartOfSpeech, Synonym};
use sumlens_metrics::text::{Stemmer, listed};
use sumlens_wordnet::{Class, Kind, Meaning, WordNet};

use crate::cache::Cache;
use crate::reading::{Reading, plain};
use crate::tags::Tagger;

const MAX_WORDS: usize = 3;
/// Nearly any two glosses share something.
const MIN_SIMILARITY: f64 = 0.25;
/// Of another text's different words, so that time does not grow with the product of two lengths.
pub(crate) const MAX_CANDIDATES: usize = 4000;
/// They carry little, but the tagger may call them content words, above all when they are misspelled.
const EMPTY_WORDS: &str = "be am is are was were been being have has had having do does did done doing not no so \
    very too also just then there here how when where why as more most much such other even only well thing things \
    a an the and or but if in on at of to for from with by about after before because while who which what that \
    this these those it its he his she her they their them we us you i can will would should could might must";

pub(crate) struct Thesaurus {
    wordnet: WordNet,
    others: Cache<Other>,
}

struct Other {
    stems: HashSet<String>,
    lemmas: HashSet<u32>,
    /// As first written.
    words: Vec<(String, Meaning)>,
    nearest: Cache<Vec<(String, f64)>>,
}

impl Thesaurus {
    pub fn new(wordnet: WordNet) -> Self {
        Self { wordnet, others: Cache::new(1 << 15) }
    }

    pub fn wordnet(&self) -> &WordNet {
        &self.wordnet
    }

    /// `misspelled` has the numbers of words, in order.
    pub fn find(
        &mut self,
        text: &Reading,
        misspelled: &[(usize, Finding)],
        other: &str,
        tagger: &mut Tagger,
    ) -> Vec<Synonym> {
        let wordnet = &self.wordnet;
        let other = self.others.get_or(other, || Other::new(&Reading::new(other), tagger, wordnet));
        let mut synonyms = Vec::new();
        for (index, (word, tag)) in text.words.iter().zip(tagger.tag(text)).enumerate() {
            let correction = correction(text, index, misspelled);
            let spelling = bare(correction.as_ref().unwrap_or(&word.plain));
            let Some(class) = class(spelling, tag, wordnet) else { continue };
            // A misspelling's tag is a guess, and the other text lacks it even if it has the word meant.
            let class = correction.is_none().then_some(class);
            if class.is_some() && other.stems.contains(&Stemmer::Perl.stem(spelling)) {
                continue;
            }
            let words = other.nearest(spelling, class, wordnet);
            if !words.is_empty() {
                synonyms.push(Synonym::new(word.place, words));
            }
        }
        synonyms
    }
}

impl Other {
    fn new(reading: &Reading, tagger: &mut Tagger, wordnet: &WordNet) -> Self {
        let (mut seen, mut stems, mut words) = (HashSet::default(), HashSet::default(), Vec::new());
        for (word, tag) in reading.words.iter().zip(tagger.tag(reading)) {
            let spelling = bare(&word.plain);
            let class = class(spelling, tag, wordnet);
            if seen.insert((spelling, class.map(|class| class as u8))) {
                stems.insert(Stemmer::Perl.stem(spelling));
                if class.is_some() && words.len() < MAX_CANDIDATES {
                    words.push((word.typed.to_owned(), wordnet.meaning(spelling, class)));
                }
            }
        }
        let lemmas = words.iter().flat_map(|(_, meaning)| meaning.lemmas()).copied().collect();
        Self { stems, lemmas, words, nearest: Cache::new(1 << 17) }
    }

    /// `class` is `None` for a corrected spelling.
    fn nearest(&mut self, word: &str, class: Option<Class>, wordnet: &WordNet) -> Vec<(String, f64)> {
        let search = || {
            let meaning = wordnet.meaning(word, class);
            if class.is_some() && meaning.lemmas().iter().any(|lemma| self.lemmas.contains(lemma)) {
                return Vec::new();
            }
            let mut scored = Vec::new();
            for (written, theirs) in &self.words {
                let similarity =
                    if written.eq_ignore_ascii_case(word) { 1.0 } else { meaning.similarity(theirs) };
                if similarity >= MIN_SIMILARITY {
                    scored.push((written, similarity));
                }
            }
            scored.sort_by(|a, b| b.1.total_cmp(&a.1));
            // One form of each word.
            let mut stems = HashSet::default();
            scored.retain(|(written, _)| stems.insert(Stemmer::Perl.stem(bare(&plain(written)))));
            scored
                .into_iter()
                .take(MAX_WORDS)
                .map(|(written, similarity)| (written.clone(), similarity))
                .collect()
        };
        self.nearest.get_or(&format!("{word} {class:?}"), search).clone()
    }
}

/// The first suggestion for a word that is misspelled as a whole, in lower case.
pub(crate) fn correction(text: &Reading, word: usize, misspelled: &[(usize, Finding)]) -> Option<String> {
    let (_, finding) = &misspelled[misspelled.binary_search_by_key(&word, |each| each.0).ok()?];
    finding.suggestions.first().filter(|_| finding.place == text.words[word].place).map(|it| plain(it))
}

pub(crate) fn is_empty_word(word: &str) -> bool {
    word.len() < 2 || listed(EMPTY_WORDS, word)
}

pub(crate) fn bare(word: &str) -> &str {
    word.strip_suffix("'s").unwrap_or(word)
}

/// `None` unless it is a content word.
fn class(word: &str, tag: PartOfSpeech, wordnet: &WordNet) -> Option<Class> {
    let class = match tag {
        PartOfSpeech::Noun => Class::Noun,
        // "Pharaoh" is a ruler, but "John" is no lavatory.
        PartOfSpeech::Name if wordnet.kind(word) != Some(Kind::Thing) => Class::Noun,
        PartOfSpeech::Verb => Class::Verb,
        PartOfSpeech::Adjective => Class::Adjective,
        PartOfSpeech::Adverb => Class::Adverb,
        _ => return None,
    };
    (!is_empty_word(word)).then_some(class)
}
