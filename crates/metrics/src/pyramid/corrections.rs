//! What a person decided, laid over the program's guesses. `docs/pyramid.md` describes the JSON.

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort;

use crate::support::Ruling;
use crate::text::{Anchor, Span, Text};

/// Decisions about the units, which hold for every candidate.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Corrections {
    pub units: Vec<FixedUnit>,
    /// Words of the references that belong to no unit.
    pub dismissed: Vec<Anchor>,
    /// These are all the units: no other, and no further contributor, is guessed.
    pub complete: bool,
}

/// A unit whose contributors are no longer left to the guess.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FixedUnit {
    /// What a [`Verdict`] knows it by.
    pub id: u32,
    /// Only a name, which no score depends on. If empty, it is made from a contributor.
    #[serde(default)]
    pub label: String,
    pub contributors: Vec<Mention>,
    /// False while it is only held in place, for a verdict or against a correction of another unit.
    #[serde(default)]
    pub confirmed: bool,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

impl FixedUnit {
    /// Makes it and all its contributors a person's own.
    pub fn confirm(&mut self) {
        self.confirmed = true;
        self.contributors.iter_mut().for_each(|mention| mention.guessed = false);
    }
}

/// The words with which one text says something once. They need not be next to each other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Mention {
    pub parts: Vec<Anchor>,
    /// A DUCView label that is not simply the parts' words.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub label: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// A contributor that was guessed after its unit was confirmed.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub guessed: bool,
    /// In a verdict: the words in their sentence, before any edit. Negating that puts the mention in doubt.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub context: String,
}

impl Mention {
    pub fn new(parts: Vec<Anchor>) -> Self {
        Self { parts, ..Self::default() }
    }

    /// Where the parts that are not lost lie in their one text, in order.
    pub fn spans(&self, text: &Text) -> Vec<Span> {
        let mut spans: Vec<_> = self.parts.iter().filter_map(|part| text.locate(part)).collect();
        sort(&mut spans);
        spans
    }
}

/// Decisions about one candidate.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Judgements {
    pub verdicts: Vec<Verdict>,
    /// All that matches nothing is marked, so no more of it is guessed.
    pub complete: bool,
    /// For DUC coverage.
    pub ratings: Vec<Rating>,
    /// For support.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rulings: Vec<Ruling>,
}

/// Where the candidate expresses a unit.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` collects what matches no unit.
    #[cfg_attr(feature = "schema", schemars(extend("optional" = false)))]
    pub unit: Option<u32>,
    /// None means that it is not expressed; all but the first are repeats.
    pub mentions: Vec<Mention>,
    /// With no mention: the words that were proposed and turned down, or "" if none were. A proposal of
    /// other words puts the verdict in doubt. `None` never does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub rejected: Option<String>,
    /// What the unit said, before any edit. If it now says something else, the verdict is in doubt.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
}

/// How much of a reference's clause the candidate expresses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rating {
    pub clause: Anchor,
    /// 0, 20, … 100.
    #[cfg_attr(feature = "schema", schemars(extend("enum" = [0, 20, 40, 60, 80, 100])))]
    pub percent: u8,
}

impl Rating {
    pub fn new(clause: Anchor, percent: u8) -> Self {
        Self { clause, percent }
    }
}

impl Corrections {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The words that it marks in the references.
    pub fn anchors(&self) -> impl Iterator<Item = &Anchor> {
        self.units.iter().flat_map(|unit| &unit.contributors).flat_map(|it| &it.parts).chain(&self.dismissed)
    }

    pub fn anchors_mut(&mut self) -> impl Iterator<Item = &mut Anchor> {
        let mentions = self.units.iter_mut().flat_map(|unit| &mut unit.contributors);
        mentions.flat_map(|mention| &mut mention.parts).chain(&mut self.dismissed)
    }
}

impl Judgements {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The words that its verdicts mark in the candidate.
    pub fn anchors(&self) -> impl Iterator<Item = &Anchor> {
        self.verdicts.iter().flat_map(|verdict| &verdict.mentions).flat_map(|mention| &mention.parts)
    }

    pub fn anchors_mut(&mut self) -> impl Iterator<Item = &mut Anchor> {
        self.verdicts.iter_mut().flat_map(|verdict| &mut verdict.mentions).flat_map(|it| &mut it.parts)
    }
}
