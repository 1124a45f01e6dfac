//! Summaries as numbers: the bag (section 4.2), the parts of speech (4.3) and the text features (4.4).

use std::collections::{BTreeMap, BTreeSet};

use sumlens_metrics::analysis::PartOfSpeech;
use sumlens_metrics::text::{Language, Lexicon, Reduction, Term, Text, Tokenizer};

use crate::example::{Preprocessed, Word};
use crate::{Config, Error, Example};

pub(crate) const TAGS: usize = 13;
pub(crate) const TEXT_FEATURES: usize = 9;

/// The columns that are not 0, in order, each with its value.
pub(crate) type Sparse = Vec<(usize, f64)>;

pub(crate) struct Features {
    /// By column of the bag.
    pub counts: Sparse,
    /// Each part of speech's share of the words.
    pub tags: [f64; TAGS],
    pub text: [f64; TEXT_FEATURES],
}

/// The source's words less stop words, and its bigrams as "one two" if they are wanted. Sorted.
pub(crate) fn bag(source: &str, config: &Config) -> Result<Vec<String>, Error> {
    let mut lexicon = Lexicon::default();
    let source = Text::new(source, Tokenizer::Unicode, &mut lexicon);
    let kept = lexicon.reduce_each(source.terms(), Reduction::new(Language::English, false, true));
    let mut bag: BTreeSet<_> = kept.into_iter().flatten().map(|it| lexicon.spelling(it).to_owned()).collect();
    if bag.is_empty() {
        return Err(Error::NoSource);
    }
    if config.bigrams {
        let bigram = |pair: &[Term]| [lexicon.spelling(pair[0]), lexicon.spelling(pair[1])].join(" ");
        bag.extend(source.terms().windows(2).map(bigram));
    }
    Ok(bag.into_iter().collect())
}

/// Describes summaries of one source.
pub(crate) struct Describer<'a> {
    bag: &'a [String],
    config: &'a Config,
    lexicon: Lexicon,
    source_terms: BTreeSet<Term>,
    /// By column of the bag.
    source_counts: Vec<f64>,
    source_squares: f64,
}

impl<'a> Describer<'a> {
    pub fn new(source: &str, bag: &'a [String], config: &'a Config) -> Self {
        let mut lexicon = Lexicon::default();
        let source = Text::new(source, Tokenizer::Unicode, &mut lexicon);
        let source_terms = source.terms().iter().copied().collect();
        let source_counts = vec![0.0; bag.len()];
        let mut it = Self { bag, config, lexicon, source_terms, source_counts, source_squares: 0.0 };
        let words: Vec<_> =
            source.terms().iter().map(|&term| Word { term, tag: None, related: &[] }).collect();
        for (column, count) in it.counts(&words) {
            it.source_counts[column] = count;
            it.source_squares += count * count;
        }
        it
    }

    pub fn describe(&mut self, example: &Example) -> Features {
        let summary = example.preprocessed(self.config, &mut self.lexicon);
        let counts = self.counts(&summary.words);
        Features { tags: tag_shares(&summary.words), text: self.text_features(&summary, &counts), counts }
    }

    /// Algorithm 1.
    fn counts(&self, words: &[Word]) -> Sparse {
        let mut counts = BTreeMap::new();
        let mut count = |term: &str| {
            if let Ok(column) = self.bag.binary_search_by(|it| it.as_str().cmp(term)) {
                *counts.entry(column).or_default() += 1.0;
            }
        };
        let spelling = |word: &Word| self.lexicon.spelling(word.term);
        for word in words {
            count(spelling(word));
            word.related.iter().filter(|it| it.0 != spelling(word)).for_each(|it| count(&it.0));
        }
        if self.config.bigrams {
            words.windows(2).for_each(|pair| count(&[spelling(&pair[0]), spelling(&pair[1])].join(" ")));
        }
        counts.into_iter().collect()
    }

    /// In the paper's order.
    fn text_features(&self, summary: &Preprocessed, counts: &Sparse) -> [f64; TEXT_FEATURES] {
        let terms = || summary.words.iter().map(|word| word.term);
        let lengths: Vec<_> = terms().map(|term| self.lexicon.spelling(term).chars().count()).collect();
        let longer_than = |letters| lengths.iter().filter(|&&length| length > letters).count() as f64;
        let shared: BTreeSet<_> = terms().filter(|term| self.source_terms.contains(term)).collect();
        // Σ(s − c)² = Σs² + Σc(c − 2s), which leaves the columns that the summary lacks unvisited.
        let change = counts.iter().map(|&(column, count)| count * (count - 2.0 * self.source_counts[column]));
        [
            lengths.len() as f64,
            summary.sentences as f64,
            summary.misspellings as f64,
            share(lengths.iter().sum(), lengths.len()),
            (self.source_squares + change.sum::<f64>()).sqrt(),
            100.0 * share(shared.len(), self.source_terms.len()),
            longer_than(5),
            longer_than(6),
            longer_than(7),
        ]
    }
}

