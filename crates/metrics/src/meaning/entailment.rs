//! Whether one text follows from another. The model itself is elsewhere, behind [`Entailer`].

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Pair;

/// Which entailment model to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Entailment {
    Small,
    Large,
}

impl Entailment {
    pub const ALL: [Self; 2] = [Self::Small, Self::Large];

    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Large => "large",
        }
    }
}

impl fmt::Display for Entailment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Entailment {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::ALL.into_iter().find(|it| it.name() == name).ok_or("the entailment model is small or large")
    }
}

/// A model that tells whether a premise entails a hypothesis, contradicts it, or does neither.
pub trait Entailer: Send + Sync {
    fn size(&self) -> Entailment;

    /// For signatures.
    fn name(&self) -> &str;

    /// One for each pair. The same pair must always give the same logits, whatever comes with it.
    fn classify(&self, pairs: &[Pair]) -> Result<Vec<Logits>, String>;
}

/// Of entailment, neither, and contradiction, in that order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Logits(pub [f32; 3]);

pub(crate) struct Probabilities {
    pub entailed: f64,
    pub contradicted: f64,
}

impl Logits {
    /// The model is too sure of itself, so the logits are divided by a temperature before the softmax.
    pub(crate) fn softened(self) -> Probabilities {
        const TEMPERATURE: f64 = 3.0;
        let [entailed, neither, contradicted] = self.0.map(|it| libm::exp(f64::from(it) / TEMPERATURE));
        let sum = entailed + neither + contradicted;
        Probabilities { entailed: entailed / sum, contradicted: contradicted / sum }
    }
}
