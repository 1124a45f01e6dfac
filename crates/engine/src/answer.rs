//! What a request gets back; `docs/api.md` describes the JSON.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use sumlens_metrics::meaning::{closest, semantic};
use sumlens_metrics::text::{Place, transcript};
use sumlens_metrics::{
    Undefined, UndefinedCode, accuracy, bleu, divergence, extract, network, pyramid, readability,
    recognition, rouge, shape, support,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Answer {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<Value>,
    /// By key, such as `rouge1.f`.
    pub scores: BTreeMap<String, f64>,
    /// Why a score is absent, under its metric's name or, where only part is missing, its key.
    pub undefined: BTreeMap<String, String>,
    /// The kind of each reason in `undefined`, under the same name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub undefined_codes: BTreeMap<String, UndefinedCode>,
    pub warnings: Vec<Warning>,
    pub signature: String,
    /// Whether it was matched by meaning.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_meaning: bool,
    /// By key, if the request asked for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "BTreeMap<String, Yardstick>"))]
    pub yardsticks: Option<BTreeMap<String, Yardstick>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "Evidence"))]
    pub evidence: Option<Box<Evidence>>,
}

impl Answer {
    pub(crate) fn put_undefined(&mut self, name: String, reason: &Undefined) {
        self.undefined_codes.insert(name.clone(), reason.code());
        self.undefined.insert(name, reason.to_string());
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Warning {
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub code: WarningCode,
    pub message: String,
    /// With `no_words`: which kind of text has no words at all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "UndefinedCode"))]
    pub cause: Option<UndefinedCode>,
}

impl Warning {
    pub fn new(code: WarningCode, message: impl Into<String>) -> Self {
        Self { code, message: message.into(), cause: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WarningCode {
    NoWords,
    DroppedCharacters,
    Copied,
    Repeated,
    TooLong,
    TooShort,
    FewReferences,
    /// A correction has lost its words, or is in doubt.
    NeedsAttention,
    /// A file had a fault that could be worked around.
    Repaired,
    /// Some words of a compression do not follow the source.
    NotInSource,
    OffTopic,
    NotEnglish,
    /// A summary has times or names of a source that is a transcript, and they are not scored.
    Unspoken,
    /// A compatibility profile counts tags as words.
    Markup,
    /// A summary has headings, list numbers or the like, which `clean` would set aside.
    Markdown,
    /// A text seems to be split into words, which `segmented` would keep.
    Segmented,
}

/// Where tags and the like lie in each text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct MarkupEvidence {
    pub source: Vec<Place>,
    pub references: Vec<Vec<Place>>,
    pub candidate: Vec<Place>,
}

/// What other texts score under the same settings, which gives a number its scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Yardstick {
    /// The source's opening, cut to the candidate's length.
    pub opening: Option<f64>,
    /// Each reference, scored against the others.
    pub references: Option<Spread>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Spread {
    pub low: f64,
    pub high: f64,
}

/// The matches behind each score that is defined. Positions count UTF-16 units.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Evidence {
    /// By metric, such as `rouge2`.
    pub rouge: BTreeMap<String, rouge::Evidence>,
    pub bleu: Option<bleu::Bleu>,
    pub pyramid: Option<pyramid::Evidence>,
    /// Against each reference.
    pub coverage: Option<Vec<pyramid::coverage::Coverage>>,
    pub summary_accuracy: Option<accuracy::Evidence>,
    pub js: Option<divergence::Evidence>,
    pub shape: Option<ShapeEvidence>,
    /// Present if the source was read as one.
    pub transcript: Option<transcript::Evidence>,
    /// Present if any text has some that is not scored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub markup: Option<MarkupEvidence>,
    /// Always null: odd times refuse no transcript.
    pub broken_cue: Option<transcript::BrokenCue>,
    pub extract: Option<extract::Extract>,
    pub relative_utility: Option<extract::utility::Utility>,
    pub word_network: Option<network::Network>,
    pub word_pyramid: Option<accuracy::WordPyramid>,
    pub recognition: Option<recognition::Evidence>,
    pub readability: Option<readability::Readability>,
    #[cfg_attr(feature = "schema", schemars(extend("optional" = true)))]
    pub semantic: Option<semantic::Semantic>,
    #[cfg_attr(feature = "schema", schemars(extend("optional" = true)))]
    pub closest_passage: Option<closest::Closest>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub support: Option<support::Support>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct ShapeEvidence {
    pub source_words: usize,
    /// One count for each reference of the request.
    pub reference_words: Vec<usize>,
    pub copied: Option<shape::Reuse>,
    pub repeated: shape::Reuse,
}
