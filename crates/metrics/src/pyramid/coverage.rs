//! DUC coverage: one reference is cut into clauses, each is rated by how much of it the candidate
//! expresses, and the ratings are averaged.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use super::{Corrections, FixedUnit, Mention, Pyramid, Rating, UnitMatch};
use crate::Undefined;
use crate::meaning::Meaning;
use crate::text::{Language, Lexicon, Place, Text};

/// Ratings go in steps of this many percent.
pub const STEP: u8 = 20;

/// The candidate against one reference.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "CoverageEvidence"))]
#[non_exhaustive]
pub struct Coverage {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    /// The mean rating, from 0 to 1.
    pub score: f64,
    /// In the reference's order.
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Clause {
    pub text: String,
    pub place: Place,
    /// The rating in force: a person's, or else the proposed one.
    pub percent: u8,
    /// The confidence of its match, rounded to a step.
    pub proposed: u8,
    /// The index of the person's rating, if there is one.
    pub rating: Option<usize>,
    /// The candidate's nearest words.
    pub found: Option<Place>,
    /// They count by their meaning, where words alone would not.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(extend("optional" = true)))]
    pub by_meaning: bool,
    /// The entailment model finds that they say otherwise.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub contradicted: bool,
}

/// A rated stretch stays one clause, however the rest is cut. Ratings of other references, and those
/// whose words are gone, are passed over.
/// With a `meaning`, ratings are proposed by meaning as well as by words.
pub fn score(
    meaning: Option<&Meaning>,
    candidate: &Arc<Text>,
    reference: (usize, Arc<Text>),
    ratings: &[Rating],
    language: Language,
    lexicon: &mut Lexicon,
) -> Result<Coverage, Undefined> {
    let position = reference.0;
    let rated = ratings.iter().zip(0..).filter(|(rating, _)| rating.clause.reference == Some(position));
    let as_unit = |(rating, id): (&Rating, u32)| FixedUnit {
        id,
        contributors: vec![Mention::new(vec![rating.clause.clone()])],
        ..FixedUnit::default()
    };
    let corrections = Corrections { units: rated.map(as_unit).collect(), ..Corrections::default() };
    let pyramid = Pyramid::build(meaning, &[reference], &corrections, language, lexicon)?;
    let clause = |mut unit: UnitMatch| {
        let confidence = if unit.contradicted { 0.0 } else { unit.confidence };
        let proposed = (confidence * f64::from(100 / STEP)).round() as u8 * STEP;
        let (rating, words) = (unit.id.map(|id| id as usize), unit.contributors.swap_remove(0));
        let percent = rating.map_or(proposed, |rating| ratings[rating].percent);
        let (found, by_meaning, contradicted) = (unit.place, unit.by_meaning.is_some(), unit.contradicted);
        Clause {
            text: words.text,
            place: words.place,
            percent,
            proposed,
            rating,
            found,
            by_meaning,
            contradicted,
        }
    };
    let mut clauses: Vec<_> =
        pyramid.assess(candidate.clone(), lexicon).unit_evidence().into_iter().map(clause).collect();
    sort_by_key(&mut clauses, |clause| clause.place);
    let total: f64 = clauses.iter().map(|clause| f64::from(clause.percent)).sum();
    Ok(Coverage { reference: position, score: total / (100 * clauses.len()) as f64, clauses })
}
