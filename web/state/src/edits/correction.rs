//! What a person can do to the pyramid, and what each step changes in the document.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Evidence, Mention, Rating, UnitMatch};
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_formats::Document;

use super::units::{
    add_unit, contribute, corrections, discard, dissolve, fixed, id_of, join, judgements, mark, reject,
    take_contributor, within,
};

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
