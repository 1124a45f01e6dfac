//! Lays a person's corrections over the guessed units.
//!
//! The guess is always made from the whole references, so that fixing one unit moves no other.

use std::ops::Range;

use super::corrections::{Corrections, FixedUnit};
use super::guess::Member;
use super::reading::Reading;
use super::{Contributor, Part, Unit, phrasing};
use crate::text::{Anchor, Lexicon, Span};

/// What a selection leaves of a clause is a clause too, if it has this many content words.
const MIN_REMAINDER: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Dismissed,
    /// An index into the fixed units.
    Unit(usize),
}

/// A person's unit, while guessed clauses are being assigned to it.
struct Fixed {
    unit: Unit,
    /// For each contributor that is one stretch, that stretch, until the guess supplies its phrasing.
    unphrased: Vec<Option<(usize, Range<usize>)>>,
    /// The guessed unit whose place in the order it takes.
    slot: usize,
    /// The labels of the guessed units that it took clauses from, by their slots.
    labels: Vec<(usize, String)>,
    /// The slot that its first contributor came from, if that is exactly a guessed clause.
    origin: Option<usize>,
}

pub(super) struct Overlay<'a> {
    readings: &'a [Reading],
    /// Each reading's position in the request.
    positions: &'a [usize],
    owners: Vec<Vec<Owner>>,
}

impl<'a> Overlay<'a> {
    pub fn new(readings: &'a [Reading], positions: &'a [usize]) -> Self {
        let owners = readings.iter().map(|reading| vec![Owner::Nobody; reading.terms.len()]).collect();
        Self { readings, positions, owners }
    }

    pub fn units(
        mut self,
        guessed: Vec<Vec<Member>>,
        corrections: &Corrections,
        lexicon: &mut Lexicon,
    ) -> Vec<Unit> {
        for anchor in &corrections.dismissed {
            self.take(anchor, Owner::Dismissed);
        }
        let mut fixed: Vec<Fixed> =
            corrections.units.iter().enumerate().map(|(at, unit)| self.fix(at, unit)).collect();
        let mut slotted = Vec::new();
        for (slot, group) in guessed.into_iter().enumerate() {
            let groups = self.share_out(slot, group, &mut fixed, corrections.complete);
            slotted.extend(groups.into_iter().map(|members| (slot, self.unit_of(members))));
        }
        for (Fixed { mut unit, unphrased, slot, labels, origin }, given) in
            fixed.into_iter().zip(&corrections.units)
        {
            let Some(first) = unit.contributors.first() else { continue };
            let own_words = unit.contributors.iter().zip(unphrased).filter(|(_, stretch)| stretch.is_some());
            let wordings = own_words.map(|(contributor, _)| &contributor.text).chain([&given.label]);
            let language = self.readings[0].language;
            unit.phrasings.extend(wordings.filter_map(|wording| phrasing(wording, language, lexicon).0));
            // It follows the first contributor, so that gaining another does not rename the unit.
            let guessed = labels.iter().find(|(slot, _)| Some(*slot) == origin).map(|(_, label)| label);
            unit.label = match given.label.trim() {
                "" => guessed.unwrap_or(&first.text).clone(),
                label => label.into(),
            };
            slotted.push((slot, unit));
        }
        slotted.sort_by_key(|(slot, _)| *slot);
        let finish = |(_, mut unit): (usize, Unit)| {
            unit.weight = unit.contributors.len() as u32;
            unit.contributors.sort_by_key(|contributor| contributor.reference);
            unit
        };
        slotted.into_iter().map(finish).collect()
    }

    /// Marks an anchor's tokens as taken. Returns its reading and its span, unless it is lost.
    fn take(&mut self, anchor: &Anchor, owner: Owner) -> Option<(usize, Span)> {
        let author = self.positions.iter().position(|&position| Some(position) == anchor.reference)?;
        let text = &self.readings[author].text;
        let span = text.locate(anchor)?;
        self.owners[author][text.tokens_in(span)].fill(owner);
        Some((author, span))
    }

    fn fix(&mut self, at: usize, given: &FixedUnit) -> Fixed {
        let mut unit = Unit { id: Some(given.id), confirmed: given.confirmed, ..Unit::default() };
        let mut unphrased = Vec::new();
        for (number, mention) in given.contributors.iter().enumerate() {
            let mut parts: Vec<_> =
                mention.parts.iter().filter_map(|part| self.take(part, Owner::Unit(at))).collect();
            parts.sort_by_key(|&(author, span)| (self.positions[author], span));
            let Some(&(author, span)) = parts.first() else { continue };
            let tokens = if parts.len() == 1 { self.readings[author].text.tokens_in(span) } else { 0..0 };
            unphrased.push(Some((author, tokens)));
            unit.contributors.push(Contributor { mention: Some(number), ..self.contributor(&parts) });
        }
        Fixed { unit, unphrased, slot: usize::MAX, labels: Vec::new(), origin: None }
    }

