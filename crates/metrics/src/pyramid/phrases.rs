//! Finds the subjects, verbs and antecedents that English clauses share.

use std::ops::Range;

use super::english::{Class, MODALS};
use super::mark::Mark;
use super::reading::Reading;

/// A subject has at most this many tokens.
const MAX_SUBJECT_LENGTH: usize = 12;

/// The first of some tokens that is no conjunction, relative pronoun or "however".
pub(super) fn past_openers(reading: &Reading, tokens: Range<usize>) -> usize {
    const MAX_OPENERS: usize = 3;
    let is_opener = |at: usize| match reading.tags[at].class {
        Class::Coordinator => true,
        Class::Relative => at == tokens.start && reading.is(at, "which who that"),
        // "After the war" is no clause.
        Class::Connective => reading.is(at, "but yet so") || opens_clause(reading, at + 1..tokens.end),
        Class::Adverb => reading.is(at, "however meanwhile furthermore moreover nevertheless"),
        _ => false,
    };
    tokens.clone().take(MAX_OPENERS + 1).find(|&at| !is_opener(at)).unwrap_or(tokens.start)
}

/// The verb of a clause that starts with these tokens, unless another clause starts first.
pub(super) fn first_verb(reading: &Reading, tokens: Range<usize>) -> Option<usize> {
    let start = tokens.start;
    let in_clause = |&at: &usize| {
        at == start
            || !(ends_phrase(reading, at)
                || matches!(reading.tags[at].class, Class::Relative | Class::Connective | Class::Condition))
    };
    let verb = tokens.take(MAX_SUBJECT_LENGTH).take_while(in_clause).find(|&at| reading.tags[at].is_verb)?;
    // In "cuts and the trouble they cause" the verb belongs to a clause inside the phrase.
    let has_own_subject = verb >= start + 2
        && reading.tags[verb - 1].class == Class::Pronoun
        && !matches!(reading.tags[start].class, Class::Preposition | Class::Adverb);
    (!has_own_subject).then_some(verb)
}

/// Whether the tokens start with a subject and its verb.
fn opens_clause(reading: &Reading, tokens: Range<usize>) -> bool {
    first_verb(reading, tokens.clone())
        .is_some_and(|verb| verb > tokens.start && reading.tags[tokens.start].class != Class::Gerund)
}

/// Whether the verb after these tokens, the start of a clause, belongs to a clause inside its subject:
/// "the man who *fell*", "the boat, *named* Rose,".
pub(super) fn is_subordinate(reading: &Reading, before: Range<usize>) -> bool {
    let verb = before.end;
    let (tags, last_comma) = (&reading.tags, (before.start + 1..=verb).rfind(|&at| ends_phrase(reading, at)));
    if last_comma == Some(verb) {
        return tags[verb].class == Class::Past && !before.skip(1).any(|at| ends_phrase(reading, at));
    }
    let since_comma = &tags[last_comma.unwrap_or(before.start + 1).min(verb)..verb];
    let mut since_verb = since_comma.iter().rev().take_while(|tag| !tag.is_verb);
    since_comma.iter().any(|tag| tag.class == Class::Relative)
        && (since_verb.any(|tag| matches!(tag.class, Class::Relative | Class::Connective))
            || tags[verb - 1].class == Class::Coordinator)
}

/// Where "which" or "who" stands, if the tokens are a subject and one aside that opens so.
pub(super) fn aside(reading: &Reading, tokens: Range<usize>) -> Option<usize> {
    let pronoun = tokens.clone().skip(1).rfind(|&at| ends_phrase(reading, at))?;
    let verb = (pronoun + 1..tokens.end).find(|&at| reading.tags[at].class != Class::Adverb)?;
    (reading.is(pronoun, "which who") && reading.tags[verb].is_verb).then_some(pronoun)
}

/// Whether the verb after "and" may pair with another than the clause's main verb, as in "vowed to
/// *stay* and fight" and "said that he *fell* and broke an arm".
pub(super) fn has_rival_verb(reading: &Reading, clause: Range<usize>, verb: usize) -> bool {
    clause.clone().filter(|&at| reading.tags[at].is_verb).count() > 1
        || clause
            .into_iter()
            .any(|at| reading.is(at, "to") && (is_bare(reading, verb) || reading.is(at + 1, "be")))
}

