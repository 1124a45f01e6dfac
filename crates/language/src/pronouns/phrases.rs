//! Cuts a sentence into the noun phrases and pronouns that matter, each with its part in the clause.

use std::ops::Range;

use sumlens_metrics::analysis::PartOfSpeech::{self, *};
use sumlens_metrics::text::listed;

use super::forms::Form;
use crate::reading::Word;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Subject,
    Object,
    /// After a preposition, or an owner.
    Aside,
}

pub(super) struct Phrase {
    /// Within the sentence; the head is the last.
    pub words: Range<usize>,
    pub role: Role,
    /// `None` for a noun phrase.
    pub pronoun: Option<Form>,
    /// Where a list of nouns began, if this ends one: "Tom and Mary".
    pub list_start: Option<usize>,
    /// Whether it follows "is", and so describes the subject.
    pub is_description: bool,
}

pub(super) fn phrases(words: &[Word], tags: &[PartOfSpeech]) -> Vec<Phrase> {
    let is_noun = |at: usize| {
        at < words.len()
            && (matches!(tags[at], Noun | Name) || listed("someone somebody", &words[at].plain))
            && Form::of(&words[at].plain).is_none()
    };
    let is_joined = |at: usize| at < words.len() && matches!(words[at].gap.trim(), "" | "-");
    let is_owner = |at: usize| words[at].plain.ends_with("'s");
    let mut phrases: Vec<Phrase> = Vec::new();
    let mut at = 0;
    while at < words.len() {
        let pronoun = Form::of(&words[at].plain);
        if pronoun.is_none() && !is_noun(at) {
            at += 1;
            continue;
        }
        let (mut start, mut end) = (at, at + 1);
        if pronoun.is_none() {
            let is_titled = |at: usize| is_noun(at) && listed("mr mrs ms dr", &words[at - 1].plain);
            while (is_noun(end) && is_joined(end) && !is_owner(end - 1)) || is_titled(end) {
                end += 1;
            }
            // "Meat" in "meat-packing firms" is only a modifier.
            if words.get(end).is_some_and(|next| next.gap == "-") {
                at = end;
                continue;
            }
            let floor = phrases.last().map_or(0, |last| last.words.end);
            let is_modifier = |at: usize| {
                let is_participle = tags[at] == Verb && words[at].plain.ends_with("ed");
                let is_hyphenated = words[at].gap == "-" || words[at + 1].gap == "-";
                matches!(tags[at], Adjective | Number)
                    || is_hyphenated
                    || (is_participle && at > 0 && matches!(tags[at - 1], Determiner | Preposition))
            };
            while start > floor && is_joined(start) && is_modifier(start - 1) {
                start -= 1;
            }
            if start > floor && is_joined(start) && tags[start - 1] == Determiner {
                start -= 1;
            }
            if start > floor && is_joined(start) && listed("all both", &words[start - 1].plain) {
                start -= 1;
            }
        }
        at = end;

        // "Their homes" and "Tom's dog" take the part that their owner's place gives them.
        let owner = phrases.last().filter(|last| {
            last.words.end == start
                && pronoun.is_none()
                && (is_owner(start - 1) || last.pronoun.is_some_and(|form| form.can_own))
        });
        let before = owner
            .map_or(start, |owner| owner.words.start)
            .checked_sub(1)
            .filter(|_| is_joined(start) || words[start].gap.contains(['"', '“']));
        let word_before = before.map_or("", |at| words[at].plain.as_str());
        let next = (end..words.len()).take(3).find(|&at| tags[at] != Adverb);
        let has_verb =
            next.is_some_and(|at| matches!(tags[at], Verb | Auxiliary) && !words[at].plain.ends_with("ing"));
        let has_noun = is_joined(end) && matches!(tags[end], Noun | Adjective);
        let listed_with = phrases
            .last()
            .filter(|last| word_before == "and" && Some(last.words.end) == before && last.pronoun.is_none());
        let role = match (pronoun, before.map(|at| tags[at])) {
            (Some(form), _) if form.is_subject => Role::Subject,
            (Some(form), _) if form.can_own && (words[start].plain != "her" || has_noun) => Role::Aside,
            (None, _) if is_owner(end - 1) => Role::Aside,
            _ if listed("up out off away", word_before)
                && before.is_some_and(|at| at > 0 && tags[at - 1] == Verb) =>
            {
                Role::Object
            }
            (_, Some(Preposition)) if word_before != "because" => Role::Aside,
            _ if word_before == "to" => Role::Aside,
            (_, Some(Verb | Auxiliary)) if next.is_none_or(|at| tags[at] != Auxiliary) => Role::Object,
            _ if has_verb => Role::Subject,
            _ => listed_with.map_or(
                if phrases.iter().all(|phrase| phrase.role == Role::Aside) {
                    Role::Subject
                } else {
                    Role::Object
                },
                |last| last.role,
            ),
        };
        let list =
            listed_with.filter(|last| pronoun.is_none() && (last.role == role || role != Role::Subject));
        phrases.push(Phrase {
            words: start..end,
            role,
            pronoun,
            list_start: list.map(|last| last.list_start.unwrap_or(last.words.start)),
            is_description: role == Role::Object
                && listed("is are was were be been become becomes became", word_before),
        });
    }
    phrases
}
