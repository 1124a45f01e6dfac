//! Decides which units a candidate expresses, and scores it. Check my summary and Batch find key ideas here too.

use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::by_entailment::{self, Guess};
use super::by_meaning::MeaningMatcher;
use super::by_paraphrase;
use super::doubt::Doubter;
use super::gist::GistMatcher;
use super::matching::{Match, Matcher, THRESHOLD};
use super::reading::Reading;
use super::{Doubt, Evidence, Judgements, Leftover, Mention, Pyramid, Standing, Unit, UnitMatch, Verdict};
use crate::text::{Lexicon, Place, Span, Text};

/// A candidate's scores, and the matches that they come from.
#[derive(Debug)]
pub struct Assessment<'a> {
    pyramid: &'a Pyramid,
    candidate: Reading,
    /// One for each unit, expressed or not.
    outcomes: Vec<Outcome>,
    /// What a person marked as earning nothing, with the unit that it repeats.
    marked: Vec<(Vec<Span>, Option<usize>)>,
    /// The clauses that nothing else accounts for.
    leftovers: Vec<Range<usize>>,
}

#[derive(Debug)]
struct Outcome {
    confidence: f64,
    standing: Standing,
    doubt: Option<Doubt>,
    /// In order. Empty if the candidate has none of the unit's words.
    parts: Vec<Span>,
    /// The phrasing that it matches by meaning alone.
    by_meaning: Option<usize>,
    entailment: Option<f64>,
    is_contradicted: bool,
}

impl Outcome {
    fn is_expressed(&self) -> bool {
        self.confidence >= THRESHOLD
    }

    fn confirmed(confidence: f64, parts: Vec<Span>) -> Self {
        Self {
            confidence,
            standing: Standing::Confirmed,
            doubt: None,
            parts,
            by_meaning: None,
            entailment: None,
            is_contradicted: false,
        }
    }

    fn guessed(
        Match { confidence, tokens, by_meaning, entailment, is_contradicted }: Match,
        text: &Text,
    ) -> Self {
        let parts = (!tokens.is_empty()).then(|| text.token_span(tokens)).into_iter().collect();
        Self {
            confidence,
            standing: Standing::Guessed,
            doubt: None,
            parts,
            by_meaning,
            entailment,
            is_contradicted,
        }
    }

    /// A guess earns nothing if a person found the unit absent, having turned down the `rejected` words.
    fn overruled(self, rejected: Option<&str>, text: &Text) -> Self {
        let is_new = |rejected: &str| !rejected.contains(text.slice(self.parts[0]));
        let is_new_match = self.is_expressed() && !self.parts.is_empty() && rejected.is_some_and(is_new);
        Self::confirmed(0.0, self.parts).doubted(is_new_match.then_some(Doubt::NewMatch))
    }

    fn doubted(self, doubt: Option<Doubt>) -> Self {
        Self { standing: doubt.map_or(self.standing, |_| Standing::Doubted), doubt, ..self }
    }
}

