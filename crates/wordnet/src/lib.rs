//! WordNet's single words as a compact asset, and how alike two words are in meaning.
//!
//! This is apart from `sumlens-language` so that building the asset need not compile Harper.

mod asset;
#[cfg(not(target_arch = "wasm32"))]
mod compile;
mod error;
mod lesk;
mod lists;
mod morphy;
mod similarity;

#[cfg(not(target_arch = "wasm32"))]
pub use compile::compile;
pub use error::Error;
use lists::Lists;
pub use similarity::Meaning;

/// Words, their senses (synsets), and the links and glosses of those.
#[derive(Default)]
pub struct WordNet {
    /// In lower case, sorted.
    lemmas: Vec<Box<str>>,
    /// Irregular forms and their lemmas, sorted.
    exceptions: Vec<(Box<str>, u32)>,
    /// By lemma: its synsets, the commonest of each class first.
    senses: Lists<Sense>,
    /// By synset: the lexicographer's file, which gives its class and topic.
    files: Vec<u8>,
    /// By synset, in both directions.
    links: Lists<(Link, u32)>,
    /// By synset: the lemmas of its definition's content words.
    glosses: Lists<u32>,
    /// By synset: its lemmas.
    members: Lists<u32>,
}

#[derive(Clone, Copy, Default)]
struct Sense {
    synset: u32,
    /// How often WordNet's tagged corpus has it.
    uses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Class {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

/// What a noun names, as far as pronouns care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    Person,
    Animal,
    Group,
    Place,
    Thing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    #[default]
    Hypernym,
    /// From an adjective to the head of its cluster.
    Head,
    Whole,
    Derived,
    /// "See also" and verb groups.
    Near,
    Antonym,
    Hyponym,
    Satellite,
    Part,
}

impl Link {
    /// The asset holds these; the rest are their inverses.
    const STORED: [Self; 6] =
        [Self::Hypernym, Self::Head, Self::Whole, Self::Derived, Self::Near, Self::Antonym];

    fn inverse(self) -> Self {
        match self {
            Self::Hypernym => Self::Hyponym,
            Self::Head => Self::Satellite,
            Self::Whole => Self::Part,
            symmetric => symmetric,
        }
    }
}

impl WordNet {
    /// What a noun's commonest sense names.
    pub fn kind(&self, noun: &str) -> Option<Kind> {
        let senses = self.lemmas_of(&noun.to_lowercase(), Class::Noun).into_iter();
        let firsts = senses.filter_map(|lemma| self.senses_in(lemma, Class::Noun).next());
        Some(match self.files[firsts.max_by_key(|sense| sense.uses)?.synset as usize] {
            5 => Kind::Animal,
            14 => Kind::Group,
            15 => Kind::Place,
            18 => Kind::Person,
            _ => Kind::Thing,
        })
    }

    fn lemma(&self, word: &str) -> Option<u32> {
        self.lemmas.binary_search_by(|lemma| (**lemma).cmp(word)).ok().map(|at| at as u32)
    }

    fn class(&self, synset: u32) -> Class {
        match self.files[synset as usize] {
            2 => Class::Adverb,
            3..=28 => Class::Noun,
            29..=43 => Class::Verb,
            _ => Class::Adjective,
        }
    }

    fn senses_in(&self, lemma: u32, class: Class) -> impl Iterator<Item = Sense> {
        self.senses.of(lemma).iter().copied().filter(move |sense| self.class(sense.synset) == class)
    }

    fn linked(&self, synset: u32, link: Link) -> impl Iterator<Item = u32> {
        self.links.of(synset).iter().filter(move |each| each.0 == link).map(|each| each.1)
    }
}

impl std::fmt::Debug for WordNet {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "WordNet({} words, {} synsets)", self.lemmas.len(), self.files.len())
    }
}