/// A verb as it stands after "to" or "will".
fn is_bare(reading: &Reading, verb: usize) -> bool {
    reading.tags[verb].class == Class::Plain && !reading.written(verb..verb + 1).ends_with('s')
}

/// The subject among the tokens before a verb, without what introduces it or describes it in an aside.
pub(super) fn subject(reading: &Reading, before: Range<usize>) -> Range<usize> {
    let class = |at: usize| reading.tags[at].class;
    let introduces =
        |at: usize| !matches!(class(at), Class::Other | Class::Determiner | Class::Pronoun | Class::Plain);
    let next_comma = |from: usize| (from + 1..before.end).find(|&at| ends_phrase(reading, at));
    let mut start = before.start;
    while let Some(next) = next_comma(start).filter(|_| introduces(start)) {
        start = next;
    }
    let aside = next_comma(start).filter(|_| ends_phrase(reading, before.end));
    let relative = (start + 1..before.end).find(|&at| class(at) == Class::Relative);
    let end = aside.or(relative).unwrap_or(before.end);
    start..(start..end).rfind(|&at| class(at) != Class::Adverb).map_or(start, |last| last + 1)
}

/// A verb, or some auxiliaries and their verb, from the start of the tokens.
pub(super) fn verb_group(reading: &Reading, tokens: Range<usize>) -> Range<usize> {
    let helps = |at: usize| {
        matches!(reading.tags[at].class, Class::Auxiliary | Class::Adverb) || reading.is(at, "be been being")
    };
    let main = tokens.clone().take(MAX_SUBJECT_LENGTH).find(|&at| !helps(at));
    tokens.start..main.unwrap_or(tokens.start) + 1
}

/// The auxiliaries of a verb group that a later verb needs too: "*was* caught and fined".
pub(super) fn shared_auxiliary(reading: &Reading, group: Range<usize>, later: Range<usize>) -> Range<usize> {
    let Some(main) = group.clone().next_back() else { return group };
    let tags = &reading.tags;
    let is_participle = |at: usize| matches!(tags[at].class, Class::Past | Class::Participle);
    let is_shared = first_verb(reading, later).is_some_and(|verb| {
        let has_object =
            tags.get(verb + 1).is_some_and(|tag| matches!(tag.class, Class::Determiner | Class::Other));
        if is_participle(main) {
            is_participle(verb)
                && !has_object
                && reading.is(main.saturating_sub(1), "is are was were be been")
        } else {
            is_bare(reading, verb) && reading.is(group.start, MODALS)
        }
    });
    // A negation is not shared.
    let end = group.clone().find(|&at| tags[at].class == Class::Adverb).unwrap_or(main);
    group.start..if is_shared { end } else { group.start }
}

/// The noun phrase that ends some tokens.
pub(super) fn antecedent(reading: &Reading, tokens: Range<usize>) -> Range<usize> {
    let mut start = tokens.end - 1;
    while start > tokens.start && tokens.end - start < MAX_SUBJECT_LENGTH {
        let (tag, is_complete) = (reading.tags[start - 1], reading.tags[start].class == Class::Determiner);
        let is_possessive = reading.is(start, "s");
        let modifies = match tag.class {
            Class::Other | Class::Plain | Class::Determiner => !tag.is_verb,
            Class::Past | Class::Participle | Class::Gerund => {
                start > 1 && reading.tags[start - 2].class == Class::Determiner
            }
            // "Who" is the person in "the case of Ann Lee, who".
            _ => reading.is(start - 1, "of") && !reading.is(tokens.end, "who"),
        };
        let follows_of = reading.is(start - 1, "of");
        // An age or a place may stand between: "Ann Lee, 34, who".
        let is_aside = start + 1 == tokens.end;
        if !modifies
            || (is_complete && !is_possessive && !follows_of)
            || (ends_phrase(reading, start) && !is_aside)
        {
            break;
        }
        start -= 1;
    }
    start + usize::from(start + 1 < tokens.end && reading.is(start, "of"))..tokens.end
}

/// Whether a comma or a semicolon stands before a token.
pub(super) fn ends_phrase(reading: &Reading, token: usize) -> bool {
    Mark::before(reading, token) >= Mark::Comma
}
