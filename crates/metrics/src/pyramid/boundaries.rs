//! Decides where one clause may end and the next begin.

use std::ops::Range;

use super::english::{Class, MODALS};
use super::mark::Mark;
use super::phrases;
use super::reading::{Kind, Reading};
use crate::text::Language;

/// A stretch this many tokens long is cut even where nothing marks a clause, as in unpunctuated speech.
pub(super) const MAX_CLAUSE_LENGTH: usize = 40;
/// Content words on each side of a cut between two verbs or two items of a list…
const MIN_CLAUSE: usize = 2;
/// …and of a cut before any other [`Link::Phrase`].
const MIN_PHRASE: usize = 3;

/// How a clause hangs on what comes before it.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Link {
    /// "…but *ferries kept sailing*"
    #[default]
    Independent,
    /// "…and *was arrested*"
    SharedSubject,
    /// "…the bridge, which *opened in 1932*"
    Relative,
    /// "The bridge, which opened in 1932, *carries trains*"
    AfterAside,
    /// "…, *leaving two people dead*". It is a statement only after the whole clause that it follows,
    /// which also makes it the safe choice in doubt.
    Phrase,
}

/// How a clause that started at `at` would hang on the one being read, if one can start there. `clause`
/// reaches to the sentence's end; `has_verb` tells whether its main verb came before `at`.
pub(super) fn link_at(reading: &Reading, clause: Range<usize>, has_verb: bool, at: usize) -> Option<Link> {
    let (mark, class) = (Mark::before(reading, at), reading.tags[at].class);
    let is_boundary =
        mark != Mark::None || matches!(class, Class::Coordinator | Class::Connective | Class::Relative);
    if !(is_boundary || class == Class::Preposition) || at <= clause.start {
        return None;
    }
    let rest = at..clause.end.min(at + MAX_CLAUSE_LENGTH);
    let start = phrases::past_openers(reading, rest.clone());
    let end = (start + 1..rest.end).find(|&at| phrases::ends_phrase(reading, at)).unwrap_or(rest.end);
    let boundary = Boundary { reading, before: clause.start..at, after: start..end, mark, has_verb };
    // English is the default, so a text in another language may well be read as English.
    let is_english = reading.language == Language::English
        && reading.kinds[clause.start..rest.end].contains(&Kind::Function);
    let link = match mark {
        _ if !is_boundary => None,
        _ if is_english => boundary.english_link(),
        Mark::Semicolon => Some(Link::Independent),
        _ => Some(Link::Phrase),
    };
    let link = link.or_else(|| boundary.adds_detail().then_some(Link::Phrase))?;
    let (after, least) = match (link, boundary.item(rest.end)) {
        (Link::Phrase, Some(item)) => (item, MIN_CLAUSE),
        (Link::Phrase, None) => (boundary.after.clone(), MIN_PHRASE),
        _ => (boundary.after.clone(), MIN_CLAUSE),
    };
    (boundary.weight(boundary.before.clone()).min(boundary.weight(after)) >= least).then_some(link)
}

/// A place where a cut is considered.
struct Boundary<'a> {
    reading: &'a Reading,
    /// The clause up to it.
    before: Range<usize>,
    /// From after its conjunctions to the next comma.
    after: Range<usize>,
    mark: Mark,
    has_verb: bool,
}

