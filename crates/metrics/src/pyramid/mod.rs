//! The pyramid method (Nenkova & Passonneau, 2004), automated after Harnly et al. (2005).
//!
//! References are cut into clauses, clauses that say the same become one content unit, and a unit
//! weighs as many as the references that express it. A person can overrule every guess.

mod assessment;
mod boundaries;
mod by_entailment;
mod by_meaning;
mod by_paraphrase;
mod clauses;
mod cluster;
mod corrections;
pub mod coverage;
mod doubt;
mod drafts;
mod english;
mod evidence;
mod gist;
mod grammar;
mod guess;
mod label;
mod mark;
mod matching;
mod negation;
mod numbers;
mod opposites;
mod overlay;
mod phrases;
mod rarity;
mod reading;
mod rivals;
mod stability;
mod words;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use assessment::Assessment;
pub use corrections::{Corrections, FixedUnit, Judgements, Mention, Rating, Verdict};
pub use doubt::context;
pub use evidence::{Contributor, Doubt, Evidence, Leftover, Part, Standing, UnitMatch};
pub use gist::Gist;
pub use overlay::unselected;
pub use stability::Stability;

use crate::Undefined;
use crate::meaning::{self, Limit, Meaning};
use crate::text::{Language, Lexicon, Text, Tokenizer};
use by_meaning::EmbeddedStatement;
use drafts::Guess;
use opposites::Opposites;
use overlay::Overlay;
use rarity::Rarity;
pub(crate) use reading::Reading;
use reading::Statement;
use rivals::Rivals;
use tiny_sort::stable::{sort_by, sort_by_key};

include!("../../../../deprecated/items/metrics_pyramid.rs");

/// The references, or the given units, may have this many tokens together.
const MAX_TOKENS: usize = 120_000;
const TOO_LONG: Undefined = Undefined::TooLong("120,000 words of references or units in all");
/// A given label or phrasing is matched on this many tokens at most.
const MAX_PHRASING_LENGTH: usize = 200;
/// Stands between the parts of a mention.
const GAP: &str = " … ";

/// A content unit that a person wrote, rather than marked in the references.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GivenUnit {
    /// What a [`Verdict`] knows it by, if one is to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "schema", schemars(with = "u32"))]
    pub id: Option<u32>,
    pub label: String,
    #[serde(default = "default_weight")]
    pub weight: u32,
    /// Other ways to say it.
    #[serde(default)]
    pub phrasings: Vec<String>,
    /// What a student sees in place of the label. No score uses it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub hint: String,
}

fn default_weight() -> u32 {
    1
}

impl GivenUnit {
    pub fn new(label: impl Into<String>, weight: u32) -> Self {
        Self { id: None, label: label.into(), weight, phrasings: Vec::new(), hint: String::new() }
    }
}

#[derive(Debug, Default)]
struct Unit {
    id: Option<u32>,
    label: String,
    weight: u32,
    confirmed: bool,
    contributors: Vec<Contributor>,
    phrasings: Vec<Statement>,
    /// One for each phrasing, when matching by meaning.
    embeddings: Vec<EmbeddedStatement>,
    gist: Option<Gist>,
    /// The weights of its words, if a correction makes them differ from the pyramid's.
    rarity: Option<Rarity>,
    rivals: Rivals,
    /// What it says, if a verdict can refer to it: a given label, or each part of a contributor in its context.
    wordings: Vec<String>,
}

/// Content units, the heaviest first.
#[derive(Debug)]
pub struct Pyramid {
    units: Vec<Unit>,
    references: u32,
    /// The positions of the references that it was built from, in an order that depends on their texts.
    authors: Vec<usize>,
    language: Language,
    rarity: Rarity,
    meaning: Option<Meaning>,
    is_teachers: bool,
}

