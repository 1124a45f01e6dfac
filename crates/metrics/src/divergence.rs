//! Jensen-Shannon divergence between a source's words and a candidate's (Louis & Nenkova, 2013).

use std::f64::consts::LN_2;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by;

use crate::Undefined;
use crate::text::{Place, Term, Tokens};

/// Added to every count when smoothing.
const SMOOTHING: f64 = 0.005;
/// Smoothing assumes this many times the source's vocabulary.
const BINS_PER_SOURCE_WORD: f64 = 1.5;

/// How often a text uses each of its words.
#[derive(Debug)]
pub struct Distribution {
    tokens: Tokens,
    /// Each term with its tokens, in order of first use, which fixes the order of sums.
    words: Vec<(Term, Vec<u32>)>,
    numbers: HashMap<Term, usize>,
}

impl Distribution {
    pub fn new(tokens: Tokens) -> Self {
        let mut words: Vec<(Term, Vec<u32>)> = Vec::new();
        let mut numbers = HashMap::default();
        for (at, &term) in tokens.terms().iter().enumerate() {
            let number = *numbers.entry(term).or_insert_with(|| {
                words.push((term, Vec::new()));
                words.len() - 1
            });
            words[number].1.push(at as u32);
        }
        Self { tokens, words, numbers }
    }

    fn uses(&self, term: Term) -> &[u32] {
        self.numbers.get(&term).map_or(&[], |&number| &self.words[number].1)
    }

    fn total(&self) -> usize {
        self.tokens.terms().len()
    }

    fn places(&self, uses: &[u32]) -> Vec<Place> {
        uses.iter().map(|&at| self.tokens.place(at as usize..at as usize + 1)).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Divergence {
    /// From 0 to 1; lower is closer.
    pub bits: f64,
    pub nats: f64,
    pub smoothed_nats: f64,
    /// KL(source ‖ candidate), smoothed, in nats.
    pub kl_source_candidate: f64,
    pub kl_candidate_source: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "JsEvidence"))]
#[non_exhaustive]
pub struct Evidence {
    /// Tokens counted in each text.
    pub source_total: usize,
    pub candidate_total: usize,
    /// Distinct words in the two texts together.
    pub vocabulary: usize,
    /// The largest share first.
    pub words: Vec<WordShare>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct WordShare {
    /// As first written, in lower case.
    pub text: String,
    /// Its part of the divergence.
    pub bits: f64,
    pub source: Vec<Place>,
    pub candidate: Vec<Place>,
}

/// One word's part of KL(P ‖ Q), in nats.
fn kl_part(p: f64, q: f64) -> f64 {
    if p > 0.0 { p * libm::log(p / q) } else { 0.0 }
}

/// One word's part of (KL(P ‖ M) + KL(Q ‖ M)) / 2, with M = (P + Q) / 2, in nats.
fn js_part(p: f64, q: f64) -> f64 {
    let mean = (p + q) / 2.0;
    ((kl_part(p, mean) + kl_part(q, mean)) / 2.0).max(0.0)
}

/// Every word of either text, as its uses in the source and in the candidate.
fn vocabulary<'a>(
    source: &'a Distribution,
    candidate: &'a Distribution,
) -> impl Iterator<Item = (&'a [u32], &'a [u32])> {
    let in_source = source.words.iter().map(|(term, uses)| (&uses[..], candidate.uses(*term)));
    let added = candidate.words.iter().filter(|(term, _)| source.uses(*term).is_empty());
    in_source.chain(added.map(|(_, uses)| (&[][..], &uses[..])))
}

pub fn score(source: &Distribution, candidate: &Distribution) -> Result<Divergence, Undefined> {
    for (text, role) in [(source, "source"), (candidate, "candidate")] {
        if text.total() == 0 {
            return Err(Undefined::OnlyStopWords(role));
        }
    }
    let (source_total, candidate_total) = (source.total() as f64, candidate.total() as f64);
    let bins = BINS_PER_SOURCE_WORD * source.words.len() as f64;
    let smooth = |count: f64, total: f64| (count + SMOOTHING) / (total + SMOOTHING * bins);
    let mut sum = Divergence::default();
    for (in_source, in_candidate) in vocabulary(source, candidate) {
        let (in_source, in_candidate) = (in_source.len() as f64, in_candidate.len() as f64);
        sum.nats += js_part(in_source / source_total, in_candidate / candidate_total);
        let (p, q) = (smooth(in_source, source_total), smooth(in_candidate, candidate_total));
        sum.smoothed_nats += js_part(p, q);
        sum.kl_source_candidate += kl_part(p, q);
        sum.kl_candidate_source += kl_part(q, p);
    }
    // Rounding can carry the sum just past its bound.
    sum.nats = sum.nats.min(LN_2);
    sum.bits = sum.nats / LN_2;
    Ok(sum)
}

/// Each word's share of a defined [`score`]. Of the words that the candidate lacks, only the
/// `most_missing` largest are listed.
pub fn evidence(source: &Distribution, candidate: &Distribution, most_missing: usize) -> Evidence {
    let (source_total, candidate_total) = (source.total(), candidate.total());
    let bits = |(in_source, in_candidate): (&[u32], &[u32])| {
        js_part(
            in_source.len() as f64 / source_total as f64,
            in_candidate.len() as f64 / candidate_total as f64,
        ) / LN_2
    };
    let mut shares: Vec<_> = vocabulary(source, candidate).map(|uses| (bits(uses), uses)).collect();
    sort_by(&mut shares, |a, b| b.0.total_cmp(&a.0));
    let vocabulary = shares.len();
    let mut missing = 0;
    shares.retain(|(_, (_, in_candidate))| {
        missing += usize::from(in_candidate.is_empty());
        !in_candidate.is_empty() || missing <= most_missing
    });
    let words = shares.into_iter().map(|(bits, (in_source, in_candidate))| {
        let written = match in_source.first() {
            Some(&at) => source.tokens.written(at as usize),
            None => candidate.tokens.written(in_candidate[0] as usize),
        };
        WordShare {
            text: written.to_lowercase(),
            bits,
            source: source.places(in_source),
            candidate: candidate.places(in_candidate),
        }
    });
    Evidence { source_total, candidate_total, vocabulary, words: words.collect() }
}
