//! The pyramid method (Nenkova & Passonneau, 2004), automated after Harnly et al. (2005).
//!
//! References are cut into clauses, clauses that say the same become one content unit, and a unit
//! weighs as many as the references that express it.

mod assessment;
mod clauses;
mod cluster;
mod matching;
mod rarity;
mod reading;

use std::sync::Arc;

use foldhash::HashSet;
use serde::{Deserialize, Serialize};

pub use assessment::{Assessment, Evidence, Leftover, UnitMatch};

use crate::Undefined;
use crate::text::{Language, Lexicon, Place, Text, Tokenizer};
use rarity::Rarity;
use reading::{Reading, Statement};

/// The references, or the given units, may have this many tokens together.
const MOST_TOKENS: usize = 120_000;
const TOO_LONG: Undefined = Undefined::TooLong("120,000 words of references or units in all");
/// A given label or phrasing is matched on this many tokens at most.
const LONGEST_PHRASING: usize = 200;

/// A content unit that a person wrote.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GivenUnit {
    pub label: String,
    #[serde(default = "default_weight")]
    pub weight: u32,
    /// Other ways to say it.
    #[serde(default)]
    pub phrasings: Vec<String>,
}

fn default_weight() -> u32 {
    1
}

impl GivenUnit {
    pub fn new(label: impl Into<String>, weight: u32) -> Self {
        Self { label: label.into(), weight, phrasings: Vec::new() }
    }
}

/// The words with which one reference expresses a unit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contributor {
    /// The reference's position in the request, from 0.
    pub reference: usize,
    pub text: String,
    pub place: Place,
}

#[derive(Debug)]
struct Unit {
    label: String,
    weight: u32,
    contributors: Vec<Contributor>,
    phrasings: Vec<Statement>,
}

/// Content units, the heaviest first.
#[derive(Debug)]
pub struct Pyramid {
    units: Vec<Unit>,
    references: u32,
    language: Language,
    rarity: Rarity,
}

impl Pyramid {
    /// Builds a pyramid that does not depend on the references' order. Each comes with its position
    /// in the request.
    pub fn build(
        references: &[(usize, Arc<Text>)],
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Result<Self, Undefined> {
        if references.iter().map(|(_, text)| text.terms().len()).sum::<usize>() > MOST_TOKENS {
            return Err(TOO_LONG);
        }
        let mut references = references.to_vec();
        tiny_sort::stable::sort_by(&mut references, |a, b| a.1.raw().cmp(b.1.raw()));
        let (mut clauses, mut contributors) = (Vec::new(), Vec::new());
        for (author, (reference, text)) in references.iter().enumerate() {
            let reading = Reading::new(text.clone(), language, lexicon);
            let mut said = HashSet::default();
            for tokens in clauses::split(&reading)
                .into_iter()
                .filter(|tokens| reading.content_count(tokens.clone()) > 0)
            {
                let statement = reading.statement(tokens.clone());
                let mut words = statement.words.clone();
                tiny_sort::stable::sort(&mut words);
                // A reference that repeats itself has still said it once.
                if said.insert((words, statement.negated)) {
                    let (text, place) = (reading.written(tokens.clone()).to_owned(), reading.place(tokens));
                    contributors.push(Some(Contributor { reference: *reference, text, place }));
                    clauses.push(cluster::Clause { author, statement });
                }
            }
        }
        if clauses.is_empty() {
            return Err(if references.is_empty() {
                Undefined::NoReference
            } else {
                Undefined::OnlyStopWords("references")
            });
        }
        let groups = cluster::cluster(&clauses, references.len());
        let mut statements: Vec<_> = clauses.into_iter().map(|clause| Some(clause.statement)).collect();
        let units = groups.iter().map(|members| {
            let mut contributors: Vec<_> =
                members.iter().filter_map(|&member| contributors[member].take()).collect();
            let label = contributors[0].text.clone();
            tiny_sort::stable::sort_by_key(&mut contributors, |contributor| contributor.reference);
            let phrasings = members.iter().filter_map(|&member| statements[member].take()).collect();
            Unit { label, weight: members.len() as u32, contributors, phrasings }
        });
        Ok(Self::new(units.collect(), references.len() as u32, language))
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
                let reading =
                    Reading::new(Text::new(wording.as_str(), Tokenizer::Unicode, lexicon), language, lexicon);
                tokens += reading.terms.len().max(1);
                if tokens > MOST_TOKENS {
                    return Err(TOO_LONG);
                }
                phrasings.push(reading.statement(0..reading.terms.len().min(LONGEST_PHRASING)));
            }
            phrasings.retain(|phrasing| !phrasing.words.is_empty());
            units.push(Unit {
                label: unit.label.clone(),
                weight: unit.weight,
                contributors: Vec::new(),
                phrasings,
            });
        }
        let heaviest = units.iter().map(|unit| unit.weight).max().ok_or(Undefined::NoUnits)?;
        Ok(Self::new(units, if references == 0 { heaviest } else { references as u32 }, language))
    }

    fn new(mut units: Vec<Unit>, references: u32, language: Language) -> Self {
        tiny_sort::stable::sort_by_key(&mut units, |unit| std::cmp::Reverse(unit.weight));
        let rarity = Rarity::new(units.iter().map(|unit| &unit.phrasings), 1);
        Self { units, references, language, rarity }
    }

    /// Max(k): the most that k units can weigh.
    fn heaviest(&self, count: usize) -> u64 {
        self.units.iter().take(count).map(|unit| u64::from(unit.weight)).sum()
    }

    /// How many units a reference has on average, rounded half up as in DUC's official scores.
    fn average_units(&self) -> usize {
        let (total, references) = (self.heaviest(usize::MAX), u64::from(self.references));
        usize::try_from((2 * total + references) / (2 * references)).unwrap_or(usize::MAX).max(1)
    }
}
