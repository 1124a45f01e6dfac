//! Everything besides the texts that a score depends on.

use serde::{Deserialize, Serialize};
use sumlens_metrics::rouge::{self, Combine, Limit, Profile};
use sumlens_metrics::text::{Conventions, Language};

use crate::Error;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    pub language: Language,
    pub rouge: RougeOptions,
    pub js: JsOptions,
    /// As in [`Conventions`].
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub clean: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub segmented: bool,
}

impl Settings {
    /// For the lexicon that reads the texts.
    pub fn conventions(&self) -> Conventions {
        let mut conventions = Conventions::of(self.language);
        (conventions.clean, conventions.segmented) = (self.clean, self.segmented);
        conventions
    }
}

/// The `rouge` object of a request. BLEU reads the same tokens.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RougeOptions {
    pub profile: Profile,
    pub stem: bool,
    pub remove_stopwords: bool,
    /// `None` is the profile's own rule.
    pub combine: Option<Combine>,
    /// `None` and 0 both mean no limit.
    pub word_limit: Option<u32>,
    pub byte_limit: Option<u32>,
    pub alpha: f64,
}

impl Default for RougeOptions {
    fn default() -> Self {
        Self {
            profile: Profile::default(),
            stem: false,
            remove_stopwords: false,
            combine: None,
            word_limit: None,
            byte_limit: None,
            alpha: 0.5,
        }
    }
}

impl RougeOptions {
    /// The rule for several references that is in force.
    pub fn combine(&self) -> Combine {
        self.combine.unwrap_or(self.profile.default_combine())
    }

    /// Checks the options and fills in the profile's defaults.
    pub fn resolve(&self) -> Result<rouge::Settings, Error> {
        if !(0.0..=1.0).contains(&self.alpha) {
            return Err(Error::Invalid(format!("rouge.alpha must be from 0 to 1, not {}", self.alpha)));
        }
        let set = |limit: Option<u32>| limit.filter(|&limit| limit > 0).map(|limit| limit as usize);
        let mut settings = rouge::Settings::of(self.profile);
        settings.limit = match (set(self.word_limit), set(self.byte_limit)) {
            (Some(_), Some(_)) => {
                return Err(Error::Invalid("give rouge.word_limit or rouge.byte_limit, not both".into()));
            }
            (words, bytes) => words.map(Limit::Words).or(bytes.map(Limit::Bytes)),
        };
        settings.stem = self.stem;
        settings.remove_stopwords = self.remove_stopwords;
        settings.combine = self.combine();
        settings.alpha = self.alpha;
        Ok(settings)
    }
}

/// The `js` object of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct JsOptions {
    pub stem: bool,
    pub remove_stopwords: bool,
}

impl Default for JsOptions {
    fn default() -> Self {
        Self { stem: true, remove_stopwords: true }
    }
}
