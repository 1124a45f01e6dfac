//! Turns what the program guessed into corrections, from where a person, or a file, takes over.

use std::sync::Arc;

use sumlens_engine::metrics::pyramid::{FixedUnit, Mention, UnitMatch, Verdict};
use sumlens_engine::metrics::text::{Anchor, Place, Utf16Map};
use tiny_sort::stable::sort;

use crate::Document;

impl Document {
    /// Anchors the words at a place in a reference or, for `None`, in the chosen candidate.
    pub fn anchor(&self, reference: Option<usize>, place: Place) -> Anchor {
        let entry = reference.map_or(self.candidates.get(self.view.candidate), |at| self.references.get(at));
        let text = entry.map_or("", |entry| &entry.text);
        Anchor::new(reference, place, text.get(Utf16Map::new(text).span(place).range()).unwrap_or_default())
    }

    /// Some places in the chosen candidate as one mention.
    pub fn mention(&self, parts: &[Place]) -> Mention {
        Mention::new(parts.iter().map(|&place| self.anchor(None, place)).collect())
    }

    /// An id that no unit, key idea or verdict has.
    pub fn unused_id(&self) -> u32 {
        let judged = self.candidates.iter().flat_map(|entry| &entry.judgements.verdicts).map(|it| it.unit);
        let fixed = self.corrections.units.iter().map(|unit| Some(unit.id));
        let mut used: Vec<u32> =
            fixed.chain(self.ideas.iter().map(|idea| idea.id)).chain(judged).flatten().collect();
        sort(&mut used);
        used.into_iter().fold(1, |free, id| free + u32::from(id == free))
    }

    /// Fixes a unit of this document's evidence with the contributors that it has now. A contributor
    /// that was guessed goes to the end of the unit's list.
    pub fn fix(&mut self, unit: &UnitMatch) -> &mut FixedUnit {
        let id = unit.id.unwrap_or_else(|| self.unused_id());
        let units = &mut Arc::make_mut(&mut self.corrections).units;
        let at = units.iter().position(|fixed| fixed.id == id).unwrap_or_else(|| {
            units.push(FixedUnit::default());
            units.len() - 1
        });
        let fixed = &mut units[at];
        fixed.id = id;
        for guessed in unit.contributors.iter().filter(|contributor| contributor.mention.is_none()) {
            let mut mention =
                Mention::new(vec![Anchor::new(Some(guessed.reference), guessed.place, &guessed.text)]);
            mention.guessed = fixed.confirmed;
            fixed.contributors.push(mention);
        }
        fixed
    }

    /// The chosen candidate's verdict on a unit or, for `None`, what it has that matches no unit. It is
    /// made, with no mention, if there is none.
    pub fn verdict(&mut self, unit: Option<u32>) -> &mut Verdict {
        let verdicts = &mut Arc::make_mut(&mut self.candidates[self.view.candidate].judgements).verdicts;
        let at = verdicts.iter().position(|verdict| verdict.unit == unit).unwrap_or_else(|| {
            verdicts.push(Verdict::default());
            verdicts.len() - 1
        });
        verdicts[at].unit = unit;
        &mut verdicts[at]
    }
}
