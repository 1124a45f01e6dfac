//! Guesses which tokens of an English text are its finite verbs, from their neighbours.

use std::ops::Range;

use super::english::{self, Class};
use super::reading::Kind;
use super::words::Words;
use crate::text::Language;

/// In tokens.
const MAX_ASIDE_LENGTH: usize = 30;

#[derive(Clone, Copy, Debug)]
pub(super) struct Tag {
    pub class: Class,
    /// Whether it seems to be the verb of a clause, or its first auxiliary.
    pub is_verb: bool,
}

/// In other languages than English every token is [`Class::Other`].
pub(super) fn tag(words: &Words, kinds: &[Kind]) -> Vec<Tag> {
    let mut tags = vec![Tag { class: Class::Other, is_verb: false }; words.len()];
    if words.language == Language::English {
        for sentence in words.text.sentences() {
            for at in sentence.clone() {
                tags[at].class = class_in_place(words, at, at == sentence.start);
            }
            for at in sentence.clone() {
                tags[at].is_verb = is_verb(words, kinds, &tags, at, &sentence);
            }
        }
    }
    tags
}

fn class_in_place(words: &Words, at: usize, is_first: bool) -> Class {
    let is_hyphenated = words.gap_before(at) == "-" || words.gap_before(at + 1) == "-";
    let mut letters = words.text.slice(words.text.token_span(at..at + 1)).chars();
    let is_name = !is_first && letters.next().is_some_and(char::is_uppercase);
    match english::class(words.get(at)) {
        _ if words.is_clitic(at) => match words.get(at) {
            "t" => Class::Adverb,
            "s" if english::class(words.before(at)) != Class::Pronoun => Class::Determiner,
            _ => Class::Auxiliary,
        },
        _ if words.get(at) == "n" && words.is_clitic(at + 1) => Class::Adverb,
        _ if words.opens_contraction(at) => Class::Auxiliary,
        _ if is_hyphenated => Class::Other,
        class @ (Class::Pronoun | Class::Determiner) => class,
        _ if is_name => Class::Other,
        // "That failed", "Who won?"
        Class::Relative if is_first => Class::Other,
        Class::Connective if matches!(words.before(at), "such" | "well") => Class::Preposition,
        Class::Connective if matches!(words.get(at + 1), "well" | "of") => Class::Preposition,
        class => class,
    }
}

/// Needs the classes of the whole sentence, and the verbs before `at`.
fn is_verb(words: &Words, kinds: &[Kind], tags: &[Tag], at: usize, sentence: &Range<usize>) -> bool {
    use Class::*;
    let before = (sentence.start..at).rev().take(4).find(|&at| tags[at].class != Adverb);
    let next = if at + 1 < sentence.end && !words.gap_before(at + 1).contains(',') {
        Some(tags[at + 1].class)
    } else {
        None
    };
    let class = tags[at].class;
    // A headline may leave its subject out: "Came up with the idea".
    let Some(before) = before else { return class == Auxiliary };
    let (previous, after_comma) = (tags[before], words.gap_before(before + 1).contains(','));
    let has_object = matches!(next, Some(Determiner | Pronoun)) && !words.is_clitic(at + 1);
    if !after_comma
        && (previous.is_verb
            || words.gap_before(before + 1).starts_with(['\'', '’']) && words.get(before).ends_with('s')
            || matches!(previous.class, Determiner | Preposition | Auxiliary)
            || matches!(words.get(before), "be" | "been" | "being" | "having"))
    {
        return class == Auxiliary && matches!(words.get(at), "is" | "are" | "was" | "were" | "has");
    }
    let follows_subject = matches!(previous.class, Pronoun | Relative) && words.get(before) != "that";
    // A subject and a verb in the present tense have one -s between them.
    let agrees = words.get(before).ends_with('s') != words.get(at).ends_with('s');
    let follows_noun =
        kinds[before] == Kind::Content && !matches!(previous.class, Past | Gerund | Connective);
    let precedes_verb = next == Some(Auxiliary) || words.get(at + 1) == "of";
    let closes_aside = || {
        let mut earlier = (sentence.start..before).rev().take(MAX_ASIDE_LENGTH);
        earlier.find(|&at| words.gap_before(at).contains(", ")).is_some_and(|at| tags[at].class == Relative)
    };
    match class {
        Auxiliary => true,
        Past | Plain if after_comma && closes_aside() => true,
        // "While designed to…"
        Past if previous.class == Connective => matches!(words.get(before), "but" | "yet" | "so"),
        Past if after_comma => words.get(at + 1) != "by" && next != Some(Preposition),
        Past => words.get(at + 1) != "by" || previous.class == Coordinator,
        Plain if precedes_verb => follows_subject,
        Plain if matches!(previous.class, Coordinator | Connective | Relative) => next.is_some(),
        Plain => follows_subject || has_object || (follows_noun && agrees && next.is_some()),
        Other if kinds[at] == Kind::Content && words.gap_before(at) != "-" && !after_comma => {
            follows_subject || (has_object && follows_noun && agrees && next == Some(Determiner))
        }
        _ => false,
    }
}
