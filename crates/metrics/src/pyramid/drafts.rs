//! Makes units of the words that were settled for them.
//!
//! How a unit is matched follows from those words and the references alone: not from its label, from who chose the
//! words, or from any other correction.

use std::ops::Range;

use foldhash::{HashMap, HashSet};
use tiny_sort::stable::{sort, sort_by_key};

use super::corrections::FixedUnit;
use super::guess::Member;
use super::rarity::Rarity;
use super::reading::{Reading, Statement};
use super::rivals::Rivals;
use super::{Contributor, GAP, MAX_PHRASING_LENGTH, Part, Unit, context, phrasing};
use crate::text::{Lexicon, Span, Term};

/// A unit's words.
pub(super) struct Draft<'a> {
    pub fixed: Option<&'a FixedUnit>,
    pub contributors: Vec<Quotation>,
}

/// A contributor's words.
pub(super) struct Quotation {
    /// Each is a reading and a span. They are in order, and there is one at least.
    pub parts: Vec<(usize, Span)>,
    /// Its index in the fixed unit.
    pub mention: Option<usize>,
}

impl Quotation {
    pub fn author(&self) -> usize {
        self.parts[0].0
    }

    pub fn overlaps(&self, author: usize, words: Span) -> bool {
        let meets = |a: Range<usize>, b: Range<usize>| a.start < b.end && b.start < a.end;
        self.parts.iter().any(|part| part.0 == author && meets(part.1.range(), words.range()))
    }
}

/// A group of the guess, and a member of it.
type ClauseId = (usize, usize);

/// The references, and the units that are guessed without any correction.
pub(super) struct Guess<'a> {
    pub readings: &'a [Reading],
    /// Each reading's position in the request.
    pub positions: &'a [usize],
    pub groups: Vec<Vec<Member>>,
    pub rarity: Rarity,
    /// For each token of each reading.
    clause_at: Vec<Vec<Option<ClauseId>>>,
}

impl<'a> Guess<'a> {
    pub fn new(readings: &'a [Reading], positions: &'a [usize], groups: Vec<Vec<Member>>) -> Self {
        let mut clause_at: Vec<_> = readings.iter().map(|reading| vec![None; reading.terms.len()]).collect();
        for (group, members) in groups.iter().enumerate() {
            for (at, member) in members.iter().enumerate() {
                clause_at[member.author][member.tokens.clone()].fill(Some((group, at)));
            }
        }
        let rarity = Rarity::new(groups.iter().map(|group| group.iter().map(|it| &it.statement)), 1);
        Self { readings, positions, groups, rarity, clause_at }
    }

    pub fn quote(&self, author: usize, tokens: Range<usize>) -> Quotation {
        Quotation { parts: vec![(author, self.readings[author].text.token_span(tokens))], mention: None }
    }

    /// In the order of the guessed units that they have words of.
    pub fn units(&self, mut drafts: Vec<Draft>, lexicon: &mut Lexicon) -> Vec<Unit> {
        let rank = |it: &Quotation| (self.clauses_of(it).next().unwrap_or((usize::MAX, 0)), it.parts[0]);
        for draft in &mut drafts {
            sort_by_key(&mut draft.contributors, rank);
        }
        sort_by_key(&mut drafts, |draft| rank(&draft.contributors[0]));
        drafts.iter().map(|draft| self.unit(draft, lexicon)).collect()
    }

    fn unit(&self, draft: &Draft, lexicon: &mut Lexicon) -> Unit {
        let quotations = &draft.contributors;
        let mut unit = Unit { weight: quotations.len() as u32, ..Unit::default() };
        unit.phrasings.extend(quotations.iter().filter_map(|it| self.statement(it, lexicon)));
        if let Some(groups) = self.regrouped(quotations) {
            unit.rarity = Some(self.own_rarity(&groups, quotations, &unit.phrasings));
            let parted = groups.into_iter().flatten().filter(|it| self.is_apart(it, quotations));
            unit.rivals = Rivals::new(&unit.phrasings, parted.map(|it| &it.statement));
        }
        if let Some(fixed) = draft.fixed {
            let is_own = |it: &Quotation| it.mention.is_some_and(|at| !fixed.contributors[at].guessed);
            (unit.id, unit.label) = (Some(fixed.id), fixed.label.trim().into());
            unit.confirmed = fixed.confirmed && quotations.iter().all(is_own);
            let parts = quotations.iter().flat_map(|it| &it.parts);
            unit.wordings.extend(parts.map(|&(at, span)| context(&self.readings[at].text, &[span]).into()));
        }
        if unit.label.is_empty() {
            unit.label = self.label(quotations);
        }
        unit.contributors.extend(quotations.iter().map(|it| self.contributor(it)));
        sort_by_key(&mut unit.contributors, |it| (it.reference, it.place));
        unit
    }