impl Boundary<'_> {
    fn english_link(&self) -> Option<Link> {
        use Class::*;
        let Self { reading, mark, .. } = *self;
        let (at, tags) = (self.before.end, &reading.tags);
        let (connective, first) = (tags[at].class, tags[self.after.start].class);
        let verb = phrases::first_verb(reading, self.after.clone());
        let opens_with_verb =
            verb.is_some_and(|verb| (self.after.start..verb).all(|at| tags[at].class == Adverb));
        let opens_with_noun = !opens_with_verb && matches!(first, Other | Plain | Determiner | Pronoun);
        let is_break = mark == Mark::Semicolon || (mark == Mark::Comma && reading.is(at, "but whereas"));
        // These marks are surer than the guess at verbs.
        if is_break && opens_with_noun {
            return Some(Link::Independent);
        } else if self.follows_bare_interval() {
            return None;
        } else if !self.has_verb && mark == Mark::Comma && tags[at].is_verb {
            return phrases::aside(reading, self.before.clone()).map(|_| Link::AfterAside);
        } else if !self.has_verb || (self.is_unfinished() && !is_break) || connective == Condition {
            return None;
        }
        let is_past = |verb: usize| tags[verb].class == Past || reading.is(verb, "was were had");
        match verb {
            _ if connective == Relative && (!opens_with_verb || !reading.is(at, "which who that")) => None,
            // What "that" refers to is often not the nearest noun, and "children who lie" are not all children.
            _ if connective == Relative => {
                let is_particular =
                    || tags[phrases::antecedent(reading, self.before.clone()).start].class == Determiner;
                let is_sure = !reading.is(at, "that") && (mark != Mark::None || is_particular());
                Some(if is_sure { Link::Relative } else { Link::Phrase })
            }
            // "…and that it was late" goes on from an earlier "said that".
            _ if first == Relative => Some(Link::Phrase),
            Some(verb) if opens_with_verb => {
                let is_joined = connective == Coordinator || reading.is(at, "but yet then") || is_break;
                let is_doubtful =
                    mark == Mark::None && phrases::has_rival_verb(reading, self.before.clone(), verb);
                is_joined.then_some(if is_doubtful { Link::Phrase } else { Link::SharedSubject })
            }
            // In "arrested men and women accused of theft" the second verb is a participle.
            Some(verb) if connective == Coordinator && mark == Mark::None => {
                let is_sure = tags[verb].class == Auxiliary
                    || matches!(first, Pronoun | Determiner)
                    || tags.get(verb + 1).is_some_and(|tag| tag.class == Determiner);
                (is_sure && first != Gerund).then_some(Link::Independent)
            }
            Some(_) if reading.is(at, "as") && mark == Mark::None && first != Pronoun => None,
            // With the present tense these state a condition rather than a fact.
            Some(verb) if reading.is(at, "when where before after") && !is_past(verb) => Some(Link::Phrase),
            Some(_) if opens_with_noun || (self.after.start > at && first != Gerund) => {
                Some(Link::Independent)
            }
            _ => {
                (mark >= Mark::Comma || reading.is(at, "after before while because")).then_some(Link::Phrase)
            }
        }
    }

    /// "…, two years *after* the flood", where the interval says nothing alone.
    fn follows_bare_interval(&self) -> bool {
        const MAX_INTERVAL_LENGTH: usize = 3;
        let at = self.before.end;
        self.before.len() <= MAX_INTERVAL_LENGTH
            && self.reading.is(at, "after before")
            && self.reading.is(at - 1, "minutes hour hours day days week weeks month months year years")
    }

    /// Whether the clause has an "if", or a "that" or "who" still waiting for its verb.
    fn is_unfinished(&self) -> bool {
        let tags = &self.reading.tags[self.before.clone()];
        let mut since_verb = tags.iter().rev().take_while(|tag| !tag.is_verb);
        tags.iter().any(|tag| tag.class == Class::Condition)
            || (self.mark == Mark::None && since_verb.any(|tag| tag.class == Class::Relative))
    }

    /// Whether a preposition or "and" adds to a statement that could have ended at the noun before it.
    fn adds_detail(&self) -> bool {
        let (at, tags) = (self.before.end, &self.reading.tags);
        let is_noun = |at: usize| {
            matches!(tags[at].class, Class::Other | Class::Plain)
                && !tags[at].is_verb
                && self.reading.is_content(at)
        };
        let opens_clause =
            |&at: &usize| matches!(tags[at].class, Class::Connective | Class::Relative) || tags[at].is_verb;
        let next_clause = self.after.clone().skip(1).find(opens_clause);
        let is_in_subject =
            next_clause.is_some_and(|at| tags[at].is_verb && tags[at - 1].class != Class::Coordinator);
        let can_open = match tags[at].class {
            // These finish what the word before them began.
            Class::Preposition => !self.reading.is(at, "of than per to"),
            // Not between two adjectives: "accurate and timely reports".
            Class::Coordinator => {
                let word = self.reading.written(at - 1..at);
                tags[self.after.start].class == Class::Determiner
                    || ["s", "ion", "ment", "ty", "ce"].iter().any(|ending| word.ends_with(ending))
            }
            _ => false,
        };
        self.has_verb
            && can_open
            && !self.ends_in_verb()
            && is_noun(at - 1)
            && !is_in_subject
            && !self.is_unfinished()
            && self.weight(self.after.start..next_clause.unwrap_or(self.after.end)) >= MIN_PHRASE
    }

    /// The item of a list that follows a comma. It is a list if "and" or "or" comes before any verb or `end`.
    fn item(&self, end: usize) -> Option<Range<usize>> {
        let (tags, Range { start, end: comma }) = (&self.reading.tags, self.after.clone());
        let mut ahead = (self.before.end..end).take_while(|&at| !tags[at].is_verb);
        let and =
            ahead.find(|&at| tags[at].class == Class::Coordinator).filter(|_| self.mark >= Mark::Comma)?;
        Some(start..if and > start { and.min(comma) } else { comma })
    }

    /// "…will later attempt", where the last word could pass for a noun.
    fn ends_in_verb(&self) -> bool {
        let tags = &self.reading.tags;
        let before_last = self.before.clone().rev().skip(1).find(|&at| tags[at].class != Class::Adverb);
        before_last.is_some_and(|at| self.reading.is(at, "to") || self.reading.is(at, MODALS))
    }

    /// Content words, a number counting once. Negations count too: "nobody was hurt" can stand alone.
    fn weight(&self, tokens: Range<usize>) -> usize {
        let Reading { kinds, tags, terms, .. } = self.reading;
        let start = tokens.start;
        let counts = |&at: &usize| match kinds[at] {
            Kind::Function => false,
            Kind::Number => at == start || terms[at] != terms[at - 1],
            _ => tags[at].class != Class::Auxiliary,
        };
        tokens.filter(counts).count()
    }
}
