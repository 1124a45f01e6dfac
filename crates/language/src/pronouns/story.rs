//! The things that a text has mentioned so far, and which of them a pronoun most likely means.

use std::ops::Range;

use foldhash::HashMap;
use sumlens_metrics::analysis::{PartOfSpeech, Referent};
use sumlens_metrics::text::listed;
use sumlens_wordnet::{Kind, WordNet};

use super::forms::{Call, Form};
use super::nouns::{self, Traits};
use super::phrases::{Phrase, Role};
use crate::reading::Word;

/// How many mentions back a pronoun can reach.
const REACH: usize = 24;
/// The favourite must be this many times as salient as the next, and this salient, to be named.
const MARGIN: f64 = 2.0;
const MIN_SALIENCE: f64 = 0.26;

struct Entity {
    /// Its first mention; `None` for whatever an unresolved pronoun stood for.
    bytes: Option<Range<usize>>,
    traits: Traits,
}

struct Mention {
    entity: usize,
    sentence: usize,
    role: Role,
}

#[derive(Default)]
pub(super) struct Story {
    entities: Vec<Entity>,
    by_head: HashMap<String, usize>,
    mentions: Vec<Mention>,
    /// By [`Call`]: whether anything so far could be called that.
    has_fit: [bool; 4],
    /// Of the clause being read.
    subject: Option<usize>,
    sentence: usize,
}

impl Story {
    pub fn begin_sentence(&mut self) {
        self.sentence += 1;
        self.subject = None;
    }

    /// The entity that a noun has named, if any.
    pub fn named(&self, head: &str) -> Option<usize> {
        self.by_head.get(head).copied()
    }

    pub fn name(
        &mut self,
        phrase: &Phrase,
        words: &[Word],
        tags: &[PartOfSpeech],
        wordnet: Option<&WordNet>,
    ) {
        let last = phrase.words.end - 1;
        let head = words[last].plain.strip_suffix("'s").unwrap_or(&words[last].plain);
        let end = words[last].bytes.start
            + words[last]
                .typed
                .rfind(['\'', '’'])
                .filter(|_| head != words[last].plain)
                .unwrap_or(words[last].typed.len());
        let first = &words[phrase.words.start];
        let is_name = tags[last] == PartOfSpeech::Name;
        let mut traits =
            if is_name { nouns::of_name(&first.plain, head, wordnet) } else { nouns::of_noun(head, wordnet) };
        // "No work" names nothing that could be spoken of again.
        traits.is_frame |= listed("no any", &first.plain);
        // The tagger takes some verbs for nouns: "meaning that", "the factory chops meat".
        let has_verb = matches!(tags.get(last + 1), Some(PartOfSpeech::Verb | PartOfSpeech::Auxiliary));
        let is_compound = last > phrase.words.start && tags[last - 1] == PartOfSpeech::Noun;
        let may_be_verb = (head.len() > 6 && head.ends_with("ing"))
            || head.ends_with("ed")
            || (is_compound && traits.is_plural);
        traits.is_frame |= !is_name && !has_verb && may_be_verb && nouns::can_be_verb(head);
        // A misspelled word could be anything, and without "the" or the like may be no noun at all.
        if !is_name && !nouns::is_known(head) {
            self.has_fit = [true; 4];
            traits.is_frame |=
                last == 0 || !matches!(tags[last - 1], PartOfSpeech::Determiner | PartOfSpeech::Adjective);
        }

        // "The lower class" is not "the upper class", nor "another dog" the dog; but "the class" may be either.
        let key = |range: Range<usize>| -> String {
            let modifiers = range.filter(|&at| tags[at] != PartOfSpeech::Determiner);
            modifiers.map(|at| words[at].plain.as_str()).chain([head]).collect::<Vec<_>>().join(" ")
        };
        let full = key(phrase.words.start..last);
        let known = self.by_head.get(&full).copied().filter(|_| first.plain != "another");
        let entity = known.unwrap_or_else(|| self.add(Some(first.bytes.start..end), traits));
        self.by_head.insert(full, entity);
        self.by_head.entry(head.into()).or_insert(entity);
        if is_name && tags[phrase.words.start] == PartOfSpeech::Name {
            self.by_head.entry(first.plain.clone()).or_insert(entity);
        }
        // "Tom is a farmer" brings in no real rival to Tom.
        self.mention(entity, if phrase.is_description { Role::Aside } else { phrase.role });

        if let Some(start) = phrase.list_start {
            let list = self
                .add(Some(words[start].bytes.start..end), Traits { is_plural: true, gender: None, ..traits });
            // Where a list with commas begins is not known.
            if words[start + 1..=last].iter().any(|word| word.gap.contains(','))
                || words[start].gap.contains(',')
            {
                self.entities[list].bytes = None;
            }
            // The list takes over from its plural members.
            let members = self.mentions.len().saturating_sub(2);
            let singular: Vec<_> = self
                .mentions
                .drain(members..)
                .filter(|mention| !self.entities[mention.entity].traits.is_plural)
                .collect();
            self.mentions.extend(singular);
            self.mention(list, phrase.role);
        }
    }