    /// It follows the first contributor, so that gaining another does not rename the unit.
    fn label(&self, quotations: &[Quotation]) -> String {
        let seniority = |it: &&Quotation| (it.mention.unwrap_or(usize::MAX), self.positions[it.author()]);
        let first = quotations.iter().min_by_key(seniority).expect("a draft has a contributor");
        let mut clauses = quotations.iter().filter_map(|it| self.whole_clause(it));
        match self.whole_clause(first).and_then(|own| clauses.find(|clause| clause.0 == own.0)) {
            Some((group, at)) => self.groups[group][at].label.clone(),
            None => self.words(first),
        }
    }

    /// A contributor that is exactly a guessed clause is searched for as that clause is, with its subject.
    fn statement(&self, quotation: &Quotation, lexicon: &mut Lexicon) -> Option<Statement> {
        let reading = &self.readings[quotation.author()];
        match (self.whole_clause(quotation), &quotation.parts[..]) {
            (Some((group, at)), _) => Some(self.groups[group][at].statement.clone()),
            (None, [part]) => {
                let Range { start, end } = self.tokens(part);
                (start < end).then(|| reading.statement(start..end.min(start + MAX_PHRASING_LENGTH)))
            }
            _ => phrasing(&self.words(quotation), reading.language, lexicon).0,
        }
    }

    /// The guessed units that some contributors have words of, unless they are simply one of those.
    fn regrouped(&self, quotations: &[Quotation]) -> Option<Vec<&[Member]>> {
        let mut touched: Vec<usize> =
            quotations.iter().flat_map(|it| self.clauses_of(it)).map(|it| it.0).collect();
        sort(&mut touched);
        touched.dedup();
        let whole = quotations.iter().map(|it| self.whole_clause(it));
        if let [group] = touched[..]
            && whole.eq((0..self.groups[group].len()).map(|at| Some((group, at))))
        {
            return None;
        }
        Some(touched.into_iter().map(|group| &self.groups[group][..]).collect())
    }

    /// The weights that a unit's words would have if it were the only correction.
    fn own_rarity(&self, groups: &[&[Member]], quotations: &[Quotation], phrasings: &[Statement]) -> Rarity {
        let words = phrasings.iter().flat_map(|it| &it.words);
        let mut counts: HashMap<Term, usize> =
            words.map(|&it| (it, self.rarity.groups_with(it) + 1)).collect();
        for group in groups {
            let mut counted: HashSet<Term> =
                group.iter().flat_map(|it| self.words_left(it, quotations)).collect();
            for word in group.iter().flat_map(|it| &it.statement.words).filter(|&&word| counted.insert(word))
            {
                _ = counts.get_mut(word).map(|count| *count -= 1);
            }
        }
        Rarity::from_counts(counts, 1)
    }

    fn is_apart(&self, member: &Member, quotations: &[Quotation]) -> bool {
        let words = self.readings[member.author].text.token_span(member.tokens.clone());
        !quotations.iter().any(|it| it.overlaps(member.author, words))
    }

    /// The words of a guessed clause that some contributors do not take.
    fn words_left(&self, member: &Member, quotations: &[Quotation]) -> Vec<Term> {
        let reading = &self.readings[member.author];
        let is_free = |span: Span| !quotations.iter().any(|it| it.overlaps(member.author, span));
        if self.is_apart(member, quotations) {
            return member.statement.words.clone();
        }
        member
            .tokens
            .clone()
            .filter(|&at| is_free(reading.text.spans()[at]))
            .map(|at| reading.terms[at])
            .collect()
    }

    fn tokens(&self, &(author, span): &(usize, Span)) -> Range<usize> {
        self.readings[author].text.tokens_in(span)
    }

    /// The guessed clause of each of its tokens that is in one.
    fn clauses_of(&self, quotation: &Quotation) -> impl Iterator<Item = ClauseId> {
        quotation.parts.iter().flat_map(|part| &self.clause_at[part.0][self.tokens(part)]).flatten().copied()
    }

    /// The guessed clause that it is exactly.
    fn whole_clause(&self, quotation: &Quotation) -> Option<ClauseId> {
        let [part] = &quotation.parts[..] else { return None };
        let text = &self.readings[part.0].text;
        // One character can give several tokens, so a clause's span can touch more tokens than its own.
        self.clauses_of(quotation).take(2).find(|&(group, at)| {
            text.tokens_in(text.token_span(self.groups[group][at].tokens.clone())) == self.tokens(part)
        })
    }

    fn words(&self, quotation: &Quotation) -> String {
        let parts = quotation.parts.iter().map(|&(author, span)| self.readings[author].text.slice(span));
        parts.collect::<Vec<_>>().join(GAP)
    }

    fn contributor(&self, quotation: &Quotation) -> Contributor {
        let (text, parts) = (|author: usize| &self.readings[author].text, &quotation.parts);
        let (author, first) = parts[0];
        let last = parts.iter().rfind(|part| part.0 == author).map_or(first, |part| part.1);
        let part = |&(author, span): &(usize, Span)| Part {
            reference: self.positions[author],
            place: text(author).place(span),
        };
        Contributor {
            reference: self.positions[author],
            text: self.words(quotation),
            place: text(author).place(first.through(last)),
            parts: parts.iter().map(part).collect(),
            mention: quotation.mention,
        }
    }
}
