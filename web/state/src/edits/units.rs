//! Changes to a document's units and verdicts that keep the two consistent.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Contributor, Corrections, FixedUnit, Judgements, Mention, UnitMatch};
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_formats::Document;

use crate::workbench::{is_lost, is_proposed};

pub fn corrections(document: &mut Document) -> &mut Corrections {
    Arc::make_mut(&mut document.corrections)
}

pub fn judgements(document: &mut Document) -> &mut Judgements {
    Arc::make_mut(&mut document.candidates[document.view.candidate].judgements)
}

/// A key idea has its id already; a guessed unit is fixed to get one.
pub fn id_of(document: &mut Document, unit: &UnitMatch) -> u32 {
    unit.id.filter(|_| unit.contributors.is_empty()).unwrap_or_else(|| document.fix(unit).id)
}

pub fn fixed(document: &mut Document, id: u32) -> &mut FixedUnit {
    corrections(document).units.iter_mut().find(|unit| unit.id == id).expect("the unit was just fixed")
}

pub fn add_unit(document: &mut Document, contributors: Vec<Mention>) -> u32 {
    let (id, mut unit) = (document.unused_id(), FixedUnit::default());
    (unit.id, unit.contributors, unit.confirmed) = (id, contributors, true);
    corrections(document).units.push(unit);
    id
}

fn overlap(a: Place, b: Place) -> bool {
    a.0 < b.1 && b.0 < a.1
}

pub fn within(inner: Place, outer: Place) -> bool {
    outer.0 <= inner.0 && inner.0 < inner.1 && inner.1 <= outer.1
}

/// A reference counts once, so its further words become parts of the contributor that it has.
pub fn join(unit: &mut FixedUnit, mention: Mention) {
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
pub fn contribute(document: &mut Document, id: u32, words: Anchor) {
    let is_taken = |part: &Anchor| part.reference == words.reference && within(part.place, words.place);
    let text = words.reference.map(|at| document.references[at].text.clone()).unwrap_or_default();
    let is_replaced = |part: &Anchor| part.reference == words.reference && is_lost(part, &text);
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

pub fn take_contributor(unit: &mut FixedUnit, contributor: &Contributor) -> Option<Mention> {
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
pub fn dissolve(document: &mut Document, id: u32, heir: Option<u32>) {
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

pub fn reject(document: &mut Document, unit: &UnitMatch) -> u32 {
    let id = id_of(document, unit);
    let verdict = document.verdict(Some(id));
    verdict.mentions.clear();
    verdict.rejected = Some(unit.text.clone().filter(|_| is_proposed(unit)).unwrap_or_default());
    id
}

/// Adds a mention in place of those that it overlaps or that are lost. Returns how many there are.
pub fn mark(document: &mut Document, unit: Option<u32>, place: Place) -> usize {
    let (mention, text) = (document.mention(&[place]), document.candidate().text.clone());
    let is_elsewhere = |it: &Mention| !it.parts.iter().any(|part| overlap(part.place, place));
    for verdict in judgements(document).verdicts.iter_mut().filter(|it| it.unit.is_none() || it.unit == unit)
    {
        verdict.mentions.retain(is_elsewhere);
    }
    let mentions = &mut document.verdict(unit).mentions;
    mentions.retain(|it| unit.is_none() || !it.parts.iter().all(|part| is_lost(part, &text)));
    mentions.push(mention);
    mentions.len()
}

/// A unit goes with its last contributor, and a match with its last words.
pub fn discard(document: &mut Document, anchor: &Anchor) {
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
