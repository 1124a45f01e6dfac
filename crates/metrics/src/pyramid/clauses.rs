//! Cuts sentences into clauses, each about one idea long, and notes what each borrows to stand alone.

use std::ops::Range;

use super::boundaries::{self, Link, MAX_CLAUSE_LENGTH};
use super::english::Class;
use super::mark::Mark;
use super::matching::MAX_PASSAGE_LENGTH;
use super::phrases;
use super::reading::Reading;

/// A longer stretch, in bytes, is not borrowed, since every label that borrows it copies it.
const MAX_BORROWED_BYTES: usize = 600;

#[derive(Default)]
pub(crate) struct Clause {
    pub tokens: Range<usize>,
    /// Its tokens after any conjunction or relative pronoun.
    pub body: Range<usize>,
    /// The earlier stretches of the sentence that must go before `body` to make a statement.
    pub borrowed: Vec<Range<usize>>,
    /// The earlier words that name what it is about. Empty if it names that itself.
    pub subject: Range<usize>,
    pub(super) link: Link,
}

/// A clause's subject, and its verb with any auxiliaries.
#[derive(Clone, Default)]
struct Head {
    subject: Range<usize>,
    verb: Range<usize>,
}

/// The clauses of every sentence. Together they hold each token once.
pub(super) fn split(reading: &Reading) -> Vec<Clause> {
    let mut clauses = Vec::new();
    for sentence in reading.text.sentences() {
        let first = clauses.len();
        let body = opening(reading, sentence.clone())..sentence.end;
        let clause = Clause { tokens: sentence.clone(), body, ..Clause::default() };
        let mut cutter =
            Cutter { reading, clause, has_verb: false, head: Head::default(), main_head: Head::default() };
        let mut brackets = 0_usize;
        for at in sentence.clone() {
            let gap = reading.text.gap_before(at);
            let (opened, closed) = (gap.matches(['(', '[']).count(), gap.matches([')', ']']).count());
            brackets = (brackets + opened).saturating_sub(closed);
            let link = match brackets {
                0 => boundaries::link_at(reading, cutter.clause.body.clone(), cutter.has_verb, at),
                _ => None,
            };
            let is_too_long = at - cutter.clause.tokens.start >= MAX_CLAUSE_LENGTH;
            if let Some(link) = link.or(is_too_long.then_some(Link::Independent)) {
                clauses.push(cutter.cut(at, link));
            }
            cutter.note_verb(at);
        }
        clauses.push(cutter.clause);
        // Even a copy of the sentence would not have a subject this far back in the same passage.
        for clause in
            clauses[first..].iter_mut().filter(|it| it.tokens.end - sentence.start > MAX_PASSAGE_LENGTH)
        {
            clause.subject = 0..0;
        }
    }
    clauses
}

/// Where a sentence's first statement starts. "After" or "although" goes only if a comma ends its clause.
fn opening(reading: &Reading, sentence: Range<usize>) -> usize {
    let mut ahead = sentence.clone().take(MAX_CLAUSE_LENGTH).skip(1);
    let is_bound = reading.tags[sentence.start].class == Class::Connective
        && !reading.is(sentence.start, "but yet so")
        && !ahead.any(|at| Mark::before(reading, at) == Mark::Comma);
    if is_bound { sentence.start } else { phrases::past_openers(reading, sentence) }
}

/// Walks through one sentence.
struct Cutter<'a> {
    reading: &'a Reading,
    /// The clause being read. It reaches to the sentence's end until it is cut.
    clause: Clause,
    /// Whether it has had its main verb, or borrows one.
    has_verb: bool,
    head: Head,
    /// The latest outside relative clauses.
    main_head: Head,
}

impl Cutter<'_> {
    fn note_verb(&mut self, at: usize) {
        let (reading, Clause { borrowed, body, link, .. }) = (self.reading, &self.clause);
        if self.has_verb
            || at < body.start
            || !reading.tags[at].is_verb
            || phrases::is_subordinate(reading, body.start..at)
        {
            return;
        }
        self.has_verb = true;
        let subject = borrowed.first().cloned().unwrap_or_else(|| phrases::subject(reading, body.start..at));
        let start = borrowed.get(1).map_or(at, |auxiliary| auxiliary.start);
        self.head = Head { subject, verb: phrases::verb_group(reading, start..body.end) };
        if *link != Link::Relative {
            self.main_head = self.head.clone();
        }
    }

    /// Ends the clause before `at`, and starts the next.
    fn cut(&mut self, at: usize, link: Link) -> Clause {
        let (reading, end) = (self.reading, self.clause.tokens.end);
        (self.clause.tokens.end, self.clause.body.end) = (at, at);
        let body = if link == Link::Phrase { at } else { phrases::past_openers(reading, at..end) }..end;
        // A comma closes a relative clause.
        let resumes = link == Link::SharedSubject && phrases::ends_phrase(reading, at);
        let Head { mut subject, verb } = if resumes { &self.main_head } else { &self.head }.clone();
        let host = &mut self.clause;
        let mut borrowed = match link {
            Link::Independent => {
                subject = 0..0;
                Vec::new()
            }
            Link::SharedSubject => {
                vec![subject.clone(), phrases::shared_auxiliary(reading, verb, body.clone())]
            }
            Link::Relative => {
                subject = phrases::antecedent(reading, host.body.clone());
                vec![subject.clone()]
            }
            Link::AfterAside => {
                let pronoun = phrases::aside(reading, host.body.clone()).unwrap_or(host.body.start);
                subject = phrases::subject(reading, host.body.start..pronoun);
                // The aside becomes a statement about the same subject.
                let before_aside = host.body.start..pronoun;
                host.borrowed = vec![before_aside];
                (host.subject, host.body.start) = (core_of(reading, subject.clone()), pronoun + 1);
                vec![subject.clone()]
            }
            Link::Phrase if host.link == Link::Phrase && is_far(&host.borrowed, at) => host.borrowed.clone(),
            Link::Phrase => host.borrowed.iter().chain([&host.body]).cloned().collect(),
        };
        borrowed.retain(|stretch| {
            !stretch.is_empty() && reading.written(stretch.clone()).len() <= MAX_BORROWED_BYTES
        });
        self.has_verb = link == Link::Phrase;
        let next = Clause { tokens: at..end, body, borrowed, subject: core_of(reading, subject), link };
        std::mem::replace(&mut self.clause, next)
    }
}

/// Whether a label from the first of some stretches to `end` would be too long to read.
fn is_far(stretches: &[Range<usize>], end: usize) -> bool {
    const MAX_LEAD_IN_LENGTH: usize = 20;
    stretches.first().is_some_and(|first| end - first.start > MAX_LEAD_IN_LENGTH)
}

/// The words that name a subject: "old mayor" in "the old mayor of a small town". More would
/// outweigh what is said of it.
fn core_of(reading: &Reading, subject: Range<usize>) -> Range<usize> {
    const MAX_CORE_LENGTH: usize = 2;
    let end = subject
        .clone()
        .skip(1)
        .find(|&at| reading.tags[at].class == Class::Preposition)
        .unwrap_or(subject.end);
    end.saturating_sub(MAX_CORE_LENGTH).max(subject.start)..end
}