    /// Hands a guessed unit's clauses to the fixed unit that took one of them. Returns the groups left.
    fn share_out(
        &self,
        slot: usize,
        group: Vec<Member>,
        fixed: &mut [Fixed],
        is_complete: bool,
    ) -> Vec<Vec<Member>> {
        let (mut heir, mut free, mut groups) = (None, Vec::new(), Vec::new());
        for member in group {
            let owners = &self.owners[member.author][member.tokens.clone()];
            if owners.iter().all(|&owner| owner == Owner::Nobody) {
                free.push(member);
                continue;
            }
            let mut remainders = self.remainders(&member);
            match self.main_owner(&member) {
                Owner::Nobody => free.extend(remainders.pop()),
                Owner::Dismissed => {}
                Owner::Unit(at) => {
                    heir.get_or_insert(at);
                    fixed[at].slot = fixed[at].slot.min(slot);
                    fixed[at].adopt_phrasing(slot, member);
                }
            }
            groups.extend(remainders.into_iter().map(|remainder| vec![remainder]));
        }
        if is_complete {
            return Vec::new();
        }
        if let Some(Fixed { unit, .. }) = heir.map(|at| &mut fixed[at]) {
            for member in std::mem::take(&mut free) {
                if unit.contributors.iter().any(|it| it.reference == self.positions[member.author]) {
                    free.push(member);
                } else {
                    self.add(unit, member);
                }
            }
        }
        groups.insert(0, free);
        groups.retain(|members| !members.is_empty());
        groups
    }

    /// Whoever has most of a clause's content words.
    fn main_owner(&self, member: &Member) -> Owner {
        let reading = &self.readings[member.author];
        let content = member.tokens.clone().filter(|&token| reading.is_content(token));
        let owners: Vec<Owner> = content.map(|token| self.owners[member.author][token]).collect();
        let share =
            |owner: &Owner| (owners.iter().filter(|&other| other == owner).count(), *owner != Owner::Nobody);
        owners.iter().copied().max_by_key(share).unwrap_or(Owner::Nobody)
    }

    /// The stretches of a clause that nobody took, the longest last.
    fn remainders(&self, member: &Member) -> Vec<Member> {
        let (author, reading) = (member.author, &self.readings[member.author]);
        let mut remainders = Vec::new();
        let mut next = member.tokens.start;
        for run in self.owners[author][member.tokens.clone()].chunk_by(|a, b| a == b) {
            let mut tokens = next..next + run.len();
            next = tokens.end;
            if run[0] == Owner::Nobody && reading.content_count(tokens.clone()) >= MIN_REMAINDER {
                tokens.end = tokens.clone().rfind(|&token| reading.is_content(token)).unwrap_or(0) + 1;
                let (statement, label) = (reading.statement(tokens.clone()), reading.written(tokens.clone()));
                remainders.push(Member { author, tokens, statement, label: label.into() });
            }
        }
        remainders.sort_by_key(|remainder| remainder.tokens.len());
        remainders
    }

    fn unit_of(&self, members: Vec<Member>) -> Unit {
        let mut unit = Unit::default();
        members.into_iter().for_each(|member| self.add(&mut unit, member));
        unit
    }

    fn add(&self, unit: &mut Unit, member: Member) {
        let span = self.readings[member.author].text.token_span(member.tokens.clone());
        unit.contributors.push(self.contributor(&[(member.author, span)]));
        if unit.label.is_empty() {
            unit.label = member.label;
        }
        unit.phrasings.push(member.statement);
    }

    /// From parts that are in order, each a reading and a span. There is at least one.
    fn contributor(&self, parts: &[(usize, Span)]) -> Contributor {
        let text = |author: usize| &self.readings[author].text;
        let words: Vec<_> = parts.iter().map(|&(author, span)| text(author).slice(span)).collect();
        let (author, first) = parts[0];
        let last = parts.iter().rfind(|part| part.0 == author).map_or(first, |part| part.1);
        let part = |&(author, span): &(usize, Span)| Part {
            reference: self.positions[author],
            place: text(author).place(span),
        };
        Contributor {
            reference: self.positions[author],
            text: words.join(super::GAP),
            place: text(author).place(first.through(last)),
            parts: parts.iter().map(part).collect(),
            mention: None,
        }
    }
}

impl Fixed {
    /// A contributor that is exactly a guessed clause is searched for as that clause was.
    fn adopt_phrasing(&mut self, slot: usize, member: Member) {
        let stretch = Some((member.author, member.tokens));
        if let Some(at) = self.unphrased.iter().position(|other| *other == stretch) {
            self.unphrased[at] = None;
            self.origin = self.origin.or((at == 0).then_some(slot));
            self.labels.push((slot, member.label));
            self.unit.phrasings.push(member.statement);
        }
    }
}
