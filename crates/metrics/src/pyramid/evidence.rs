//! The units and matches behind a pyramid score.

use serde::{Deserialize, Serialize};

use super::Stability;
use crate::text::Place;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PyramidEvidence"))]
#[non_exhaustive]
pub struct Evidence {
    /// The heaviest first.
    pub units: Vec<UnitMatch>,
    pub leftovers: Vec<Leftover>,
    /// A guessed match counts from this confidence up.
    pub threshold: f64,
    pub references: u32,
    pub total_weight: u64,
    /// D: the weight of the units expressed.
    pub expressed_weight: u64,
    /// X: units expressed, repeats and clauses that match nothing; at least 1.
    pub candidate_units: usize,
    /// Max(X).
    pub candidate_max: u64,
    /// A: the units in an average reference.
    pub average_units: usize,
    /// Max(A).
    pub average_max: u64,
    /// The modified score with 1, 2, … n of the references. Empty for given units.
    pub by_references: Vec<Stability>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct UnitMatch {
    /// That of the fixed or given unit that it is.
    pub id: Option<u32>,
    pub label: String,
    pub weight: u32,
    pub contributors: Vec<Contributor>,
    /// A person wrote the unit, or confirmed all its contributors.
    pub confirmed: bool,
    pub expressed: bool,
    /// Who decided `expressed`.
    pub standing: Standing,
    /// Why it is doubted, if it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Doubt", extend("optional" = true)))]
    pub doubt: Option<Doubt>,
    /// From 0 to 1. A person's verdict is one or the other.
    pub confidence: f64,
    /// The words that express it, or else the candidate's nearest span, even if it is not near enough.
    pub place: Option<Place>,
    /// The stretches of `place` that count.
    pub parts: Vec<Place>,
    pub text: Option<String>,
    /// If words alone would have missed it, the wording of the unit that `text` is like in meaning.
    #[serde(default)]
    #[cfg_attr(feature = "schema", schemars(extend("optional" = true)))]
    pub by_meaning: Option<String>,
    /// How surely the entailment model finds it expressed, from 0 to 1, if that counts in `confidence`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entailment: Option<f64>,
    /// That model finds that `text` says otherwise, so it is not expressed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub contradicted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    Guessed,
    Confirmed,
    /// A person's verdict needs attention, since the texts have changed.
    Doubted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Doubt {
    /// A person found the unit absent, which still holds, but other words now seem to express it.
    NewMatch,
    /// The marked words were negated, or took another number or an opposite. The guess counts meanwhile.
    WordsChanged,
    /// The unit says something other than what was judged. The guess counts meanwhile.
    UnitChanged,
}

/// The words with which one reference expresses a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Contributor {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    pub text: String,
    /// From its first part to its last.
    pub place: Place,
    pub parts: Vec<Part>,
    /// Its index among the contributors of the fixed unit; `None` if it is guessed.
    pub mention: Option<usize>,
}

/// In a DUCView file, one contributor can have parts in several references.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Part {
    pub reference: usize,
    pub place: Place,
}

/// Words of the candidate that earn nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Leftover {
    pub text: String,
    pub place: Place,
    pub parts: Vec<Place>,
    /// The index of the unit that it says again, if any.
    pub repeats: Option<usize>,
    /// A person marked it.
    pub confirmed: bool,
}
