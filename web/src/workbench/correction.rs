//! What a person can do to the pyramid, and what each step changes in the document.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{
    Contributor, Corrections, Evidence, FixedUnit, Judgements, Mention, Rating, UnitMatch,
};
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_formats::Document;

/// A step that builds on the scores. Units and contributors are indices into their evidence.
#[derive(Clone, Debug, PartialEq)]
pub enum Correction {
    /// Words of a reference become a new unit, or a contributor to this one.
    Contribute(Option<usize>, usize, Place),
    /// The second joins the first.
    Merge(usize, usize),
    SplitOff(usize, usize),
    RemoveContributor(usize, usize),
    Rename(usize, String),
    Confirm(usize),
    Delete(usize),
    Accept(usize),
    Reject(usize),
    /// Words of the candidate express this unit, or none.
    Mark(Option<usize>, Place),
    /// Takes back a verdict.
    GuessAgain(usize),
    /// Takes back the mark on a leftover.
    Unmark(usize),
}

/// A step that needs only the document.
#[derive(Clone, Debug, PartialEq)]
pub enum Amendment {
    /// Rates a clause for DUC coverage, or takes the rating back.
    Rate(Anchor, Option<u8>),
    /// Gives up a correction whose words are gone.
    Discard(Anchor),
    GuessUnits(bool),
    RestoreDismissed,
    RemoveIdea(usize),
    RemoveAll,
}

impl Correction {
    /// `evidence` is that of `document`, if it has a pyramid. Returns what to tell the user, and the id of
    /// the unit to keep in view.
    pub fn apply(self, document: &mut Document, evidence: Option<&Evidence>) -> (&'static str, Option<u32>) {
        let units = evidence.map_or(&[][..], |evidence| &evidence.units);
        let mut fix = |unit: usize| id_of(document, &units[unit]);
        let (told, id) = match self {
            Self::Contribute(unit, reference, place) => {
                let id = unit.map(fix).unwrap_or_else(|| add_unit(document, Vec::new()));
                contribute(document, id, document.anchor(Some(reference), place));
                (if unit.is_some() { "Added to the unit." } else { "Made a unit." }, id)
            }
            Self::Merge(kept, joining) => {
                let (kept, joining) = (fix(kept), fix(joining));
                for mention in std::mem::take(&mut fixed(document, joining).contributors) {
                    join(fixed(document, kept), mention);
                }
                dissolve(document, joining, Some(kept));
                ("Merged the two units.", kept)
            }
            Self::SplitOff(unit, contributor) => {
                let id = fix(unit);
                let mention = take_contributor(fixed(document, id), &units[unit].contributors[contributor]);
                ("Split off as a unit of its own.", add_unit(document, mention.into_iter().collect()))
            }
            Self::RemoveContributor(unit, contributor) => {
                let id = fix(unit);
                let mention = take_contributor(fixed(document, id), &units[unit].contributors[contributor]);
                corrections(document).dismissed.extend(mention.into_iter().flat_map(|it| it.parts));
                ("Removed the contributor.", id)
            }
            Self::Rename(unit, label) => {
                let id = fix(unit);
                fixed(document, id).label = label;
                ("Renamed the unit.", id)
            }
            Self::Confirm(unit) => {
                let id = fix(unit);
                fixed(document, id).confirmed = true;
                ("Confirmed the unit.", id)
            }
            Self::Delete(unit) => {
                let id = fix(unit);
                let mentions = std::mem::take(&mut fixed(document, id).contributors);
                corrections(document).dismissed.extend(mentions.into_iter().flat_map(|it| it.parts));
                dissolve(document, id, None);
                return ("Deleted the unit. Undo brings it back.", None);
            }
            Self::Accept(unit) => {
                let id = fix(unit);
                document.verdict(Some(id)).mentions = vec![document.mention(&units[unit].parts)];
                ("Marked as expressed.", id)
            }
            Self::Reject(unit) => ("Marked as not expressed.", reject(document, &units[unit])),
            Self::Mark(Some(unit), place) => {
                let id = fix(unit);
                let is_repeat = mark(document, Some(id), place) > 1;
                (if is_repeat { "Marked as saying the unit again." } else { "Marked as expressed." }, id)
            }
            Self::Mark(None, place) => {
                let is_inside = |unit: &&UnitMatch| unit.place.is_some_and(|it| within(it, place));
                for unit in units.iter().filter(|unit| unit.expressed).filter(is_inside) {
                    reject(document, unit);
                }
                mark(document, None, place);
                return ("Marked as matching nothing.", None);
            }
            Self::GuessAgain(unit) => {
                let id = fix(unit);
                judgements(document).verdicts.retain(|verdict| verdict.unit != Some(id));
                ("The match is a guess again.", id)
            }
            Self::Unmark(leftover) => {
                if let Some(leftover) = evidence.map(|evidence| &evidence.leftovers[leftover]) {
                    let verdict = document.verdict(leftover.repeats.and_then(|unit| units[unit].id));
                    let is_it =
                        |it: &Mention| it.parts.iter().any(|part| leftover.parts.contains(&part.place));
                    _ = verdict.mentions.iter().rposition(is_it).map(|at| verdict.mentions.remove(at));
                }
                return ("Removed the mark.", None);
            }
        };
        (told, Some(id))
    }
}

