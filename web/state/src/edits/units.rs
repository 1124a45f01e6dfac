//! Changes to a document's units, and what they mean for its verdicts.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Contributor, Corrections, FixedUnit, Mention, UnitMatch, unselected};
use sumlens_engine::metrics::text::{Anchor, Lexicon, Place, Text, Tokenizer};
use sumlens_formats::Document;

use crate::workbench::is_lost;

pub fn corrections(document: &mut Document) -> &mut Corrections {
    Arc::make_mut(&mut document.corrections)
}

/// A guessed unit is fixed to get one.
pub fn id_of(document: &mut Document, unit: &UnitMatch) -> u32 {
    unit.id.unwrap_or_else(|| document.fix(unit).id)
}

pub fn fixed(document: &mut Document, id: u32) -> &mut FixedUnit {
    corrections(document).units.iter_mut().find(|unit| unit.id == id).expect("the unit was just fixed")
}

pub fn add_unit(document: &mut Document, contributors: Vec<Mention>) -> u32 {
    let (id, mut unit) = (document.unused_id(), FixedUnit::default());
    (unit.id, unit.contributors) = (id, contributors);
    unit.confirm();
    corrections(document).units.push(unit);
    id
}

pub fn overlap(a: Place, b: Place) -> bool {
    a.0 < b.1 && b.0 < a.1
}

pub fn within(inner: Place, outer: Place) -> bool {
    outer.0 <= inner.0 && inner.0 < inner.1 && inner.1 <= outer.1
}

/// The places of a unit's words in one reference.
pub fn places_in(unit: &UnitMatch, reference: usize) -> impl Iterator<Item = Place> {
    let parts = unit.contributors.iter().flat_map(|it| &it.parts);
    parts.filter(move |part| part.reference == reference).map(|part| part.place)
}

/// A reference counts once, so its further words become parts of the contributor that it has.
pub fn join(document: &mut Document, id: u32, mention: Mention) {
    let reference = |mention: &Mention| mention.parts.iter().find_map(|part| part.reference);
    let mut unit = fixed(document, id).clone();
    match unit
        .contributors
        .iter_mut()
        .find(|it| reference(it).is_some() && reference(it) == reference(&mention))
    {
        Some(known) => {
            for mut new in mention.parts {
                while let Some(at) = known
                    .parts
                    .iter()
                    .position(|old| old.reference == new.reference && overlap(old.place, new.place))
                {
                    let old = known.parts.remove(at).place;
                    new =
                        document.anchor(new.reference, Place(old.0.min(new.place.0), old.1.max(new.place.1)));
                }
                known.parts.push(new);
            }
            known.label.clear();
        }
        None => unit.contributors.push(mention),
    }
    unit.confirm();
    *fixed(document, id) = unit;
}

/// Moves words of a reference to the unit `id`. Every unit that has any of them must be fixed, so that the rest of its
/// words stay behind. Returns how many units were left with none.
pub fn contribute(document: &mut Document, id: u32, reference: usize, place: Place) -> usize {
    let (text, lexicon) = (document.references[reference].text.clone(), &mut Lexicon::default());
    let left_of = unselected(
        Text::new(text.clone(), Tokenizer::Unicode, lexicon),
        place,
        document.settings.language,
        lexicon,
    );
    let mut edited = (*document.corrections).clone();
    // A person's contributors may share words, as two statements share their subject. Guessed ones may not.
    // This returns whether any words went.
    let take_from = |parts: &mut Vec<Anchor>, may_share: bool| {
        let mut is_cut = false;
        for part in std::mem::take(parts) {
            if part.reference != Some(reference) || !overlap(part.place, place) || is_lost(&part, &text) {
                parts.push(part);
                continue;
            }
            let left = left_of(part.place);
            if may_share && !left.is_empty() {
                parts.push(part);
            } else {
                is_cut = true;
                parts.extend(left.into_iter().map(|place| document.anchor(Some(reference), place)));
            }
        }
        is_cut
    };
    take_from(&mut edited.dismissed, false);
    let mut emptied = Vec::new();
    for unit in &mut edited.units {
        for at in (0..unit.contributors.len()).rev() {
            let mention = &mut unit.contributors[at];
            if unit.id == id {
                // The new words take the place of those that were lost.
                mention.parts.retain(|part| part.reference != Some(reference) || !is_lost(part, &text));
            } else if take_from(&mut mention.parts, unit.confirmed && !mention.guessed) {
                mention.label.clear();
                // A unit is named after its first contributor, which had better be a whole one.
                unit.contributors[at..].rotate_left(1);
            }
        }
        unit.contributors.retain(|mention| !mention.parts.is_empty());
        emptied.extend((unit.id != id && unit.contributors.is_empty()).then_some(unit.id));
    }
    document.corrections = edited.into();
    for &other in &emptied {
        dissolve(document, other, Some(id));
    }
    join(document, id, Mention::new(vec![document.anchor(Some(reference), place)]));
    emptied.len()
}

pub fn take_contributor(unit: &mut FixedUnit, contributor: &Contributor) -> Option<Mention> {
    let just_fixed = |it: &Mention| {
        it.parts
            .iter()
            .any(|part| (part.reference, part.place) == (Some(contributor.reference), contributor.place))
    };
    unit.confirm();
    let at = contributor.mention.or_else(|| unit.contributors.iter().rposition(just_fixed))?;
    Some(unit.contributors.remove(at))
}

/// Removes a unit with its verdicts. Its `heir` keeps its own, and is expressed wherever either was.
pub fn dissolve(document: &mut Document, id: u32, heir: Option<u32>) {
    corrections(document).units.retain(|unit| unit.id != id);
    for entry in &mut document.candidates {
        let verdicts = &mut Arc::make_mut(&mut entry.judgements).verdicts;
        let Some(at) = verdicts.iter().position(|it| it.unit == Some(id)) else { continue };
        let mut left = verdicts.remove(at);
        if heir.is_none() || left.mentions.is_empty() {
            continue;
        }
        left.unit = heir;
        match verdicts.iter_mut().find(|it| it.unit == heir) {
            Some(kept) if kept.mentions.is_empty() => *kept = left,
            Some(kept) => {
                let places = || kept.mentions.iter().flat_map(|it| &it.parts).map(|part| part.place);
                left.mentions
                    .retain(|it| !it.parts.iter().any(|part| places().any(|at| overlap(at, part.place))));
                kept.mentions.extend(left.mentions);
            }
            None => verdicts.push(left),
        }
    }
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
    let judgements = super::verdicts::judgements(document);
    judgements.ratings.retain(|rating| rating.clause != *anchor);
    judgements.verdicts.retain_mut(|verdict| !is_emptied(&mut verdict.mentions));
    let units = corrections(document).units.iter_mut();
    let emptied: Vec<u32> =
        units.filter_map(|unit| is_emptied(&mut unit.contributors).then_some(unit.id)).collect();
    emptied.into_iter().for_each(|id| dissolve(document, id, None));
}
