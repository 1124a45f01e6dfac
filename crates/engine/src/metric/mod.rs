//! Which metrics there are, and what is known of each.

mod catalogue;
mod description;

use std::fmt::{self, Write};
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use sumlens_metrics::rouge::Variant;

use catalogue::{OTHERS, ROUGE};
pub use description::{Card, Headline, Key, MeaningUse, MenuEntry, MetricDescription, Need, Unit};
use tiny_sort::stable::sort_by_key;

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
    /// Whether the source says what the candidate claims.
    Support,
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

    /// Every metric, in the order of tables. ROUGE-1 stands for all variants of ROUGE.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Rouge(Variant::N(1))].into_iter().chain(OTHERS.iter().map(|it| it.0))
    }

    /// Those in the page's More menu, in its order.
    pub fn menu() -> Vec<(Self, MenuEntry)> {
        let mut all: Vec<_> = Self::all().filter_map(|it| Some((it, it.description().menu?))).collect();
        sort_by_key(&mut all, |(_, entry)| entry.position);
        all
    }

    pub fn description(self) -> &'static MetricDescription {
        match self {
            Self::Rouge(_) => &ROUGE,
            _ => &OTHERS.iter().find(|it| it.0 == self).expect("the catalogue has every metric").1,
        }
    }

    /// The number on its card, if it has a card.
    pub fn headline(self) -> Option<Headline> {
        Some(Headline::new(self, self.description().card?))
    }

    /// The metric of a score such as `rouge1.f`, and the description of that score.
    pub fn of_key(key: &str) -> Option<(Self, &'static Key)> {
        let (name, part) = key.split_once('.')?;
        let metric = Self::from_name(name)?;
        Some((metric, metric.description().keys.iter().find(|key| key.part == part)?))
    }

    /// Of a score such as `js.bits`. Anything may follow the key.
    pub fn is_lower_better(key: &str) -> bool {
        let Some((metric, part)) =
            key.split_once('.').and_then(|(name, part)| Some((Self::from_name(name)?, part)))
        else {
            return false;
        };
        let MetricDescription { is_lower_better, keys, .. } = metric.description();
        *is_lower_better || keys.iter().any(|it| it.counts_faults && part.starts_with(it.part))
    }

    pub fn from_name(name: &str) -> Option<Self> {
        let named = OTHERS.iter().find(|it| it.1.name == name).map(|it| it.0);
        named.or_else(|| Variant::from_name(name).map(Self::Rouge))
    }

    /// A label from its description. Those of ROUGE get the variant's name before them.
    pub fn label(self, label: &str) -> String {
        match self {
            Self::Rouge(variant) => format!("ROUGE-{} {label}", variant.suffix()),
            _ => label.into(),
        }
    }

    /// Whether matching by meaning changes it, or is needed for it.
    pub fn heeds_meaning(self) -> bool {
        self.description().meaning != MeaningUse::Ignored
    }

    /// The key of one of its scores, such as `rouge1.f`.
    pub fn key(self, part: &str) -> String {
        /// Room for any name, so that the string never grows.
        const NAME_BYTES: usize = 20;
        let mut key = String::with_capacity(NAME_BYTES + part.len());
        _ = write!(key, "{self}");
        key + "." + part
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rouge(variant) => variant.fmt(out),
            _ => out.write_str(self.description().name),
        }
    }
}

impl FromStr for Metric {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::from_name(name).ok_or_else(|| {
            Error::Invalid(format!(
                "unknown metric `{name}`, expected rouge1 to rouge9, rougeL, rougeLsum, rougeW, rougeS or \
                 rougeSU with a gap or *, or one of {}",
                OTHERS.iter().map(|it| it.1.name).collect::<Vec<_>>().join(", ")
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

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Metric {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Metric".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let rouge = r#"`rouge${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | "L" | "Lsum" | "W"}` | `rouge${"S" | "SU"}${number | "*"}`"#;
        let others: Vec<_> = OTHERS.iter().map(|it| it.1.name).collect();
        schemars::json_schema!({"anyOf": [{"tsType": rouge}, {"enum": others}]})
    }
}
