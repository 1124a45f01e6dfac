//! Changes to what a person decided about the chosen candidate.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Doubt, Judgements, Leftover, Mention, UnitMatch, Verdict};
use sumlens_engine::metrics::text::Place;
use sumlens_formats::Document;

use super::units::{id_of, overlap, within};
use crate::workbench::is_lost;

pub fn judgements(document: &mut Document) -> &mut Judgements {
    Arc::make_mut(&mut document.candidates[document.view.candidate].judgements)
}

/// An empty verdict in place of any that the unit has. Only a comment is kept.
fn fresh(document: &mut Document, id: u32) -> &mut Verdict {
    let verdict = document.verdict(Some(id));
    (verdict.mentions, verdict.rejected, verdict.wordings) = Default::default();
    verdict
}

fn touches(mention: &Mention, place: Place) -> bool {
    mention.parts.iter().any(|part| overlap(part.place, place))
}

/// Takes away the mentions that `goes`. A verdict that loses its last one goes too, since it would deny its unit.
fn unmark_where(document: &mut Document, goes: &dyn Fn(Option<u32>, &Mention) -> bool) {
    judgements(document).verdicts.retain_mut(|Verdict { unit, mentions, .. }| {
        let had_any = !mentions.is_empty();
        mentions.retain(|mention| !goes(*unit, mention));
        !(had_any && mentions.is_empty())
    });
}

pub fn accept(document: &mut Document, unit: &UnitMatch) -> u32 {
    unmark_where(document, &|of, it| of.is_none() && unit.parts.iter().any(|&place| touches(it, place)));
    let (id, mention) = (id_of(document, unit), document.mention(&unit.parts));
    fresh(document, id).mentions.push(mention);
    id
}

pub fn reject(document: &mut Document, unit: &UnitMatch) -> u32 {
    let is_proposed = unit.expressed || unit.doubt == Some(Doubt::NewMatch);
    let id = id_of(document, unit);
    fresh(document, id).rejected = Some(unit.text.clone().filter(|_| is_proposed).unwrap_or_default());
    id
}

/// Gives a doubted verdict again, on the texts as they are now. Returns whether the unit is expressed.
pub fn renew(document: &mut Document, unit: &UnitMatch, id: u32) -> bool {
    let text = document.candidate().tokens();
    let earlier = std::mem::take(&mut document.verdict(Some(id)).mentions);
    let mut mentions = Vec::new();
    for Mention { comment, parts, .. } in earlier {
        let places: Vec<_> = parts.iter().filter(|it| text.locate(it).is_some()).map(|it| it.place).collect();
        let mut mention = document.mention(&places);
        mention.comment = comment;
        mentions.extend((!places.is_empty()).then_some(mention));
    }
    if mentions.is_empty() {
        reject(document, unit);
        return false;
    }
    fresh(document, id).mentions = mentions;
    true
}

/// Adds a mention in place of those that it overlaps, or that are lost or doubted. Returns the unit's id, and
/// whether the words repeat it.
pub fn mark(document: &mut Document, unit: &UnitMatch, place: Place) -> (u32, bool) {
    let (mention, text) = (document.mention(&[place]), document.candidate().text.clone());
    unmark_where(document, &|of, it| of.is_none() && touches(it, place));
    let id = id_of(document, unit);
    let mut mentions = std::mem::take(&mut document.verdict(Some(id)).mentions);
    let is_gone = |it: &Mention| it.parts.iter().all(|part| is_lost(part, &text));
    mentions.retain(|it| unit.doubt.is_none() && !touches(it, place) && !is_gone(it));
    mentions.push(mention);
    let is_repeat = mentions.len() > 1;
    fresh(document, id).mentions = mentions;
    (id, is_repeat)
}

/// The words lose every match that lies in them. Returns whether a match that reaches past them still counts.
pub fn mark_unmatched(document: &mut Document, units: &[UnitMatch], place: Place) -> bool {
    unmark_where(document, &|of, it| match of {
        Some(_) => it.parts.iter().all(|part| within(part.place, place)),
        None => touches(it, place),
    });
    let mut is_shared = false;
    for unit in units.iter().filter(|unit| unit.expressed) {
        let is_said_elsewhere = |it: &Verdict| {
            it.unit.is_some() && it.unit == unit.id && unit.doubt.is_none() && {
                let text = &document.candidate().text;
                it.mentions.iter().flat_map(|it| &it.parts).any(|part| !is_lost(part, text))
            }
        };
        if !unit.parts.iter().all(|&part| within(part, place)) {
            is_shared |= unit.parts.iter().any(|&part| overlap(part, place));
        } else if !document.candidate().judgements.verdicts.iter().any(is_said_elsewhere) {
            reject(document, unit);
        }
    }
    let mention = document.mention(&[place]);
    document.verdict(None).mentions.push(mention);
    is_shared
}

pub fn unmark(document: &mut Document, units: &[UnitMatch], leftover: &Leftover) {
    let unit = leftover.repeats.and_then(|unit| units[unit].id);
    let mentions = &mut document.verdict(unit).mentions;
    let is_it = |it: &Mention| it.parts.iter().any(|part| leftover.parts.contains(&part.place));
    _ = mentions.iter().rposition(is_it).map(|at| mentions.remove(at));
    judgements(document).verdicts.retain(|verdict| *verdict != Verdict::default());
}
