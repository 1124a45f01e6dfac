//! Asks the model about each claim, and weighs what it says for and against.

use super::Finding;
use super::claims::{Statement, sentences};
use super::passages::{Near, Passages};
use crate::meaning::{Logits, Meaning, Pair};
use crate::pyramid::Reading;
use crate::text::SourceIndex;

/// The model calls unrelated sentences contradictions. One counts in full from this cosine up, and by its share below.
const SAME_TOPIC: f64 = 0.6;
/// What a claim gains if the source has every run of three of its words.
const COPYING_BONUS: f64 = 0.3;

// A balance is entailment less contradiction, plus that bonus.
const COPIED: f64 = 1.0 + COPYING_BONUS;
const SUPPORTED: f64 = 0.25;
pub(super) const NEUTRAL: f64 = 0.0;
const CONTRADICTED: f64 = -0.4;

pub(super) struct Judged {
    pub statement: Statement,
    pub nearest: Vec<Near>,
    /// `None` while the model has not answered.
    pub balance: Option<f64>,
    /// The balance by the nearest sentence alone.
    by_nearest: f64,
}

impl Judged {
    /// The nearest sentence, and unless that is enough for the finding, the others that are on its topic.
    pub fn grounds(&self, finding: Finding) -> impl Iterator<Item = &Near> {
        const ON_TOPIC: f64 = 0.35;
        let is_enough = finding == Finding::NotFound || finding == self::finding(self.by_nearest);
        let others = self.nearest[1..].iter().filter(move |it| !is_enough && it.cosine >= ON_TOPIC);
        self.nearest[..1].iter().chain(others)
    }
}

pub(super) fn finding(balance: f64) -> Finding {
    match balance {
        SUPPORTED.. => Finding::Supported,
        ..CONTRADICTED => Finding::Contradicted,
        _ => Finding::NotFound,
    }
}

/// A logistic curve, which is ½ where a claim begins to count as supported. A copied sentence has 1.
pub(super) fn support(balance: f64) -> f64 {
    const STEEPNESS: f64 = 4.0;
    if balance >= COPIED { 1.0 } else { 1.0 / (1.0 + libm::exp(STEEPNESS * (SUPPORTED - balance))) }
}

pub(super) fn ruled_support(finding: Finding) -> f64 {
    match finding {
        Finding::Supported => 1.0,
        Finding::NotFound => 0.25,
        Finding::Contradicted => 0.0,
    }
}

/// Every claim of a candidate, in order.
pub(super) fn judge(
    candidate: &Reading,
    passages: &Passages,
    index: &SourceIndex,
    meaning: &Meaning,
) -> Vec<Judged> {
    let unjudged = |statement: Statement| {
        let tokens = statement.borrowed.iter().cloned().flatten().chain(statement.tokens.clone());
        let words = tokens.filter(|&at| candidate.is_content(at)).map(|at| candidate.terms[at]).collect();
        let nearest = passages.nearest(meaning.embed(&statement.wording).whole(), words);
        Judged { statement, nearest, balance: None, by_nearest: 0.0 }
    };
    let terms = |it: &Judged| &candidate.text.terms()[it.statement.tokens.clone()];
    // Each sentence, followed by its clauses.
    let mut groups: Vec<Vec<Judged>> = Vec::new();
    for sentence in sentences(candidate) {
        let whole = unjudged(sentence.whole);
        groups.push(match terms(&whole) == passages.terms(whole.nearest[0].number) {
            true => vec![Judged { balance: Some(COPIED), nearest: whole.nearest[..1].to_vec(), ..whole }],
            false => [whole].into_iter().chain(sentence.clauses.into_iter().map(unjudged)).collect(),
        });
    }
    // The model loses a claim in a long premise, but one sentence may not hold all of it. So it reads both.
    let pairs = |it: &Judged| {
        [&it.nearest[..1], &it.nearest]
            .map(|sentences| Pair::tidied(&passages.premise(sentences), &it.statement.wording))
    };
    let asked: Vec<_> = groups.iter_mut().flatten().filter(|it| it.balance.is_none()).collect();
    let answers = meaning.classify(&asked.iter().flat_map(|it| pairs(it)).collect::<Vec<_>>());
    for (judged, &[short, long]) in asked.into_iter().zip(answers.as_chunks().0) {
        let runs = terms(judged).windows(3);
        let copied = runs.clone().filter(|run| index.contains(run)).count() as f64 / runs.len().max(1) as f64;
        judged.balance = short.zip(long).map(|both| balance(both.into(), judged.nearest[0].cosine, copied));
        judged.by_nearest = short.map_or(0.0, |it| balance([it; 2], judged.nearest[0].cosine, 0.0));
    }
    groups.into_iter().flat_map(claims_of).collect()
}

fn balance(logits: [Logits; 2], cosine: f64, copied: f64) -> f64 {
    let [short, long] = logits.map(Logits::softened);
    let against = (short.contradicted + long.contradicted) / 2.0 * (cosine / SAME_TOPIC).clamp(0.0, 1.0);
    let by_model = short.entailed.max(long.entailed) - against;
    let with_bonus = by_model + COPYING_BONUS * copied * (1.0 - against);
    // A false claim is often stitched from copied words, so copying alone never makes one supported.
    if by_model < SUPPORTED { with_bonus.min((by_model + SUPPORTED) / 2.0) } else { with_bonus }
}

/// A clause can be true alone and false in its sentence, so the weakest goes halfway to the sentence's balance. The
/// others do so only if that helps them.
fn claims_of(mut group: Vec<Judged>) -> Vec<Judged> {
    if group.len() == 1 {
        return group;
    }
    let balances: Option<Vec<f64>> = group.iter().map(|it| it.balance).collect();
    group.remove(0);
    let weakest = balances.iter().flat_map(|all| &all[1..]).copied().fold(f64::INFINITY, f64::min);
    for clause in &mut group {
        clause.balance = clause.balance.zip(balances.as_ref()).map(|(own, all)| {
            let halfway = (own + all[0]) / 2.0;
            if own == weakest { halfway } else { halfway.max(own) }
        });
    }
    group
}
