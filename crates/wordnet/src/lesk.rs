//! Banerjee and Pedersen's adapted Lesk: senses are related as far as their glosses, and those of their
//! neighbours, share phrases. A phrase of n words scores n².
//!
//! Its numbers are not those of WordNet::Similarity. Glosses hold lemmas, without stop words or examples. A synset's gloss
//! and its neighbours' are pooled and compared once, not for each pair of relations. The score is the square root of the
//! overlap over the geometric mean of the two self-scores, and only a word's four likeliest senses are tried.

use std::cmp::Reverse;

use crate::{Link, WordNet};

/// "Person" has hundreds of hyponyms, which would drown its own gloss and take long to compare.
const MAX_PER_LINK: usize = 3;
const LINKS: [Link; 7] =
    [Link::Hypernym, Link::Head, Link::Near, Link::Hyponym, Link::Satellite, Link::Whole, Link::Part];

/// The words of a synset's gloss and its neighbours' glosses.
#[derive(Clone, Debug, Default)]
pub(crate) struct Gloss {
    /// Each lemma with its position, sorted. A position is skipped between glosses, so no phrase spans two.
    words: Vec<(u32, u32)>,
    end: u32,
    /// Its score against itself.
    most: u32,
}

impl Gloss {
    pub fn new(wordnet: &WordNet, synset: u32) -> Self {
        let neighbours = LINKS.into_iter().flat_map(|link| wordnet.linked(synset, link).take(MAX_PER_LINK));
        let mut gloss = Self::default();
        for synset in [synset].into_iter().chain(neighbours) {
            gloss.add(wordnet.glosses.of(synset));
            wordnet.members.of(synset).chunks(1).for_each(|member| gloss.add(member));
        }
        gloss.words.sort_unstable();
        gloss
    }

    fn add(&mut self, phrase: &[u32]) {
        let phrase = &phrase[..phrase.len().min(64)];
        self.words.extend(phrase.iter().copied().zip(self.end..));
        self.end += phrase.len() as u32 + 1;
        self.most += (phrase.len() * phrase.len()) as u32;
    }

    /// From 0 to 1. The root undoes the squares, so that sharing half the words gives about a half.
    pub fn overlap(&self, other: &Self) -> f64 {
        let most = (f64::from(self.most) * f64::from(other.most)).sqrt().max(1.0);
        (f64::from(self.score(other)) / most).sqrt().min(1.0)
    }

    fn score(&self, other: &Self) -> u32 {
        // Equal words by diagonal and position: a shared phrase is then a run.
        let mut equal = Vec::new();
        let mut rest = &other.words[..];
        for &(lemma, here) in &self.words {
            while rest.first().is_some_and(|word| word.0 < lemma) {
                rest = &rest[1..];
            }
            let same = rest.iter().take_while(|word| word.0 == lemma);
            equal.extend(same.map(|&(_, there)| (there.wrapping_sub(here), here)));
        }
        if equal.len() < 2 {
            return equal.len() as u32;
        }
        equal.sort_unstable();
        let mut phrases: Vec<_> = equal.chunk_by(|a, b| a.0 == b.0 && a.1 + 1 == b.1).collect();
        phrases.sort_by_key(|phrase| Reverse(phrase.len()));

        // The longest first, and each word once.
        let (mut ours, mut theirs) = (vec![false; self.end as usize], vec![false; other.end as usize]);
        let mut score = 0;
        for phrase in phrases {
            let mut run = 0;
            for &(diagonal, here) in phrase {
                let (here, there) = (here as usize, here.wrapping_add(diagonal) as usize);
                if ours[here] || theirs[there] {
                    run = 0;
                } else {
                    (ours[here], theirs[there]) = (true, true);
                    score += 2 * run + 1;
                    run += 1;
                }
            }
        }
        score
    }
}

impl WordNet {
    /// How related two words are, from 0 to 1: the best overlap among their common senses, and 0 for a word
    /// that WordNet lacks. Opposites and kindred things are closely related, so for "the same" see
    /// [`Meaning::similarity`](crate::Meaning::similarity).
    pub fn lesk(&self, a: &str, b: &str) -> f64 {
        // In one order, since ties between phrases are broken by position.
        let (a, b) = (self.meaning(a.min(b), None), self.meaning(a.max(b), None));
        a.glosses.iter().flat_map(|a| b.glosses.iter().map(|b| a.gloss.overlap(&b.gloss))).fold(0.0, f64::max)
    }
}