impl Amendment {
    /// Returns what to tell the user.
    pub fn apply(self, document: &mut Document) -> &'static str {
        match self {
            Self::Rate(clause, percent) => {
                let ratings = &mut judgements(document).ratings;
                ratings
                    .retain(|it| (it.clause.reference, it.clause.place) != (clause.reference, clause.place));
                ratings.extend(percent.map(|percent| Rating::new(clause, percent)));
                if percent.is_some() { "Rated the clause." } else { "The rating is a guess again." }
            }
            Self::Discard(anchor) => {
                discard(document, &anchor);
                "Discarded the correction."
            }
            Self::GuessUnits(on) => {
                corrections(document).complete = !on;
                if on { "The other words are cut into guessed units." } else { "Only your own units count." }
            }
            Self::RestoreDismissed => {
                corrections(document).dismissed.clear();
                "The removed words count again."
            }
            Self::RemoveIdea(at) => {
                let id = document.ideas.remove(at).id;
                dissolve(document, id.unwrap_or_default(), None);
                "Removed the idea."
            }
            Self::RemoveAll => {
                document.corrections = Arc::default();
                document.candidates.iter_mut().for_each(|entry| entry.judgements = Arc::default());
                "Removed every correction. Undo brings them back."
            }
        }
    }
}

fn corrections(document: &mut Document) -> &mut Corrections {
    Arc::make_mut(&mut document.corrections)
}

fn judgements(document: &mut Document) -> &mut Judgements {
    Arc::make_mut(&mut document.candidates[document.view.candidate].judgements)
}

/// A key idea has its id already; a guessed unit is fixed to get one.
fn id_of(document: &mut Document, unit: &UnitMatch) -> u32 {
    unit.id.filter(|_| unit.contributors.is_empty()).unwrap_or_else(|| document.fix(unit).id)
}

fn fixed(document: &mut Document, id: u32) -> &mut FixedUnit {
    corrections(document).units.iter_mut().find(|unit| unit.id == id).expect("the unit was just fixed")
}

fn add_unit(document: &mut Document, contributors: Vec<Mention>) -> u32 {
    let (id, mut unit) = (document.unused_id(), FixedUnit::default());
    (unit.id, unit.contributors, unit.confirmed) = (id, contributors, true);
    corrections(document).units.push(unit);
    id
}

fn overlap(a: Place, b: Place) -> bool {
    a.0 < b.1 && b.0 < a.1
}

fn within(inner: Place, outer: Place) -> bool {
    outer.0 <= inner.0 && inner.0 < inner.1 && inner.1 <= outer.1
}

/// A reference counts once, so its further words become parts of the contributor that it has.
fn join(unit: &mut FixedUnit, mention: Mention) {
    let reference = |mention: &Mention| mention.parts.iter().find_map(|part| part.reference);
    unit.confirmed = true;
    match unit
        .contributors
        .iter_mut()
        .find(|it| reference(it).is_some() && reference(it) == reference(&mention))
    {
        Some(known) => {
            known.parts.retain(|old| !mention.parts.iter().any(|new| overlap(old.place, new.place)));
            known.parts.extend(mention.parts);
            known.label.clear();
        }
        None => unit.contributors.push(mention),
    }
}

