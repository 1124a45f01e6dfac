//! Asks the entailment model whether a candidate says a unit, and whether two clauses say the same. Alone it does
//! worse than the words, so the two are blended.

use std::ops::Range;

use foldhash::HashMap;
use tiny_sort::stable::sort_by_key;

use super::Unit;
use super::by_meaning::Passage;
use super::matching::{Match, THRESHOLD};
use super::reading::{OPPOSED, Statement};
use crate::meaning::{Logits, Meaning, Pair};
use crate::text::Text;

/// The model's share in a confidence. `docs/agreement.md` says how it was chosen.
const SHARE: f64 = 0.55;
/// A softened probability of entailment counts in full from here up.
const CERTAIN: f64 = 0.85;
/// The model is asked about a unit that has this confidence by words and embeddings…
pub(super) const MIN_TO_ASK: f64 = 0.02;
/// …or this cosine with a passage. The latter may be a free paraphrase, and counts only if the model makes it a match.
pub(super) const MIN_COSINE_TO_ASK: f64 = 0.45;
/// The model also calls unrelated sentences contradictions, so one counts only from this confidence up…
pub(super) const MIN_TO_CONTRADICT: f64 = 0.15;
/// …and from this probability, for each pair that was asked.
const CONTRADICTS: f64 = 0.8;
/// A contradicted match keeps this much at most. People give some credit where only a detail is wrong.
const MAX_CONTRADICTED: f64 = 0.25;
/// What the likeness of two clauses gains if one entails the other.
const CLAUSE_GAIN: f64 = 0.2;
/// The model is asked whether a clause says the same as this many others, those most like it…
const NEIGHBOURS: usize = 2;
/// …from this likeness up.
pub(super) const MIN_LIKENESS_TO_ASK: f64 = 0.2;

/// What the model makes of two related pairs.
#[derive(Clone, Copy)]
struct Opinion {
    /// From 0 to 1, by the pair that is more entailed.
    entailment: f64,
    is_contradiction: bool,
    is_second_better: bool,
}

impl Opinion {
    fn new(logits: [Logits; 2]) -> Self {
        let [first, second] = logits.map(Logits::softened);
        Self {
            entailment: (first.entailed.max(second.entailed) / CERTAIN).min(1.0),
            is_contradiction: first.contradicted.min(second.contradicted) > CONTRADICTS,
            is_second_better: second.entailed > 2.0 * first.entailed,
        }
    }
}

/// `None` for a question that is `None`, or that the model has not answered.
fn ask(questions: Vec<Option<[Pair; 2]>>, meaning: &Meaning) -> Vec<Option<Opinion>> {
    let pairs: Vec<_> = questions.iter().flatten().flatten().cloned().collect();
    let mut answers = meaning.classify(&pairs).into_iter();
    let mut next = || answers.next().flatten();
    questions
        .iter()
        .map(|it| it.as_ref().and_then(|_| next().zip(next())).map(|both| Opinion::new(both.into())))
        .collect()
}

/// A unit's match so far, with the candidate's passages that are most like it, the likest first.
pub(super) struct Guess<'a> {
    pub found: Match,
    pub unit: &'a Unit,
    pub nearest: Vec<Passage>,
}

/// The model reads each label after the nearest passage, and after the nearest two.
pub(super) fn reconsider(guesses: Vec<Guess>, candidate: &Text, meaning: &Meaning) -> Vec<Match> {
    let question = |guess: &Guess| {
        let pair = |count: usize| Pair::tidied(&premise(guess, count, candidate), &guess.unit.label);
        let is_near = guess.nearest.first()?.cosine >= MIN_COSINE_TO_ASK;
        (is_near || guess.found.confidence >= MIN_TO_ASK).then(|| [1, 2].map(pair))
    };
    let opinions = ask(guesses.iter().map(question).collect(), meaning);
    guesses.into_iter().zip(opinions).map(|(guess, opinion)| guess.with(opinion)).collect()
}

/// The `count` nearest passages, in the candidate's order.
pub(super) fn premise(guess: &Guess, count: usize, candidate: &Text) -> String {
    let mut passages: Vec<_> = guess.nearest.iter().take(count).map(|it| &it.tokens).collect();
    sort_by_key(&mut passages, |it| it.start);
    let wording = |tokens: &Range<usize>| candidate.wording(candidate.token_span(tokens.clone())) + ". ";
    passages.into_iter().map(wording).collect()
}

impl Guess<'_> {
    fn with(self, opinion: Option<Opinion>) -> Match {
        let Self { mut found, nearest, unit } = self;
        let Some(opinion) = opinion else { return found };
        // The model reads one wording. The words have compared those of every reference that has the unit.
        let wordings = unit.phrasings.len().min(unit.weight as usize);
        let (before, share) = (found.confidence, SHARE / (wordings as f64).sqrt());
        let blend = before + share * (opinion.entailment - before);
        if before < MIN_TO_ASK && blend < THRESHOLD {
            return found;
        }
        (found.confidence, found.entailment) = (blend, Some(opinion.entailment));
        found.is_contradicted = opinion.is_contradiction && before >= MIN_TO_CONTRADICT;
        if found.is_contradicted {
            (found.confidence, found.tokens) =
                (found.confidence.min(MAX_CONTRADICTED), nearest[0].tokens.clone());
        }
        if found.confidence < THRESHOLD {
            found.by_meaning = None;
        } else if before < THRESHOLD {
            (found.tokens, found.by_meaning) =
                (nearest[usize::from(opinion.is_second_better)].tokens.clone(), Some(0));
        }
        found
    }
}

/// New likenesses for some of `alike`, which are pairs of clauses with their likeness, the most alike first. Either
/// clause may entail the other, since one often has more detail. Being neutral does not part them.
pub(super) fn clause_likenesses(
    alike: &[(f64, usize, usize)],
    statements: &[&Statement],
    meaning: &Meaning,
) -> HashMap<(usize, usize), f64> {
    let mut times_asked = vec![0; statements.len()];
    let question = |&(_, a, b): &(f64, usize, usize)| {
        let is_among_nearest = times_asked[a].min(times_asked[b]) < NEIGHBOURS;
        is_among_nearest.then(|| {
            (times_asked[a], times_asked[b]) = (times_asked[a] + 1, times_asked[b] + 1);
            [(a, b), (b, a)]
                .map(|(first, second)| Pair::tidied(&statements[first].wording, &statements[second].wording))
        })
    };
    let opinions = ask(alike.iter().map(question).collect(), meaning);
    let revised = |(&(likeness, a, b), opinion): (&(f64, usize, usize), Option<Opinion>)| {
        let opinion = opinion?;
        Some((
            (a, b),
            if opinion.is_contradiction {
                likeness * OPPOSED
            } else {
                likeness + CLAUSE_GAIN * opinion.entailment
            },
        ))
    };
    alike.iter().zip(opinions).filter_map(revised).collect()
}
