//! What a person can do to the pyramid, and what each step changes in the document.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{Evidence, Mention, Rating, UnitMatch};
use sumlens_engine::metrics::support::{Finding, Ruling};
use sumlens_engine::metrics::text::{Anchor, Place};
use sumlens_formats::Document;

use super::units::{
    add_unit, contribute, corrections, discard, dissolve, fixed, id_of, join, overlap, places_in,
    take_contributor, within,
};
use super::verdicts::{accept, judgements, mark, mark_unmatched, reject, renew, unmark};

const EXPRESSED: &str = "Marked as expressed.";
const NOT_EXPRESSED: &str = "Marked as not expressed.";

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
    /// Says that a doubted verdict still holds.
    Renew(usize),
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
    /// Decides what the source says of the claim with these words, or takes that back.
    Rule(String, Option<Finding>),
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
        let (told, id) = match self {
            Self::Contribute(unit, reference, place) => {
                return select(document, units, unit, reference, place);
            }
            Self::Merge(kept, joining) => {
                let (kept, joining) = (document.fix(&units[kept]).id, document.fix(&units[joining]));
                let (joining, mentions) = (joining.id, std::mem::take(&mut joining.contributors));
                mentions.into_iter().for_each(|mention| join(document, kept, mention));
                dissolve(document, joining, Some(kept));
                ("Merged the two units.", kept)
            }
            Self::SplitOff(unit, contributor) => {
                let mention =
                    take_contributor(document.fix(&units[unit]), &units[unit].contributors[contributor]);
                ("Split off as a unit of its own.", add_unit(document, Vec::from_iter(mention)))
            }
            Self::RemoveContributor(unit, contributor) => {
                let fixed = document.fix(&units[unit]);
                let (id, mention) =
                    (fixed.id, take_contributor(fixed, &units[unit].contributors[contributor]));
                dismiss(document, Vec::from_iter(mention));
                ("Removed the contributor.", id)
            }
            Self::Rename(unit, label) => return rename(document, &units[unit], label.trim()),
            Self::Confirm(unit) => {
                let fixed = document.fix(&units[unit]);
                fixed.confirm();
                ("Confirmed the unit.", fixed.id)
            }
            Self::Delete(unit) => {
                let fixed = document.fix(&units[unit]);
                let (id, mentions) = (fixed.id, std::mem::take(&mut fixed.contributors));
                dismiss(document, mentions);
                dissolve(document, id, None);
                return ("Deleted the unit. Undo brings it back.", None);
            }
            Self::Accept(unit) if units[unit].parts.is_empty() => {
                return ("Select the words that express it in the candidate.", units[unit].id);
            }
            Self::Accept(unit) => (EXPRESSED, accept(document, &units[unit])),
            Self::Reject(unit) => (NOT_EXPRESSED, reject(document, &units[unit])),
            Self::Renew(unit) => {
                let id = id_of(document, &units[unit]);
                (if renew(document, &units[unit], id) { EXPRESSED } else { NOT_EXPRESSED }, id)
            }
            Self::Mark(Some(unit), place) => {
                let (id, is_repeat) = mark(document, &units[unit], place);
                (if is_repeat { "Marked as saying the unit again." } else { EXPRESSED }, id)
            }
            Self::Mark(None, place) => {
                let told = match mark_unmatched(document, units, place) {
                    true => "Marked as matching nothing. A match that reaches past these words still counts.",
                    false => "Marked as matching nothing.",
                };
                return (told, None);
            }
            Self::GuessAgain(unit) => {
                let id = id_of(document, &units[unit]);
                judgements(document).verdicts.retain(|verdict| verdict.unit != Some(id));
                ("The match is a guess again.", id)
            }
            Self::Unmark(leftover) => {
                evidence.inspect(|evidence| unmark(document, units, &evidence.leftovers[leftover]));
                return ("Removed the mark.", None);
            }
        };
        // Key ideas can also be replaced all at once, as by a teacher's link.
        if document.uses_ideas() {
            document.note_wordings();
        }
        (told, Some(id))
    }
}