/// Any contributor of another unit that lies wholly in the new words moves with them.
fn contribute(document: &mut Document, id: u32, words: Anchor) {
    let is_taken = |part: &Anchor| part.reference == words.reference && within(part.place, words.place);
    let text = words.reference.map(|at| document.references[at].text.clone()).unwrap_or_default();
    let is_replaced = |part: &Anchor| part.reference == words.reference && super::is_lost(part, &text);
    let mut emptied = Vec::new();
    corrections(document).dismissed.retain(|part| !is_taken(part));
    for unit in &mut corrections(document).units {
        if unit.id == id {
            unit.contributors.iter_mut().for_each(|mention| mention.parts.retain(|part| !is_replaced(part)));
        }
        let is_own = unit.id == id;
        unit.contributors.retain(|it| !(it.parts.is_empty() || (!is_own && it.parts.iter().all(is_taken))));
        emptied.extend((!is_own && unit.contributors.is_empty()).then_some(unit.id));
    }
    emptied.into_iter().for_each(|other| dissolve(document, other, Some(id)));
    join(fixed(document, id), Mention::new(vec![words]));
}

fn take_contributor(unit: &mut FixedUnit, contributor: &Contributor) -> Option<Mention> {
    let just_fixed = |it: &Mention| {
        it.parts
            .iter()
            .any(|part| (part.reference, part.place) == (Some(contributor.reference), contributor.place))
    };
    unit.confirmed = true;
    let at = contributor.mention.or_else(|| unit.contributors.iter().rposition(just_fixed))?;
    Some(unit.contributors.remove(at))
}

/// Removes a unit with its verdicts. Its `heir` is expressed where either was, and absent where both were.
fn dissolve(document: &mut Document, id: u32, heir: Option<u32>) {
    corrections(document).units.retain(|unit| unit.id != id);
    for entry in &mut document.candidates {
        let verdicts = &mut Arc::make_mut(&mut entry.judgements).verdicts;
        let mut take =
            |id: u32| verdicts.iter().position(|it| it.unit == Some(id)).map(|at| verdicts.remove(at));
        let (own, theirs) = (take(id), heir.and_then(take));
        let both_judged = own.is_some() && theirs.is_some();
        let best = [own, theirs].into_iter().flatten().max_by_key(|verdict| !verdict.mentions.is_empty());
        if let Some(mut verdict) =
            best.filter(|it| heir.is_some() && (both_judged || !it.mentions.is_empty()))
        {
            verdict.unit = heir;
            verdicts.push(verdict);
        }
    }
}

fn reject(document: &mut Document, unit: &UnitMatch) -> u32 {
    let id = id_of(document, unit);
    let verdict = document.verdict(Some(id));
    verdict.mentions.clear();
    verdict.rejected = Some(unit.text.clone().filter(|_| super::is_proposed(unit)).unwrap_or_default());
    id
}

/// Adds a mention in place of those that it overlaps or that are lost. Returns how many there are.
fn mark(document: &mut Document, unit: Option<u32>, place: Place) -> usize {
    let (mention, text) =
        (document.mention(&[place]), document.candidates[document.view.candidate].text.clone());
    let is_elsewhere = |it: &Mention| !it.parts.iter().any(|part| overlap(part.place, place));
    for verdict in judgements(document).verdicts.iter_mut().filter(|it| it.unit.is_none() || it.unit == unit)
    {
        verdict.mentions.retain(is_elsewhere);
    }
    let mentions = &mut document.verdict(unit).mentions;
    mentions.retain(|it| unit.is_none() || !it.parts.iter().all(|part| super::is_lost(part, &text)));
    mentions.push(mention);
    mentions.len()
}

/// A unit goes with its last contributor, and a match with its last words.
fn discard(document: &mut Document, anchor: &Anchor) {
    let is_emptied = |mentions: &mut Vec<Mention>| {
        let had_any = !mentions.is_empty();
        mentions.iter_mut().for_each(|mention| mention.parts.retain(|part| part != anchor));
        mentions.retain(|mention| !mention.parts.is_empty());
        had_any && mentions.is_empty()
    };
    corrections(document).dismissed.retain(|part| part != anchor);
    judgements(document).ratings.retain(|rating| rating.clause != *anchor);
    judgements(document).verdicts.retain_mut(|verdict| !is_emptied(&mut verdict.mentions));
    let units = corrections(document).units.iter_mut();
    let emptied: Vec<u32> =
        units.filter_map(|unit| is_emptied(&mut unit.contributors).then_some(unit.id)).collect();
    emptied.into_iter().for_each(|id| dissolve(document, id, None));
}