fn tag_shares(words: &[Word]) -> [f64; TAGS] {
    use PartOfSpeech::*;
    // Saved models depend on this order. Any other tag takes the last column.
    const COLUMNS: [PartOfSpeech; TAGS - 1] = [
        Noun,
        Name,
        Pronoun,
        Verb,
        Auxiliary,
        Adjective,
        Adverb,
        Determiner,
        Preposition,
        Conjunction,
        Number,
        Particle,
    ];
    let mut counts = [0; TAGS];
    for tag in words.iter().filter_map(|word| word.tag) {
        counts[COLUMNS.iter().position(|&it| it == tag).unwrap_or(TAGS - 1)] += 1;
    }
    counts.map(|count| share(count, counts.iter().sum()))
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

#[cfg(test)]
mod tests {
    use sumlens_metrics::analysis::{Analysis, Finding, Pronoun, Referent, Synonym, Tagged};
    use sumlens_metrics::text::Place;

    use super::*;

    const SOURCE: &str = "The pharaoh ruled. The pharaoh bought grain.";
    const SUMMARY: &str = "Pharoh ruled. He purchased wheat.";

    fn example() -> Example {
        use PartOfSpeech::{Noun, Pronoun as Stand, Verb};
        let [pharoh, ruled, he, purchased, wheat] =
            [Place(0, 6), Place(7, 12), Place(14, 16), Place(17, 26), Place(27, 32)];
        let mut analysis = Analysis::default();
        analysis.spelling = vec![Finding::new(pharoh, "", vec!["Pharaoh".into()])];
        analysis.pronouns = vec![Pronoun::new(he, Referent::Known(pharoh, "Pharoh".into()))];
        analysis.synonyms = vec![Synonym::new(purchased, vec![("bought".into(), 1.0)])];
        let tags = [(pharoh, Noun), (ruled, Verb), (he, Stand), (purchased, Verb), (wheat, Noun)];
        analysis.tags = tags.map(|(place, tag)| Tagged(place, tag)).into();
        Example::new(SUMMARY.into(), &analysis)
    }

    fn plain() -> Config {
        Config { spelling: true, pronouns: true, lesk: true, bigrams: false, ..Config::default() }
    }

    fn described(example: &Example, config: Config) -> (String, Features) {
        let bag = bag(SOURCE, &config).unwrap();
        let features = Describer::new(SOURCE, &bag, &config).describe(example);
        let counts = features.counts.iter().map(|&(column, count)| format!("{} {count}", bag[column]));
        (counts.collect::<Vec<_>>().join(", "), features)
    }

    #[test]
    fn the_bag_has_no_stop_words_but_its_bigrams_do() {
        assert_eq!(bag(SOURCE, &plain()).unwrap(), ["bought", "grain", "pharaoh", "ruled"]);
        let bigrams = Config { bigrams: true, ..plain() };
        assert_eq!(bag("The cat sat", &bigrams).unwrap(), ["cat", "cat sat", "sat", "the cat"]);
        assert_eq!(bag("It is the.", &bigrams), Err(Error::NoSource));
    }

    #[test]
    fn each_step_has_its_own_switch() {
        let counts = |config| described(&example(), config).0;
        assert_eq!(counts(plain()), "bought 1, pharaoh 2, ruled 1");
        assert_eq!(counts(Config { spelling: false, ..plain() }), "bought 1, ruled 1");
        assert_eq!(counts(Config { pronouns: false, ..plain() }), "bought 1, pharaoh 1, ruled 1");
        assert_eq!(counts(Config { lesk: false, ..plain() }), "pharaoh 2, ruled 1");
        assert_eq!(
            counts(Config { bigrams: true, ..plain() }),
            "bought 1, pharaoh 2, pharaoh ruled 1, ruled 1"
        );
    }

    #[test]
    fn a_misspelling_has_synonyms_only_when_it_is_corrected() {
        let mut analysis = Analysis::default();
        analysis.spelling = vec![Finding::new(Place(0, 9), "", vec!["purchased".into()])];
        analysis.synonyms = vec![Synonym::new(Place(0, 9), vec![("bought".into(), 1.0)])];
        let example = Example::new("perchased".into(), &analysis);
        assert_eq!(described(&example, plain()).0, "bought 1");
        assert_eq!(described(&example, Config { spelling: false, ..plain() }).0, "");
    }

    #[test]
    fn features_are_those_of_the_preprocessed_text() {
        // "Pharaoh ruled. Pharaoh purchased wheat" has 33 letters. Its bag lacks only "grain", and it has
        // two of the source's five different words.
        let features = described(&example(), plain()).1;
        assert_eq!(features.text, [5.0, 2.0, 1.0, 6.6, 1.0, 40.0, 3.0, 3.0, 1.0]);
        assert_eq!(features.tags[..4], [0.6, 0.0, 0.0, 0.4]);
    }
}