impl Pyramid {
    /// Guesses a pyramid that does not depend on the references' order. Each comes with its position
    /// in the request. A correction whose words are gone from its reference is passed over. With a
    /// `meaning`, clauses join and candidates match by meaning as well as by words.
    pub fn build(
        meaning: Option<&Meaning>,
        references: &[(usize, Arc<Text>)],
        corrections: &Corrections,
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Result<Self, Undefined> {
        if references.is_empty() {
            return Err(Undefined::NoReference);
        } else if references.iter().map(|(_, text)| text.terms().len()).sum::<usize>() > MAX_TOKENS {
            return Err(TOO_LONG);
        } else if meaning.is_some() {
            Limit::References.check(references.iter().map(|(_, text)| &**text))?;
        }
        let mut references = references.to_vec();
        sort_by(&mut references, |a, b| a.1.raw().cmp(b.1.raw()));
        let (authors, readings): (Vec<_>, Vec<_>) =
            references.into_iter().map(|(at, text)| (at, Reading::new(text, language, lexicon))).unzip();
        let guess = Guess::new(&readings, &authors, guess::units(&readings, meaning, lexicon));
        let units = guess.units(Overlay::new(&guess).drafts(corrections), lexicon);
        if units.is_empty() {
            let is_guess = corrections.is_empty();
            return Err(if is_guess { Undefined::OnlyStopWords("references") } else { Undefined::NoUnits });
        }
        let pyramid = Self::new(units, guess.rarity, readings.len() as u32, language);
        pyramid.check_for_entailment(meaning)?;
        Ok(Self { authors, ..pyramid }.with_embeddings(meaning, lexicon))
    }

    /// With no references, the highest weight stands for their number.
    pub fn from_units(
        given: &[GivenUnit],
        references: usize,
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Result<Self, Undefined> {
        let mut tokens = 0;
        let mut units = Vec::new();
        for unit in given.iter().filter(|unit| unit.weight > 0) {
            let mut phrasings = Vec::new();
            for wording in std::iter::once(&unit.label).chain(&unit.phrasings) {
                let (statement, length) = phrasing(wording, language, lexicon);
                tokens += length.max(1);
                if tokens > MAX_TOKENS {
                    return Err(TOO_LONG);
                }
                phrasings.extend(statement);
            }
            let GivenUnit { id, weight, .. } = *unit;
            let (label, wordings) = (unit.label.clone(), Vec::from_iter(id.map(|_| unit.label.clone())));
            units.push(Unit { id, label, weight, confirmed: true, phrasings, wordings, ..Unit::default() });
        }
        let heaviest = units.iter().map(|unit| unit.weight).max().ok_or(Undefined::NoUnits)?;
        let rarity = Rarity::new(units.iter().map(|unit| &unit.phrasings), 1);
        Ok(Self::new(units, rarity, if references == 0 { heaviest } else { references as u32 }, language))
    }

    /// With a `meaning`, candidates match its units by meaning as well as by words.
    pub fn matching_by(self, meaning: Option<&Meaning>, lexicon: &mut Lexicon) -> Result<Self, Undefined> {
        if meaning.is_some() {
            let wordings = self.units.iter().flat_map(|unit| &unit.phrasings).map(|it| &it.wording);
            let size = |wording: &String| meaning::size(wording.split_whitespace().count(), wording.len());
            Limit::References.check_size(wordings.map(size).sum())?;
        }
        self.check_for_entailment(meaning)?;
        Ok(self.with_embeddings(meaning, lexicon))
    }

    /// Lets units be expressed by their gist too. `gists` are in the order of the units: the heaviest first, and
    /// otherwise as given.
    pub fn with_gists(mut self, gists: impl IntoIterator<Item = Option<Gist>>) -> Self {
        self.units.iter_mut().zip(gists).for_each(|(unit, gist)| unit.gist = gist);
        self
    }

    /// Treats the units as a teacher's ideas, sought in children's own words. References' phrasings must bear each other
    /// out, but any one of a teacher's is enough, so each becomes a unit with the id of the one that it came from.
    pub fn for_teacher(mut self) -> Self {
        self.is_teachers = true;
        for mut unit in std::mem::take(&mut self.units) {
            let (others, Unit { id, weight, .. }) =
                (unit.phrasings.split_off(unit.phrasings.len().min(1)), &unit);
            let (id, weight) = (*id, *weight);
            self.units.push(unit);
            self.units.extend(others.into_iter().map(|it| Unit {
                id,
                weight,
                label: it.wording.trim_end().into(),
                phrasings: vec![it],
                ..Unit::default()
            }));
        }
        self
    }

    /// The model reads two pairs for each unit.
    fn check_for_entailment(&self, meaning: Option<&Meaning>) -> Result<(), Undefined> {
        let is_too_many = self.units.len() > 2_000 && meaning.and_then(Meaning::entailer).is_some();
        if is_too_many { Err(Undefined::TooLong("2,000 units with an entailment model")) } else { Ok(()) }
    }

    fn with_embeddings(mut self, meaning: Option<&Meaning>, lexicon: &mut Lexicon) -> Self {
        if let Some(meaning) = meaning {
            let opposites = Opposites::new(self.language, lexicon);
            for Unit { phrasings, embeddings, .. } in &mut self.units {
                *embeddings = phrasings
                    .iter()
                    .map(|it| EmbeddedStatement::new(it, meaning, &opposites, lexicon))
                    .collect();
            }
            self.meaning = Some(meaning.clone());
        }
        self
    }

    fn new(mut units: Vec<Unit>, rarity: Rarity, references: u32, language: Language) -> Self {
        sort_by_key(&mut units, |unit| std::cmp::Reverse(unit.weight));
        Self { units, references, authors: Vec::new(), language, rarity, meaning: None, is_teachers: false }
    }

    /// Max(k): the most that k units can weigh.
    fn heaviest(&self, count: usize) -> u64 {
        self.units.iter().take(count).map(|unit| u64::from(unit.weight)).sum()
    }

    fn average_units(&self) -> usize {
        average_units(self.heaviest(usize::MAX), u64::from(self.references))
    }
}

/// How many units a reference has on average, rounded half up as in DUC's official scores.
fn average_units(total_weight: u64, references: u64) -> usize {
    usize::try_from((2 * total_weight + references) / (2 * references)).unwrap_or(usize::MAX).max(1)
}

/// What a wording says, if it has words, and its length in tokens.
fn phrasing(wording: &str, language: Language, lexicon: &mut Lexicon) -> (Option<Statement>, usize) {
    let reading = Reading::new(Text::new(wording, Tokenizer::Unicode, lexicon), language, lexicon);
    let length = reading.terms.len();
    (Some(reading.statement(0..length.min(MAX_PHRASING_LENGTH))).filter(|it| !it.words.is_empty()), length)
}
