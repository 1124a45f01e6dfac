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
}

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

    /// The key of one of its scores, such as `rouge1.f`.
    pub fn key(self, part: &str) -> String {
        format!("{self}.{part}")
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Rouge(variant) => return variant.fmt(out),
            Self::Bleu => "bleu",
            Self::Pyramid => "pyramid",
            Self::Coverage => "coverage",
            Self::SummaryAccuracy => "summary_accuracy",
            Self::Js => "js",
            Self::Shape => "shape",
        })
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name {
            "bleu" => Ok(Self::Bleu),
            "pyramid" => Ok(Self::Pyramid),
"coverage" => Ok(Self::Coverage),
            "summary_accuracy" => Ok(Self::SummaryAccuracy),
            "js" => Ok(Self::Js),
            "shape" => Ok(Self::Shape),
            _ => Variant::from_name(name).map(Self::Rouge).ok_or_else(|| {
                Error::Invalid(format!(
                    "unknown metric `{name}`, expected rouge1 to rouge9, rougeL, rougeLsum, rougeW, rougeS or \
                     rougeSU with a gap or *, bleu, pyramid, coverage, summary_accuracy, js or shape"
                ))
            }),
        }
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