/// Gives words of a reference to the `chosen` unit, or to a new one.
fn select(
    document: &mut Document,
    units: &[UnitMatch],
    chosen: Option<usize>,
    reference: usize,
    place: Place,
) -> (&'static str, Option<u32>) {
    let text = document.references[reference].tokens();
    let tokens = text.tokens_at(place);
    if tokens.is_empty() {
        return ("There are no words in that selection.", None);
    }
    let words = text.token_place(tokens.clone());
    let is_only = |unit: &&UnitMatch| {
        matches!(&unit.contributors[..], [only] if only.parts.len() == 1)
            && places_in(unit, reference).any(|it| text.tokens_at(it) == tokens)
    };
    let id = match (chosen.map(|at| &units[at]), units.iter().find(is_only)) {
        (Some(unit), _) if places_in(unit, reference).any(|it| within(words, it)) => {
            return ("The unit has those words already.", unit.id);
        }
        (Some(unit), _) => document.fix(unit).id,
        (None, Some(unit)) if unit.confirmed => return ("Those words are a unit already.", unit.id),
        (None, Some(unit)) => {
            let fixed = document.fix(unit);
            fixed.confirm();
            return ("Those words were a guessed unit, which is now confirmed.", Some(fixed.id));
        }
        (None, None) => add_unit(document, Vec::new()),
    };
    let others = units
        .iter()
        .enumerate()
        .filter(|&(at, unit)| Some(at) != chosen && places_in(unit, reference).any(|it| overlap(it, place)));
    others.for_each(|(_, unit)| _ = document.fix(unit));
    let told = match (chosen, contribute(document, id, reference, place)) {
        (Some(_), 0) => "Added to the unit.",
        (Some(_), 1) => "Added to the unit. The one that had only those words is gone.",
        (Some(_), _) => "Added to the unit. Those that had only those words are gone.",
        (None, 0) => "Made a unit.",
        (None, 1) => "Made a unit, in place of the one that had only those words.",
        (None, _) => "Made a unit, in place of those that had only those words.",
    };
    (told, Some(id))
}

fn rename(document: &mut Document, unit: &UnitMatch, label: &str) -> (&'static str, Option<u32>) {
    let is_named = document.corrections.units.iter().any(|it| Some(it.id) == unit.id && !it.label.is_empty());
    if label == unit.label || (label.is_empty() && !is_named) {
        return ("The label is unchanged.", unit.id);
    }
    let id = id_of(document, unit);
    fixed(document, id).label = label.into();
    (
        if label.is_empty() { "The unit is named after its words again." } else { "Renamed the unit." },
        Some(id),
    )
}

fn dismiss(document: &mut Document, mentions: Vec<Mention>) {
    corrections(document).dismissed.extend(mentions.into_iter().flat_map(|it| it.parts));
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
            Self::Rule(claim, finding) => {
                let rulings = &mut judgements(document).rulings;
                rulings.retain(|it| it.claim != claim);
                rulings.extend(finding.map(|finding| Ruling::new(claim, finding)));
                if finding.is_some() {
                    "Your finding counts while the claim has these words."
                } else {
                    "The finding is a guess again."
                }
            }
            Self::Discard(anchor) => {
                discard(document, &anchor);
                "Discarded the correction."
            }
            Self::GuessUnits(on) => {
                corrections(document).complete = !on;
                match (on, document.corrections.units.iter().all(|unit| unit.confirmed)) {
                    (true, _) => "The other words are cut into guessed units.",
                    (false, true) => "Only your own units count.",
                    (false, false) => {
                        "Only your own units count, and the guessed ones that you have touched."
                    }
                }
            }
            Self::RestoreDismissed => {
                corrections(document).dismissed.clear();
                match document.corrections.complete {
                    true => "The removed words will count again once units are guessed.",
                    false => "The removed words count again.",
                }
            }
            Self::RemoveIdea(at) if at >= document.ideas.len() => "That idea is gone already.",
            Self::RemoveIdea(at) => {
                document.ideas.remove(at).id.inspect(|&id| dissolve(document, id, None));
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
