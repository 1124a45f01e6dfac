//! BLEU (Papineni et al., 2002) of one candidate, as sacreBLEU's `sentence_bleu` computes it:
//! up to 4-grams, exponential smoothing and the effective order.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::Undefined;
use crate::text::{Place, Term, Tokens};

const ORDERS: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "BleuEvidence"))]
#[non_exhaustive]
pub struct Bleu {
    /// From 0 to 1; sacreBLEU prints a hundred times this.
    pub score: f64,
    pub brevity_penalty: f64,
    /// In tokens.
    pub candidate_length: usize,
    /// The reference length nearest the candidate's; the shorter on a tie.
    pub reference_length: usize,
    /// One for each n up to 4 at which the candidate has n-grams.
    pub orders: Vec<Order>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Order {
    pub hits: usize,
    pub total: usize,
    /// `hits / total`, except that the k-th order without hits counts 1/2^k of a hit.
    pub precision: f64,
    /// The hits, if evidence was asked for.
    pub matches: Vec<Match>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Match {
    pub candidate: Place,
    /// The position in the request of the reference that has the n-gram most often.
    pub reference: usize,
    pub place: Place,
}

/// Each reference comes with its position in the request.
pub fn score(
    candidate: &Tokens,
    references: &[(usize, &Tokens)],
    with_matches: bool,
) -> Result<Bleu, Undefined> {
    let candidate_length = candidate.terms().len();
    let lengths = references.iter().map(|(_, reference)| reference.terms().len());
    let reference_length = lengths
        .min_by_key(|&length| (length.abs_diff(candidate_length), length))
        .ok_or(Undefined::NoReference)?;
    let mut orders: Vec<_> =
        (1..=ORDERS.min(candidate_length)).map(|n| order(candidate, references, n, with_matches)).collect();
    let brevity_penalty = match candidate_length {
        length if length >= reference_length => 1.0,
        0 => 0.0,
        length => libm::exp(1.0 - reference_length as f64 / length as f64),
    };
    let mut score = 0.0;
    if orders.iter().any(|order| order.hits > 0) {
        let mut smoothed_hit = 1.0;
        for order in orders.iter_mut().filter(|order| order.hits == 0) {
            smoothed_hit /= 2.0;
            order.precision = smoothed_hit / order.total as f64;
        }
        let log_sum: f64 = orders.iter().map(|order| libm::log(order.precision)).sum();
        score = brevity_penalty * libm::exp(log_sum / orders.len() as f64);
    }
    Ok(Bleu { score, brevity_penalty, candidate_length, reference_length, orders })
}

/// An n-gram hits at most as often as the one reference that has it most.
fn order(candidate: &Tokens, references: &[(usize, &Tokens)], n: usize, with_matches: bool) -> Order {
    let grams = candidate.terms().windows(n);
    // For each of the candidate's n-grams: that reference, and where it has it, last place first.
    let mut richest: HashMap<&[Term], (usize, Vec<usize>)> =
        grams.clone().map(|gram| (gram, (0, Vec::new()))).collect();
    for (number, (_, reference)) in references.iter().enumerate() {
        let mut starts = HashMap::<&[Term], Vec<usize>>::default();
        for (at, gram) in reference.terms().windows(n).enumerate().rev() {
            if richest.contains_key(gram) {
                starts.entry(gram).or_default().push(at);
            }
        }
        for gram in reference.terms().windows(n) {
            if let (Some(found), Some(best)) = (starts.remove(gram), richest.get_mut(gram))
                && found.len() > best.1.len()
            {
                *best = (number, found);
            }
        }
    }
    let mut order = Order { hits: 0, total: grams.len(), precision: 0.0, matches: Vec::new() };
    for (at, gram) in grams.enumerate() {
        let Some((number, start)) =
            richest.get_mut(gram).and_then(|(number, starts)| Some((*number, starts.pop()?)))
        else {
            continue;
        };
        order.hits += 1;
        if with_matches {
            let (position, reference) = references[number];
            order.matches.push(Match {
                candidate: candidate.place(at..at + n),
                reference: position,
                place: reference.place(start..start + n),
            });
        }
    }
    order.precision = order.hits as f64 / order.total as f64;
    order
}
