use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sumlens_metrics::rouge::Variant;

use crate::Error;

/// A family of scores. It displays, parses and serialises as its name in requests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Metric {
    Rouge(Variant),
    Bleu,
    Pyramid,
    Coverage,
    SummaryAccuracy,
    Js,
    Shape,
    /// Sentence precision and recall.
    Extract,
    RelativeUtility,
    WordNetwork,
    WordPyramid,
    /// The word error rate of a recogniser's transcript.
    Recognition,
    Readability,
    /// What raters would say of content and wording.
    Estimate,
    /// Tokens paired by their embeddings.
    Semantic,
    /// The passage of the source that each sentence is nearest to in meaning.
    ClosestPassage,
}

/// Every metric but ROUGE, with its name.
const NAMES: [(Metric, &str); 15] = [
    (Metric::Bleu, "bleu"),
    (Metric::Pyramid, "pyramid"),
    (Metric::Coverage, "coverage"),
    (Metric::SummaryAccuracy, "summary_accuracy"),
    (Metric::Extract, "extract"),
    (Metric::RelativeUtility, "relative_utility"),
    (Metric::WordNetwork, "word_network"),
    (Metric::WordPyramid, "word_pyramid"),
    (Metric::Recognition, "recognition"),
    (Metric::Readability, "readability"),
    (Metric::Estimate, "estimate"),
    (Metric::Semantic, "semantic"),
    (Metric::ClosestPassage, "closest_passage"),
    (Metric::Js, "js"),
    (Metric::Shape, "shape"),
];

impl Metric {
    /// What a request without `metrics` gets.
    pub const DEFAULTS: &[Self] = &[
        Self::Rouge(Variant::N(1)),
        Self::Rouge(Variant::N(2)),
        Self::Rouge(Variant::L),
        Self::Rouge(Variant::Lsum),
        Self::Pyramid,
        Self::SummaryAccuracy,
        Self::Js,
        Self::Shape,
    ];

    /// Whether matching by meaning changes it, or is needed for it.
    pub fn heeds_meaning(self) -> bool {
        matches!(self, Self::Pyramid | Self::Coverage | Self::Semantic | Self::ClosestPassage)
    }

    /// The key of one of its scores, such as `rouge1.f`.
    pub fn key(self, part: &str) -> String {
        format!("{self}.{part}")
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rouge(variant) => variant.fmt(out),
            _ => out.write_str(NAMES.iter().find(|(metric, _)| metric == self).ok_or(fmt::Error)?.1),
        }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let named = NAMES.iter().find(|(_, own)| *own == name).map(|&(metric, _)| metric);
        named.or_else(|| Variant::from_name(name).map(Self::Rouge)).ok_or_else(|| {
            Error::Invalid(format!(
                "unknown metric `{name}`, expected rouge1 to rouge9, rougeL, rougeLsum, rougeW, rougeS or \
                 rougeSU with a gap or *, or one of {}",
                NAMES.map(|(_, name)| name).join(", ")
            ))
        })
    }
}

impl Serialize for Metric {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Metric {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