    /// Gives the first mention, or why there is none.
    pub fn refer(
        &mut self,
        form: Form,
        role: Role,
        is_doer: bool,
        object: Option<usize>,
    ) -> Result<Range<usize>, Referent> {
        let mut rivals: Vec<(usize, f64)> = Vec::new();
        for (age, mention) in self.mentions.iter().rev().take(REACH).enumerate() {
            let traits = self.entities[mention.entity].traits;
            let is_subject = Some(mention.entity) == self.subject;
            let binding = match role {
                _ if Some(mention.entity) == object => 0.0,
                _ if is_subject && (form.is_reflexive || (form.can_own && role == Role::Aside)) => 3.0,
                // "Tom saw him" is not about Tom.
                Role::Object if is_subject => 0.0,
                Role::Aside if is_subject => 0.4,
                Role::Subject if mention.role == Role::Subject => 1.25,
                Role::Object if mention.role == Role::Object => 1.5,
                _ => 1.0,
            };
            let prominence = match mention.role {
                Role::Subject => 1.0,
                Role::Object => 0.65,
                Role::Aside => 0.4,
            };
            let is_lifeless = matches!(traits.kind, Some(Kind::Thing | Kind::Place));
            let sense = if is_doer && is_lifeless && mention.role != Role::Subject { 0.2 } else { 1.0 };
            let recency =
                1.0 / (1 << (self.sentence - mention.sentence).min(16)) as f64 / (1.0 + 0.1 * age as f64);
            let salience = form.fit(traits) * binding * prominence * sense * recency;
            match rivals.iter_mut().find(|rival| rival.0 == mention.entity) {
                Some(rival) => rival.1 += salience,
                None if salience > 0.0 => rivals.push((mention.entity, salience)),
                None => {}
            }
        }
        rivals.sort_by(|a, b| b.1.total_cmp(&a.1));
        let winner = match rivals[..] {
            // With a gender to go by, the only one who fits is meant, however long ago.
            [(only, _)] if form.gender().is_some() => Some(only),
            [(best, first), ref rest @ ..] if first >= MIN_SALIENCE => {
                rest.first().is_none_or(|second| first >= MARGIN * second.1).then_some(best)
            }
            _ => None,
        };
        let winner =
            winner.filter(|&best| form.gender().is_some() || self.is_safe(best, form, role, &rivals));
        // An unresolved pronoun becomes an entity, so that later pronouns are not resolved to a wrong one.
        let entity = winner.unwrap_or_else(|| {
            let kind = Some(if form.call == Call::It { Kind::Thing } else { Kind::Person });
            self.add(
                None,
                Traits { kind, gender: form.gender(), is_plural: form.call == Call::They, is_frame: false },
            )
        });
        if let Some(gender) = form.gender() {
            let traits = &mut self.entities[entity].traits;
            (traits.gender, traits.kind) = (Some(gender), traits.kind.or(Some(Kind::Person)));
        }
        self.mention(entity, role);
        let failure = if self.has_fit[form.call as usize] { Referent::Unsure } else { Referent::Missing };
        self.entities[entity].bytes.clone().ok_or(failure)
    }

    /// "It" and "they" fit so much that being the favourite is not enough.
    fn is_safe(&self, best: usize, form: Form, role: Role, rivals: &[(usize, f64)]) -> bool {
        let recent = || self.mentions.iter().rev().take(REACH);
        let traits = |entity: usize| self.entities[entity].traits;
        let is_alive = |entity| !matches!(traits(entity).kind, Some(Kind::Thing | Kind::Place));
        let has_rival = rivals.iter().any(|rival| rival.0 != best && !traits(rival.0).is_frame);
        let is_in_passing = match recent().filter(|mention| mention.entity == best).collect::<Vec<_>>()[..] {
            [Mention { role: Role::Aside, .. }] => true,
            // "They rub soda on it", or "They use soda on meat and sell it".
            [Mention { role: Role::Object, sentence, .. }] => {
                !is_alive(best)
                    && (has_rival || (role == Role::Aside && !form.can_own && *sentence == self.sentence))
            }
            _ => false,
        };
        let has_living_rival =
            form.call == Call::They && !is_alive(best) && rivals.iter().any(|rival| is_alive(rival.0));
        // "The people believed that kings were gods, so they…"
        let has_rival_subject = form.is_subject
            && recent().any(|mention| {
                let is_rival = mention.entity != best && form.fit(traits(mention.entity)) == 1.0;
                is_rival && mention.role == Role::Subject && mention.sentence == self.sentence
            });
        !(is_in_passing || has_living_rival || has_rival_subject || traits(best).is_frame)
    }

    fn add(&mut self, bytes: Option<Range<usize>>, traits: Traits) -> usize {
        if bytes.is_some() && !traits.is_frame {
            for call in [Call::He, Call::She, Call::It, Call::They] {
                let form = Form { call, is_subject: false, can_own: false, is_reflexive: false };
                self.has_fit[call as usize] |= form.fit(traits) > 0.0;
            }
        }
        self.entities.push(Entity { bytes, traits });
        self.entities.len() - 1
    }

    fn mention(&mut self, entity: usize, role: Role) {
        if role == Role::Subject {
            self.subject = Some(entity);
        }
        self.mentions.push(Mention { entity, sentence: self.sentence, role });
    }
}
