use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Summary;
use super::pipeline::Pipeline;
use crate::text::{Language, Lexicon, Term, Text, Tokenizer};

/// Whose rules for tokens, sentences, stems and rounding apply.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub enum Profile {
    /// Every script, and real sentences.
    #[default]
    #[serde(rename = "unicode")]
    Unicode,
    /// Google's `rouge-score` 0.1.2.
    #[serde(rename = "rouge-score")]
    RougeScore,
    /// `ROUGE-1.5.5.pl`.
    #[serde(rename = "rouge-1.5.5")]
    Perl,
}

impl Profile {
    pub const ALL: &[Self] = &[Self::Unicode, Self::RougeScore, Self::Perl];

    /// The name in requests and signatures.
    pub fn name(self) -> &'static str {
        match self {
            Self::Unicode => "unicode",
            Self::RougeScore => "rouge-score",
            Self::Perl => "rouge-1.5.5",
        }
    }

    pub fn tokenizer(self) -> Tokenizer {
        match self {
            Self::Unicode => Tokenizer::Unicode,
            Self::RougeScore => Tokenizer::RougeScore,
            Self::Perl => Tokenizer::Ascii,
        }
    }

    pub fn default_combine(self) -> Combine {
        if self == Self::Perl { Combine::Pooled } else { Combine::BestF }
    }

    /// The single words that ROUGE-SU adds. ROUGE-1.5.5 forgets the last.
    pub(super) fn su_unigrams(self, terms: &[Term]) -> &[Term] {
        &terms[..terms.len().saturating_sub(usize::from(self == Self::Perl))]
    }
}

/// The rule for several references.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Combine {
    /// The reference that gives the highest F.
    #[default]
    BestF,
    /// The reference that gives the highest recall.
    BestRecall,
    /// Hits and totals are added up before dividing.
    Pooled,
    /// The mean of each figure.
    Mean,
    /// The mean of the best F's figures over every set that leaves one reference out.
    Jackknife,
}

impl Combine {
    pub const ALL: &[Self] = &[Self::BestF, Self::BestRecall, Self::Pooled, Self::Mean, Self::Jackknife];

    /// The name in requests and signatures.
    pub fn name(self) -> &'static str {
        match self {
            Self::BestF => "best_f",
            Self::BestRecall => "best_recall",
            Self::Pooled => "pooled",
            Self::Mean => "mean",
            Self::Jackknife => "jackknife",
        }
    }
}

/// How much of each text is scored. It cuts the references too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Limit {
    Words(usize),
    Bytes(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    pub profile: Profile,
    pub stem: bool,
    pub remove_stopwords: bool,
    pub combine: Combine,
    pub limit: Option<Limit>,
    /// From 0, where F is recall, to 1, where it is precision.
    pub alpha: f64,
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(Profile::default())
    }
}

impl Settings {
    /// A profile's defaults.
    pub fn of(profile: Profile) -> Self {
        Self {
            profile,
            stem: false,
            remove_stopwords: false,
            combine: profile.default_combine(),
            limit: None,
            alpha: 0.5,
        }
    }

    /// Cuts a text to length, tokenises it, drops stop words and stems, in that order. The two
    /// compatibility profiles know English alone and ignore `language`.
    pub fn prepare(&self, raw: impl Into<Arc<str>>, language: Language, lexicon: &mut Lexicon) -> Summary {
        self.prepare_text(Text::new(raw, self.profile.tokenizer(), lexicon), language, lexicon)
    }

    /// [`Self::prepare`] for a text that the profile's tokenizer has already read.
    pub fn prepare_text(&self, whole: Arc<Text>, language: Language, lexicon: &mut Lexicon) -> Summary {
        Pipeline::new(self, language).prepare(whole, lexicon)
    }
}