impl Pyramid {
    pub fn assess(&self, candidate: Arc<Text>, lexicon: &mut Lexicon) -> Assessment<'_> {
        self.assess_judged(candidate, &Judgements::default(), lexicon)
    }

    /// A verdict whose words are gone from the candidate is passed over. So is one that an edit put in doubt.
    pub fn assess_judged(
        &self,
        candidate: Arc<Text>,
        judgements: &Judgements,
        lexicon: &mut Lexicon,
    ) -> Assessment<'_> {
        let candidate = Reading::new(candidate, self.language, lexicon);
        let (matcher, text) = (Matcher::new(&candidate), &*candidate.text);
        let verdicts: HashMap<_, _> = judgements.verdicts.iter().map(|it| (it.unit, it)).collect();
        let by_meaning = self.meaning.as_ref().map(|meaning| MeaningMatcher::new(&matcher, meaning));
        let has_gists = self.units.iter().any(|unit| unit.gist.is_some());
        let by_gist = has_gists.then(|| GistMatcher::new(&matcher, by_meaning.is_some(), lexicon));
        let guesses =
            self.units.iter().zip(self.matches(&matcher, by_meaning.as_ref())).map(|(unit, mut found)| {
                if let Some((by_gist, gist)) = by_gist.as_ref().zip(unit.gist.as_ref()) {
                    found = by_gist.reconsider(found, &unit.phrasings, gist);
                }
                (unit, Outcome::guessed(unit.rivals.reconsider(found, &matcher), text))
            });
        let mut doubter = Doubter::new(self.language, lexicon);
        let mut marked = Vec::new();
        let mut outcomes = Vec::with_capacity(self.units.len());
        for (number, (unit, guess)) in guesses.enumerate() {
            let Some(&verdict) = verdicts.get(&unit.id).filter(|_| unit.id.is_some()) else {
                outcomes.push(guess);
                continue;
            };
            if doubter.is_replaced(unit, &verdict.wordings) {
                outcomes.push(guess.doubted(Some(Doubt::UnitChanged)));
                continue;
            }
            let mut mentions: Vec<_> = located(verdict, text).collect();
            let doubt = (!mentions.is_empty()).then_some(Doubt::WordsChanged);
            mentions.retain(|(mention, parts)| !doubter.is_reversed(mention, parts, text));
            let mut mentions = mentions.into_iter().map(|(_, parts)| parts);
            outcomes.push(match mentions.next() {
                Some(parts) => Outcome::confirmed(1.0, parts),
                None if verdict.mentions.is_empty() => guess.overruled(verdict.rejected.as_deref(), text),
                None => guess.doubted(doubt),
            });
            marked.extend(mentions.map(|parts| (parts, Some(number))));
        }
        let unmatched = verdicts.get(&None).into_iter().flat_map(|verdict| located(verdict, text));
        marked.extend(unmatched.map(|(_, parts)| (parts, None)));

        let mut claimed = vec![judgements.complete; candidate.terms.len()];
        let expressing = outcomes.iter().filter(|outcome| outcome.is_expressed()).map(|it| &it.parts);
        for &span in expressing.chain(marked.iter().map(|(parts, _)| parts)).flatten() {
            claimed[text.tokens_in(span)].fill(true);
        }
        let mut leftovers = matcher.clauses;
        leftovers.retain(|clause| {
            !claimed[clause.clone()].contains(&true) && candidate.content_count(clause.clone()) > 0
        });
        Assessment { pyramid: self, candidate, outcomes, marked, leftovers }
    }

    /// Each unit's match by words, and then by each model that there is.
    fn matches(&self, matcher: &Matcher, by_meaning: Option<&MeaningMatcher>) -> Vec<Match> {
        let entailing = self.meaning.as_ref().filter(|it| it.entailer().is_some());
        let guesses = self.units.iter().map(|unit| {
            let rarity = unit.rarity.as_ref().unwrap_or(&self.rarity);
            let (mut found, mut nearest) = (matcher.best(&unit.phrasings, rarity), Vec::new());
            if let Some(by_meaning) = by_meaning {
                found = by_meaning.reconsider(found, &unit.phrasings, &unit.embeddings, rarity);
                nearest.extend(
                    entailing
                        .iter()
                        .flat_map(|_| by_meaning.nearest(&unit.phrasings, &unit.embeddings, rarity)),
                );
            }
            Guess { found, unit, nearest }
        });
        match entailing {
            Some(meaning) if self.is_teachers => {
                by_paraphrase::reconsider(guesses.collect(), &matcher.reading.text, meaning)
            }
            Some(meaning) => by_entailment::reconsider(guesses.collect(), &matcher.reading.text, meaning),
            None => guesses.map(|it| it.found).collect(),
        }
    }
}

/// Each of a verdict's mentions that has any part left, with those parts.
fn located<'a>(verdict: &'a Verdict, text: &Text) -> impl Iterator<Item = (&'a Mention, Vec<Span>)> {
    verdict
        .mentions
        .iter()
        .map(|mention| (mention, mention.spans(text)))
        .filter(|(_, parts)| !parts.is_empty())
}

