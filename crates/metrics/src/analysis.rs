//! What the language layer found in one text. It is plain data, so that it can travel between workers and
//! the scores need not depend on that heavy crate.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::text::{Edit, Place, Replacement, Utf16Map};

/// What to find out about one text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Question {
    pub text: Arc<str>,
    /// Asks for spelling, with this as the source.
    pub spelling: Option<Arc<str>>,
    pub grammar: bool,
    pub tags: bool,
    pub pronouns: bool,
    /// Asks for synonyms among these words.
    pub synonyms: Option<Arc<str>>,
    /// Synonyms are then the words with an adapted Lesk above 0.9, even for a word that the other text has.
    pub lesk: bool,
}

/// Each list is in the text's order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Analysis {
    pub spelling: Vec<Finding>,
    /// `None` until it has been checked, which takes longer than the rest.
    pub grammar: Option<Vec<Finding>>,
    pub tags: Vec<Tagged>,
    pub pronouns: Vec<Pronoun>,
    pub synonyms: Vec<Synonym>,
}

/// A fault of spelling or grammar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Finding {
    pub place: Place,
    /// Plain text, for a student to read.
    pub message: String,
    /// What could replace the words at `place`, the best first. "" removes them.
    pub suggestions: Vec<String>,
}

impl Finding {
    pub fn new(place: Place, message: impl Into<String>, suggestions: Vec<String>) -> Self {
        Self { place, message: message.into(), suggestions }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub struct Tagged(pub Place, #[cfg_attr(feature = "schema", schemars(with = "String"))] pub PartOfSpeech);

/// Universal Dependencies' classes, less punctuation and symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PartOfSpeech {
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
    Other,
}

/// A pronoun of the third person that stands for something.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Pronoun {
    pub place: Place,
    pub referent: Referent,
}

impl Pronoun {
    pub fn new(place: Place, referent: Referent) -> Self {
        Self { place, referent }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Referent {
    /// The first mention, and its words.
    Known(Place, String),
    /// Several things before it could be meant.
    Unsure,
    /// Nothing before it could be meant.
    Missing,
}

/// A word that another text lacks, with the words of that text that mean much the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Synonym {
    pub place: Place,
    /// As the other text writes them, each with a similarity from 0 to 1, the nearest first.
    pub words: Vec<(String, f64)>,
}

impl Synonym {
    pub fn new(place: Place, words: Vec<(String, f64)>) -> Self {
        Self { place, words }
    }
}

/// From this similarity up, two words count as the same.
pub const SAME_MEANING: f64 = 0.5;

impl Analysis {
    pub fn corrections(&self) -> impl Iterator<Item = Replacement> {
        self.spelling.iter().filter_map(|it| Some(Replacement::new(it.place, it.suggestions.first()?)))
    }

    pub fn first_mentions(&self) -> impl Iterator<Item = Replacement> {
        self.pronouns.iter().filter_map(|pronoun| match &pronoun.referent {
            Referent::Known(_, words) => Some(Replacement::new(pronoun.place, words)),
            _ => None,
        })
    }

    pub fn nearest_words(&self) -> impl Iterator<Item = Replacement> {
        self.synonyms.iter().filter_map(|it| {
            let (word, _) = it.words.first().filter(|(_, similarity)| *similarity >= SAME_MEANING)?;
            Some(Replacement::new(it.place, word))
        })
    }

    /// What still holds of an analysis of `old` for `new`: all that the edit did not touch.
    pub fn carried(&self, old: &str, new: &str) -> Self {
        let (edit, old_map, new_map) = (Edit::between(old, new), Utf16Map::new(old), Utf16Map::new(new));
        let carry = |place: &mut Place| {
            let was = old_map.span(*place).range();
            let is_whole = |now: &std::ops::Range<usize>| {
                let goes_on = |text: &str, end: usize| {
                    text.get(end..).is_some_and(|it| it.starts_with(char::is_alphanumeric))
                };
                old.get(was.clone()) == new.get(now.clone()) && goes_on(old, was.end) == goes_on(new, now.end)
            };
            let now = edit.carry(was.clone()).filter(is_whole);
            now.map(|now| *place = Place(new_map.unit(now.start), new_map.unit(now.end))).is_some()
        };
        let mut it = self.clone();
        it.grammar
            .iter_mut()
            .chain([&mut it.spelling])
            .for_each(|all| all.retain_mut(|it| carry(&mut it.place)));
        it.tags.retain_mut(|it| carry(&mut it.0));
        it.synonyms.retain_mut(|it| carry(&mut it.place));
        it.pronouns.retain_mut(|it| match &mut it.referent {
            Referent::Known(first, _) => carry(first) && carry(&mut it.place),
            _ => carry(&mut it.place),
        });
        it
    }
}
