//! The entity grid (Barzilay & Lapata): which things each sentence mentions, and in what role.

use std::collections::BTreeMap;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::analysis::{Analysis, PartOfSpeech, Referent, Tagged};
use crate::text::{Place, Term, Text};

/// Guessed from word order, since there is no parser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Before the sentence's first verb.
    Subject,
    /// After a verb, with no preposition between.
    Object,
    Other,
}

impl Role {
    /// S, O, X, or – for no mention.
    pub fn letter(role: Option<Self>) -> char {
        role.map_or('–', |role| ['S', 'O', 'X'][role as usize])
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct EntityGrid {
    /// In order of first mention.
    pub entities: Vec<Entity>,
    /// How often a role is followed by another in the next sentence, such as "SO" or "X–".
    pub transitions: BTreeMap<String, usize>,
    /// How many pairs of neighbouring sentences share an entity.
    pub linked_pairs: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Entity {
    pub name: String,
    pub mentions: Vec<Place>,
    /// The sentences that mention it, from 0, each with its highest role there.
    pub roles: Vec<(usize, Role)>,
}

impl EntityGrid {
    /// An entity is a noun, by its stem, with the pronouns known to stand for it. Without an analysis,
    /// every content word is one, in the role `Other`.
    pub(crate) fn new(text: &Text, stems: &[Option<Term>], analysis: Option<&Analysis>) -> Self {
        let (mut keys, mut tags) = (stems.to_vec(), vec![PartOfSpeech::Other; stems.len()]);
        if let Some(analysis) = analysis.filter(|it| !it.tags.is_empty()) {
            analysis.tags.iter().for_each(|&Tagged(place, tag)| tags[text.tokens_at(place)].fill(tag));
            let is_noun = |tag: &PartOfSpeech| matches!(tag, PartOfSpeech::Noun | PartOfSpeech::Name);
            keys.iter_mut().zip(&tags).for_each(|(key, tag)| *key = key.filter(|_| is_noun(tag)));
            for pronoun in &analysis.pronouns {
                let Referent::Known(first, _) = pronoun.referent else { continue };
                let head = stems[text.tokens_at(first)].iter().flatten().last().copied();
                _ = text.tokens_at(pronoun.place).next().map(|token| keys[token] = head);
            }
        }
        let (mut entities, mut numbers) = (Vec::<Entity>::new(), HashMap::default());
        let sentences = text.sentences();
        for (number, sentence) in sentences.iter().enumerate() {
            let is_verb = |tag: &PartOfSpeech| matches!(tag, PartOfSpeech::Verb | PartOfSpeech::Auxiliary);
            let mut clause_role =
                if tags[sentence.clone()].iter().any(is_verb) { Role::Subject } else { Role::Other };
            let mut role = clause_role;
            for token in sentence.clone() {
                if is_verb(&tags[token]) {
                    (clause_role, role) = (Role::Other, Role::Object);
                } else if tags[token] == PartOfSpeech::Preposition {
                    role = Role::Other;
                } else if text.gap_before(token).contains(',') {
                    role = clause_role;
                }
                let Some(key) = keys[token] else { continue };
                let at = *numbers.entry(key).or_insert_with(|| {
                    let name = text.slice(text.spans()[token]).into();
                    entities.push(Entity { name, mentions: Vec::new(), roles: Vec::new() });
                    entities.len() - 1
                });
                entities[at].mentions.push(text.token_place(token..token + 1));
                match entities[at].roles.last_mut() {
                    Some((last, highest)) if *last == number => *highest = role.min(*highest),
                    _ => entities[at].roles.push((number, role)),
                }
            }
        }
        Self::of(entities, sentences.len())
    }

    fn of(entities: Vec<Entity>, sentences: usize) -> Self {
        let (mut transitions, mut is_linked) = (BTreeMap::<String, usize>::new(), vec![false; sentences]);
        let mut count =
            |from, to| *transitions.entry([from, to].map(Role::letter).iter().collect()).or_default() += 1;
        for entity in &entities {
            for &(sentence, role) in &entity.roles {
                let next = entity.role_in(sentence + 1);
                is_linked[sentence] |= next.is_some();
                _ = (sentence + 1 < sentences).then(|| count(Some(role), next));
                _ = (sentence > 0 && entity.role_in(sentence - 1).is_none()).then(|| count(None, Some(role)));
            }
        }
        let absent = entities.len() * sentences.saturating_sub(1) - transitions.values().sum::<usize>();
        transitions.extend((absent > 0).then(|| ("––".into(), absent)));
        Self { entities, transitions, linked_pairs: is_linked.into_iter().filter(|&it| it).count() }
    }
}

impl Entity {
    pub fn role_in(&self, sentence: usize) -> Option<Role> {
        self.roles.binary_search_by_key(&sentence, |it| it.0).ok().map(|at| self.roles[at].1)
    }
}
