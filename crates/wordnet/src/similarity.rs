//! Whether one word could stand for another. The scale is set so that 0.5 and over means "much the same".

use crate::lesk::Gloss;
use crate::{Class, Link, WordNet};

// What each tie between two first senses is worth; a shared synset is 1.
const HEAD: f64 = 0.8;
const DERIVED: f64 = 0.7;
const SAME_HEAD: f64 = 0.55;
const HYPERNYM: f64 = 0.55;
const NEAR: f64 = 0.55;
/// A hypernym's hypernym, a hypernym of very many things, or a derivative of a synonym.
const LOOSE: f64 = 0.33;
const MANY_HYPONYMS: usize = 16;
/// Lesk fills at most this share of what a tie leaves.
/// Glosses alone never make two words the same: "Monday" and "Tuesday" have nearly the same ones.
const LESK: f64 = 0.4;

/// Taggers err, so senses of another class still count for something.
const OTHER_CLASS: f64 = 0.7;
const MAX_GLOSSES: usize = 4;

/// A word looked up once, to be compared with many.
#[derive(Clone, Debug, Default)]
pub struct Meaning {
    lemmas: Vec<u32>,
    senses: Weights,
    /// Synsets that would mean much the same.
    alike: Weights,
    heads: Weights,
    hypernyms: Weights,
    antonyms: Weights,
    /// The clusters opposite to its own: "tiny" is no antonym of "huge", but "small" is of "large".
    opposed_heads: Weights,
    pub(crate) glosses: Vec<SenseGloss>,
}

#[derive(Clone, Debug)]
pub(crate) struct SenseGloss {
    pub gloss: Gloss,
    class: Class,
    weight: f64,
}

/// Synsets, in order once settled.
#[derive(Clone, Debug, Default)]
struct Weights(Vec<(u32, f64)>);

impl Weights {
    fn add(&mut self, synsets: impl IntoIterator<Item = u32>, weight: f64) {
        self.0.extend(synsets.into_iter().map(|synset| (synset, weight)));
    }

    fn settle(&mut self) {
        self.0.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        self.0.dedup_by_key(|each| each.0);
    }

    /// The greatest product of weights for a synset in both.
    fn shared(&self, other: &Self) -> f64 {
        let product = |&(synset, weight): &(u32, f64)| {
            Some(weight * other.0[other.0.binary_search_by_key(&synset, |each| each.0).ok()?].1)
        };
        self.0.iter().filter_map(product).fold(0.0, f64::max)
    }
}

impl WordNet {
    /// `class` is how the word is used, if that is known.
    pub fn meaning(&self, word: &str, class: Option<Class>) -> Meaning {
        let mut meaning = Meaning::default();
        let senses = self.weighed_senses(&word.to_lowercase(), class, &mut meaning.lemmas);
        for &(synset, weight) in &senses {
            let linked = |link| self.linked(synset, link);
            meaning.senses.add([synset], weight);
            meaning.alike.add([synset], weight);
            meaning.antonyms.add(linked(Link::Antonym), weight);
            meaning.alike.add(linked(Link::Head), weight * HEAD);
            meaning.alike.add(linked(Link::Near), weight * NEAR);
            for derived in linked(Link::Derived) {
                let worth = if self.shares_root(&meaning.lemmas, derived) { DERIVED } else { LOOSE };
                meaning.alike.add([derived], weight * worth);
            }
            for hypernym in linked(Link::Hypernym) {
                let is_broad = self.linked(hypernym, Link::Hyponym).nth(MANY_HYPONYMS).is_some();
                meaning.alike.add([hypernym], weight * if is_broad { LOOSE } else { HYPERNYM });
            }
            meaning.hypernyms.add(linked(Link::Hypernym), weight);
            let above = linked(Link::Hypernym).flat_map(|hypernym| self.linked(hypernym, Link::Hypernym));
            meaning.alike.add(above, weight * LOOSE);
            for head in linked(Link::Head).chain([synset]) {
                meaning.heads.add([head], weight);
                meaning.opposed_heads.add(self.linked(head, Link::Antonym), weight);
            }
        }
        let gloss = |&(synset, weight)| SenseGloss {
            gloss: Gloss::new(self, synset),
            class: self.class(synset),
            weight,
        };
        meaning.glosses = senses.iter().take(MAX_GLOSSES).map(gloss).collect();
        let Meaning { senses, alike, heads, hypernyms, antonyms, opposed_heads, .. } = &mut meaning;
        [senses, alike, heads, hypernyms, antonyms, opposed_heads].into_iter().for_each(Weights::settle);
        meaning
    }

    /// The asset links synsets, not words, so "animal" is tied to "make" by way of "creature" and "create".
    fn shares_root(&self, lemmas: &[u32], synset: u32) -> bool {
        let spelling = |lemma: &u32| self.lemmas[*lemma as usize].as_bytes();
        let alike = |a: &[u8], b: &[u8]| {
            // Short roots change their vowels: "die" and "death".
            let length = if a.len().min(b.len()) <= 3 { 1 } else { 3 };
            a.get(..length) == b.get(..length)
        };
        self.members
            .of(synset)
            .iter()
            .any(|member| lemmas.iter().any(|lemma| alike(spelling(member), spelling(lemma))))
    }

    /// The likeliest first, with weight 1. A sense loses by its rank and by how seldom it is used.
    fn weighed_senses(&self, word: &str, used_as: Option<Class>, lemmas: &mut Vec<u32>) -> Vec<(u32, f64)> {
        let mut senses = Vec::new();
        for class in Class::ALL {
            // A participle is as much an adjective as a verb.
            let is_participle =
                matches!((used_as, class), (Some(Class::Verb), Class::Adjective)) && word.ends_with("ed");
            let fit =
                if used_as.is_none_or(|used| used == class) || is_participle { 1.0 } else { OTHER_CLASS };
            for lemma in self.lemmas_of(word, class) {
                lemmas.push(lemma);
                for (rank, sense) in (0..).zip(self.senses_in(lemma, class)) {
                    let weight =
                        fit * libm::pow(f64::from(sense.uses) + 1.0, 0.17) / (1.0 + 0.09 * f64::from(rank));
                    senses.push((sense.synset, weight));
                }
            }
        }
        senses.sort_by(|a, b| b.1.total_cmp(&a.1));
        let best = senses.first().map_or(1.0, |sense| sense.1);
        senses.into_iter().map(|(synset, weight)| (synset, weight / best)).collect()
    }
}

impl Meaning {
    /// The dictionary words that it is a form of, as numbers.
    pub fn lemmas(&self) -> &[u32] {
        &self.lemmas
    }

    /// From 0 to 1: 1 if the first senses are one synset, and 0 for opposites.
    pub fn similarity(&self, other: &Self) -> f64 {
        let tie = (self.senses.shared(&other.alike).max(other.senses.shared(&self.alike)))
            .max(SAME_HEAD * self.heads.shared(&other.heads));
        if self.antonyms.shared(&other.senses) > 0.0 || self.opposed_heads.shared(&other.heads) > tie {
            return 0.0;
        }
        // Kinds of one thing share its gloss, which says nothing for their being the same.
        let worth = LESK * (1.0 - 0.5 * self.hypernyms.shared(&other.hypernyms));
        let mut best = 0.0_f64;
        for ours in &self.glosses {
            for theirs in other.glosses.iter().filter(|theirs| theirs.class == ours.class) {
                let most = worth * ours.weight * theirs.weight;
                if most > best {
                    best = best.max(most * ours.gloss.overlap(&theirs.gloss));
                }
            }
        }
        tie + (1.0 - tie) * best
    }
}
