//! Whether the source says what a candidate claims. `docs/support.md` has the method, and how often it errs.

mod claims;
mod judging;
mod passages;
mod vocabulary;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use vocabulary::Vocabulary;

use crate::Undefined;
use crate::meaning::{Limit, Meaning};
use crate::pyramid::Reading;
use crate::text::{Language, Lexicon, Place, SourceIndex, Text, Transcript};
use passages::Passages;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SupportEvidence"))]
#[non_exhaustive]
pub struct Support {
    /// Names and numbers of the candidate that the source lacks.
    pub unsourced: Vec<Place>,
    /// In the candidate's order. Empty without the entailment model.
    pub claims: Vec<Claim>,
    /// Claims that the model has yet to read. Only the page ever shows any.
    pub pending: Vec<Place>,
    /// The source's main passages that no claim draws on, in its order.
    pub omissions: Vec<Place>,
}

/// A sentence, or a clause of a long one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Claim {
    pub place: Place,
    /// Its words, after any that it borrows from its sentence.
    pub text: String,
    /// The one in force: a person's, or else the proposed one.
    pub finding: Finding,
    pub proposed: Finding,
    /// A person decided `finding`.
    pub is_ruled: bool,
    /// From 0 to 1.
    pub support: f64,
    /// The sentences of the source behind the proposed finding, the nearest first.
    pub passages: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SupportFinding"))]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    /// The source says this.
    Supported,
    NotFound,
    /// The source says otherwise.
    Contradicted,
}

/// A person's finding. It holds for as long as a claim has these very words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ruling {
    /// The claim's `text`.
    pub claim: String,
    pub finding: Finding,
}

impl Ruling {
    pub fn new(claim: impl Into<String>, finding: Finding) -> Self {
        Self { claim: claim.into(), finding }
    }
}

/// A source, read once for many candidates.
#[derive(Debug)]
pub struct Source {
    reading: Reading,
    vocabulary: Vocabulary,
    /// Where each turn of a transcript starts, in bytes, and who speaks.
    turns: Vec<(usize, String)>,
}

impl Source {
    pub fn new(
        text: Arc<Text>,
        transcript: Option<&Transcript>,
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Self {
        let (reading, mut vocabulary) = (Reading::new(text, language, lexicon), Vocabulary::default());
        vocabulary.add_reading(&reading, lexicon);
        let turns = transcript.map(|it| it.turns().to_vec()).unwrap_or_default();
        let speakers: Vec<_> = turns.iter().map(|(_, speaker)| &**speaker).collect();
        vocabulary.add(&speakers.join("\n"), language, lexicon);
        Self { reading, vocabulary, turns }
    }

    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }
}

impl Support {
    /// What can be said without a model: the names and numbers.
    pub fn by_words(candidate: &Arc<Text>, source: &Source, lexicon: &mut Lexicon) -> Self {
        let unsourced = Vocabulary::lacking(
            &[&source.vocabulary],
            candidate,
            source.reading.language,
            &|_| true,
            lexicon,
        );
        Self {
            unsourced: unsourced.into_iter().map(|tokens| candidate.token_place(tokens)).collect(),
            ..Self::default()
        }
    }

    /// Adds the claims and the omissions. `meaning` must have an entailment model, and `index` be that of the source.
    pub fn judge(
        &mut self,
        candidate: &Arc<Text>,
        (source, index): (&Source, &SourceIndex),
        rulings: &[Ruling],
        meaning: &Meaning,
        lexicon: &mut Lexicon,
    ) -> Result<(), Undefined> {
        Limit::Candidate.check([&**candidate])?;
        Limit::Source.check([&*source.reading.text])?;
        let reading = Reading::new(candidate.clone(), source.reading.language, lexicon);
        let passages = Passages::new(source, meaning);
        let mut used = Vec::new();
        for judged in judging::judge(&reading, &passages, index, meaning) {
            used.extend(judged.nearest.iter().filter(|it| it.is_drawn_on()).map(|it| it.number));
            let place = candidate.place(judged.statement.span);
            let Some(mut balance) = judged.balance else {
                self.pending.push(place);
                continue;
            };
            if self.unsourced.iter().any(|it| (place.0..place.1).contains(&it.0)) {
                balance = balance.min(judging::NEUTRAL);
            }
            let (text, proposed) = (judged.statement.wording.clone(), judging::finding(balance));
            used.extend(
                judged.grounds(proposed).filter(|_| proposed != Finding::NotFound).map(|it| it.number),
            );
            let ruled = rulings.iter().rfind(|it| it.claim == text).map(|it| it.finding);
            self.claims.push(Claim {
                place,
                text,
                finding: ruled.unwrap_or(proposed),
                proposed,
                is_ruled: ruled.is_some(),
                support: ruled.map_or(judging::support(balance), judging::ruled_support),
                passages: judged.grounds(proposed).map(|it| passages.place(it.number)).collect(),
            });
        }
        self.omissions = passages.omitted(&used);
        Ok(())
    }

    /// The mean support of the claims.
    pub fn score(&self) -> f64 {
        self.claims.iter().map(|it| it.support).sum::<f64>() / self.claims.len() as f64
    }

    pub fn lowest(&self) -> f64 {
        self.claims.iter().map(|it| it.support).fold(1.0, f64::min)
    }

    pub fn count(&self, finding: Finding) -> usize {
        self.claims.iter().filter(|it| it.finding == finding).count()
    }

    pub fn share(&self, finding: Finding) -> f64 {
        self.count(finding) as f64 / self.claims.len() as f64
    }
}
