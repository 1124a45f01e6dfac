//! The ROUGE settings that people most often mean.

use serde::{Deserialize, Serialize};
use sumlens_metrics::rouge::Profile;

use crate::RougeOptions;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Preset {
    Sumlens,
    /// `evaluate.load("rouge")`, which calls `rouge-score` without its stemmer.
    HuggingFace,
    RougeScoreStemmed,
    /// ROUGE-1.5.5 with no flags.
    Perl,
    /// ROUGE-1.5.5 with `-m -f A -p 0.5`. Each year's length limit is not included.
    Duc,
}

impl Preset {
    pub const ALL: &[Self] =
        &[Self::Sumlens, Self::HuggingFace, Self::RougeScoreStemmed, Self::Perl, Self::Duc];

    pub fn name(self) -> &'static str {
        match self {
            Self::Sumlens => "Sumlens default",
            Self::HuggingFace => "Hugging Face evaluate",
            Self::RougeScoreStemmed => "rouge-score, stemmed",
            Self::Perl => "ROUGE-1.5.5, no flags",
            Self::Duc => "DUC",
        }
    }

    pub fn options(self) -> RougeOptions {
        let profile = match self {
            Self::Sumlens => Profile::Unicode,
            Self::HuggingFace | Self::RougeScoreStemmed => Profile::RougeScore,
            Self::Perl | Self::Duc => Profile::Perl,
        };
        RougeOptions {
            profile,
            stem: matches!(self, Self::RougeScoreStemmed | Self::Duc),
            ..RougeOptions::default()
        }
    }

    /// The preset that scores as `options` do, if there is one.
    pub fn matching(options: &RougeOptions) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.options().resolve() == options.resolve())
    }
}