impl Assessment<'_> {
    /// D / Max(X): how well the candidate used the room it took.
    pub fn original(&self) -> f64 {
        self.expressed_weight() as f64 / self.pyramid.heaviest(self.candidate_units()) as f64
    }

    /// D / Max(A): how it compares with the best summary of average length. It can exceed 1.
    pub fn modified(&self) -> f64 {
        self.expressed_weight() as f64 / self.average_max() as f64
    }

    /// Like [`Self::modified`], but every unit earns its weight times its confidence.
    pub fn soft(&self) -> f64 {
        let units = self.pyramid.units.iter().zip(&self.outcomes);
        let earned = units.map(|(unit, outcome)| f64::from(unit.weight) * outcome.confidence);
        earned.sum::<f64>() / self.average_max() as f64
    }

    /// D over the weight of all units.
    pub fn recall(&self) -> f64 {
        self.expressed_weight() as f64 / self.pyramid.heaviest(usize::MAX) as f64
    }

    /// How many verdicts are [`Standing::Doubted`].
    pub fn doubted(&self) -> usize {
        self.outcomes.iter().filter(|outcome| outcome.standing == Standing::Doubted).count()
    }

    /// Whether any verdict is doubted for this reason.
    pub fn has_doubt(&self, doubt: Doubt) -> bool {
        self.outcomes.iter().any(|outcome| outcome.doubt == Some(doubt))
    }

    pub fn evidence(&self) -> Evidence {
        let pyramid = self.pyramid;
        let expressed: Vec<bool> = self.outcomes.iter().map(Outcome::is_expressed).collect();
        Evidence {
            units: self.unit_evidence(),
            leftovers: self.leftover_evidence(),
            threshold: THRESHOLD,
            references: pyramid.references,
            total_weight: pyramid.heaviest(usize::MAX),
            expressed_weight: self.expressed_weight(),
            candidate_units: self.candidate_units(),
            candidate_max: pyramid.heaviest(self.candidate_units()),
            average_units: pyramid.average_units(),
            average_max: self.average_max(),
            by_references: pyramid.stability(&expressed),
        }
    }

    pub(super) fn unit_evidence(&self) -> Vec<UnitMatch> {
        let unit_match = |(unit, outcome): (&Unit, &Outcome)| {
            let quoted = (!outcome.parts.is_empty()).then(|| self.quoted(&outcome.parts));
            UnitMatch {
                id: unit.id,
                label: unit.label.clone(),
                weight: unit.weight,
                contributors: unit.contributors.clone(),
                confirmed: unit.confirmed,
                expressed: outcome.is_expressed(),
                standing: outcome.standing,
                doubt: outcome.doubt,
                confidence: outcome.confidence,
                place: quoted.as_ref().map(|quoted| quoted.1),
                parts: self.places(&outcome.parts),
                text: quoted.map(|quoted| quoted.0),
                by_meaning: outcome.by_meaning.map(|at| unit.phrasings[at].wording.trim_end().into()),
                entailment: outcome.entailment,
                contradicted: outcome.is_contradicted,
            }
        };
        self.pyramid.units.iter().zip(&self.outcomes).map(unit_match).collect()
    }

    /// A guessed leftover repeats a unit if it has most of the words of the span that expresses it.
    fn leftover_evidence(&self) -> Vec<Leftover> {
        /// Repeats and clauses that match nothing count alike, so the search can stop early.
        const MAX_UNITS_COMPARED: usize = 300;
        const MIN_SHARED_WORDS: f64 = 0.5;
        let (matcher, text) = (Matcher::new(&self.candidate), &self.candidate.text);
        let rarity = &self.pyramid.rarity;
        let said = |unit: usize| self.candidate.statement(text.tokens_in(self.outcomes[unit].parts[0]));
        let spans: Vec<_> =
            self.expressed().take(MAX_UNITS_COMPARED).map(|unit| (unit, said(unit))).collect();
        let leftover = |parts: &[Span], repeats, confirmed| {
            let (text, place) = self.quoted(parts);
            Leftover { text, place, parts: self.places(parts), repeats, confirmed }
        };
        let guessed = self.leftovers.iter().map(|clause| {
            let repeated = spans
                .iter()
                .find(|(_, said)| matcher.recall(said, clause.clone(), rarity) >= MIN_SHARED_WORDS);
            leftover(&[text.token_span(clause.clone())], repeated.map(|&(unit, _)| unit), false)
        });
        self.marked.iter().map(|(parts, repeats)| leftover(parts, *repeats, true)).chain(guessed).collect()
    }

    /// The words of some parts, and the place from the first to the last. There is at least one.
    fn quoted(&self, parts: &[Span]) -> (String, Place) {
        let text = &self.candidate.text;
        let words: Vec<_> = parts.iter().map(|&span| text.slice(span)).collect();
        (words.join(super::GAP), text.place(parts[0].through(parts[parts.len() - 1])))
    }

    fn places(&self, parts: &[Span]) -> Vec<Place> {
        parts.iter().map(|&span| self.candidate.text.place(span)).collect()
    }

    fn expressed(&self) -> impl Iterator<Item = usize> {
        (0..self.outcomes.len()).filter(|&unit| self.outcomes[unit].is_expressed())
    }

    fn expressed_weight(&self) -> u64 {
        self.expressed().map(|unit| u64::from(self.pyramid.units[unit].weight)).sum()
    }

    fn candidate_units(&self) -> usize {
        (self.expressed().count() + self.marked.len() + self.leftovers.len()).max(1)
    }

    fn average_max(&self) -> u64 {
        self.pyramid.heaviest(self.pyramid.average_units())
    }
}
