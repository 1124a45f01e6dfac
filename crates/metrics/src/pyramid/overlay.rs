//! Lays a person's corrections over the guessed units, to settle which words each unit has.
//!
//! The guess is always made from the whole references, so that fixing one unit moves no other.

use std::ops::Range;
use std::sync::Arc;

use tiny_sort::stable::sort_by_key;

use super::corrections::{Corrections, FixedUnit};
use super::drafts::{Draft, Guess, Quotation};
use super::guess::Member;
use super::reading::Reading;
use crate::text::{Anchor, Language, Lexicon, Place, Span, Text};

/// What a selection leaves of a clause is a clause too, if it has this many content words.
const MIN_REMAINDER: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Nobody,
    Dismissed,
    /// An index into the fixed units.
    Unit(usize),
}

pub(super) struct Overlay<'a> {
    guess: &'a Guess<'a>,
    owners: Vec<Vec<Owner>>,
}

impl<'a> Overlay<'a> {
    pub fn new(guess: &'a Guess) -> Self {
        let owners = guess.readings.iter().map(|reading| vec![Owner::Nobody; reading.terms.len()]).collect();
        Self { guess, owners }
    }

    /// Each has a contributor at least.
    pub fn drafts(mut self, corrections: &Corrections) -> Vec<Draft<'_>> {
        for anchor in &corrections.dismissed {
            self.take(anchor, Owner::Dismissed);
        }
        let mut drafts: Vec<Draft> =
            corrections.units.iter().enumerate().map(|(at, unit)| self.fix(at, unit)).collect();
        for group in self.guess.groups.iter().filter(|_| !corrections.complete) {
            let left = self.share_out(group, &mut drafts);
            drafts.extend(left.into_iter().map(|contributors| Draft { fixed: None, contributors }));
        }
        drafts.retain(|draft| !draft.contributors.is_empty());
        drafts
    }

    /// Marks an anchor's tokens as taken. Returns its reading and its span, unless it is lost.
    fn take(&mut self, anchor: &Anchor, owner: Owner) -> Option<(usize, Span)> {
        let author = self.guess.positions.iter().position(|&position| Some(position) == anchor.reference)?;
        let text = &self.guess.readings[author].text;
        let span = text.locate(anchor)?;
        self.owners[author][text.tokens_in(span)].fill(owner);
        Some((author, span))
    }

    fn fix<'c>(&mut self, at: usize, unit: &'c FixedUnit) -> Draft<'c> {
        let mut contributors = Vec::new();
        for (number, mention) in unit.contributors.iter().enumerate() {
            let mut parts: Vec<_> =
                mention.parts.iter().filter_map(|part| self.take(part, Owner::Unit(at))).collect();
            sort_by_key(&mut parts, |&(author, span)| (self.guess.positions[author], span));
            if !parts.is_empty() {
                contributors.push(Quotation { parts, mention: Some(number) });
            }
        }
        Draft { fixed: Some(unit), contributors }
    }

    /// Hands a guessed unit's free clauses to the fixed unit that stands for it. Returns the groups left.
    fn share_out(&self, group: &[Member], drafts: &mut [Draft]) -> Vec<Vec<Quotation>> {
        let (mut takers, mut free, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        for member in group {
            let owners = &self.owners[member.author][member.tokens.clone()];
            if owners.iter().all(|&owner| owner == Owner::Nobody) {
                free.push(self.guess.quote(member.author, member.tokens.clone()));
                continue;
            }
            let mut remainders = self.remainders(member);
            match self.main_owner(member) {
                Owner::Nobody => free.extend(remainders.pop()),
                Owner::Dismissed => {}
                Owner::Unit(at) => takers.push((at, member)),
            }
            groups.extend(remainders.into_iter().map(|remainder| vec![remainder]));
        }
        // A single clause that was added to another unit brings nothing along.
        let stands_for_group = |&&(at, member): &&(usize, &Member)| {
            let words = self.guess.readings[member.author].text.token_span(member.tokens.clone());
            drafts[at].contributors[0].overlaps(member.author, words)
                || takers.iter().filter(|taker| taker.0 == at).count() > 1
        };
        if let Some(&(heir, _)) = takers.iter().find(stands_for_group) {
            let own = &mut drafts[heir].contributors;
            for clause in std::mem::take(&mut free) {
                let is_counted = own.iter().any(|it| it.author() == clause.author());
                if is_counted { &mut free } else { &mut *own }.push(clause);
            }
        }
        groups.push(free);
        groups
    }

    /// Whoever has most of a clause's content words.
    fn main_owner(&self, member: &Member) -> Owner {
        let reading = &self.guess.readings[member.author];
        let content = member.tokens.clone().filter(|&token| reading.is_content(token));
        let owners: Vec<Owner> = content.map(|token| self.owners[member.author][token]).collect();
        let share =
            |owner: &Owner| (owners.iter().filter(|&other| other == owner).count(), *owner != Owner::Nobody);
        owners.iter().copied().max_by_key(share).unwrap_or(Owner::Nobody)
    }

    /// The stretches of a clause that nobody took, the longest last.
    fn remainders(&self, member: &Member) -> Vec<Quotation> {
        let (author, reading) = (member.author, &self.guess.readings[member.author]);
        let mut remainders = Vec::new();
        let mut next = member.tokens.start;
        for run in self.owners[author][member.tokens.clone()].chunk_by(|a, b| a == b) {
            let tokens = next..next + run.len();
            next = tokens.end;
            if run[0] == Owner::Nobody && reading.content_count(tokens.clone()) >= MIN_REMAINDER {
                remainders.extend(through_content(reading, tokens));
            }
        }
        if let Some(longest) = (0..remainders.len()).max_by_key(|&at| remainders[at].len()) {
            remainders[longest..].rotate_left(1);
        }
        remainders.into_iter().map(|tokens| self.guess.quote(author, tokens)).collect()
    }
}

/// Some tokens up to their last content word, if they have one.
fn through_content(reading: &Reading, tokens: Range<usize>) -> Option<Range<usize>> {
    Some(tokens.start..tokens.clone().rfind(|&token| reading.is_content(token))? + 1)
}

/// Gives for a place in `text` what is left of it before and after a selection, where that has a content word.
pub fn unselected(
    text: Arc<Text>,
    selection: Place,
    language: Language,
    lexicon: &mut Lexicon,
) -> impl Fn(Place) -> Vec<Place> + use<> {
    let reading = Reading::new(text, language, lexicon);
    move |place| {
        let (all, taken) = (reading.text.tokens_at(place), reading.text.tokens_at(selection));
        let sides = [all.start..taken.start.min(all.end), taken.end.max(all.start)..all.end];
        let left = sides.into_iter().filter_map(|tokens| through_content(&reading, tokens));
        left.map(|tokens| reading.text.token_place(tokens)).collect()
    }
}
