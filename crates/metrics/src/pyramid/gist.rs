//! Partial matches, for a unit that stands for a whole passage: a summary rightly keeps only its gist.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::matching::{Match, Matcher, THRESHOLD};
use super::reading::Statement;
use crate::text::{Lexicon, Reduction, Term};

/// The share of its weight that a stem earns in the sentence before or after.
const NEIGHBOUR_SHARE: f64 = 0.5;
/// A sentence needs this many weighted stems of its own.
const MIN_KEYWORDS: usize = 2;
/// A match by meaning has the gist from this confidence up, which a denial or an opposite cannot reach.
const MIN_CONFIDENCE: f64 = 0.3;

/// The content stems with which one sentence can express a unit that it does not match in full. Any one list
/// of keywords is enough, and so is meeting all the requirements.
#[derive(Clone, Debug, Default)]
pub struct Gist {
    keywords: Vec<Keywords>,
    requirements: Vec<Requirement>,
}

#[derive(Clone, Debug)]
struct Keywords {
    weights: HashMap<Term, f64>,
    needed: f64,
}

#[derive(Clone, Debug)]
struct Requirement {
    stems: HashSet<Term>,
    count: usize,
    includes_neighbours: bool,
}

impl Gist {
    /// Accepts a sentence that has two of these stems, if the weights of those found add up to `needed`.
    pub fn add_keywords(&mut self, weights: impl IntoIterator<Item = (Term, f64)>, needed: f64) {
        self.keywords.push(Keywords { weights: weights.into_iter().collect(), needed });
    }

    /// Requires `count` of these stems in the sentence.
    pub fn require(&mut self, count: usize, stems: impl IntoIterator<Item = Term>) {
        self.requirements.push(Requirement {
            stems: stems.into_iter().collect(),
            count,
            includes_neighbours: false,
        });
    }

    /// Requires one of these stems in the sentence or in one beside it.
    pub fn require_nearby(&mut self, stems: impl IntoIterator<Item = Term>) {
        self.requirements.push(Requirement {
            stems: stems.into_iter().collect(),
            count: 1,
            includes_neighbours: true,
        });
    }

    /// A sentence has the gist from 1 up.
    fn score(&self, sentence: &Sentence) -> f64 {
        let is_met = |it: &Requirement| {
            let stems = if it.includes_neighbours { &sentence.with_neighbours } else { &sentence.stems };
            stems.iter().filter(|stem| it.stems.contains(stem)).count() >= it.count
        };
        let meets_all = !self.requirements.is_empty() && self.requirements.iter().all(is_met);
        self.keywords.iter().map(|it| it.score(sentence)).fold(f64::from(meets_all), f64::max)
    }
}

impl Keywords {
    fn score(&self, sentence: &Sentence) -> f64 {
        if sentence.stems.iter().filter(|stem| self.weights.contains_key(stem)).count() < MIN_KEYWORDS {
            return 0.0;
        }
        let sum = |stems: &[Term]| stems.iter().filter_map(|stem| self.weights.get(stem)).sum::<f64>();
        ((1.0 - NEIGHBOUR_SHARE) * sum(&sentence.stems) + NEIGHBOUR_SHARE * sum(&sentence.with_neighbours))
            / self.needed
    }
}

struct Sentence {
    tokens: Range<usize>,
    /// Both lists have each content stem once, in the text's order.
    stems: Vec<Term>,
    with_neighbours: Vec<Term>,
}

/// A candidate's sentences, ready to be searched for gists.
pub(super) struct GistMatcher<'a> {
    matcher: &'a Matcher<'a>,
    sentences: Vec<Sentence>,
    by_meaning: bool,
}

impl<'a> GistMatcher<'a> {
    pub fn new(matcher: &'a Matcher, by_meaning: bool, lexicon: &mut Lexicon) -> Self {
        let text = &matcher.reading.text;
        let stems = lexicon.reduce_each(text.terms(), Reduction::content(matcher.reading.language));
        let distinct = |tokens: Range<usize>| {
            let mut seen = HashSet::default();
            stems[tokens].iter().flatten().copied().filter(|&stem| seen.insert(stem)).collect()
        };
        let all = text.sentences();
        let sentence = |at: usize| Sentence {
            tokens: all[at].clone(),
            stems: distinct(all[at].clone()),
            with_neighbours: distinct(all[at.saturating_sub(1)].start..all[(at + 1).min(all.len() - 1)].end),
        };
        Self { matcher, sentences: (0..all.len()).map(sentence).collect(), by_meaning }
    }

    /// Raises a match to the threshold if the candidate has the gist and does not deny the unit. As with full
    /// matches, words come before meaning.
    pub fn reconsider(&self, found: Match, phrasings: &[Statement], gist: &Gist) -> Match {
        if found.is_contradicted || (found.confidence >= THRESHOLD && found.by_meaning.is_none()) {
            return found;
        }
        let confidence = found.confidence.max(THRESHOLD);
        let scored = self.sentences.iter().map(|it| (gist.score(it), &it.tokens));
        // A gist may leave out the part of a unit that is negated, so only an affirmative unit can be contradicted.
        let is_denied = |tokens: &Range<usize>| {
            phrasings.iter().any(|it| it.denied.is_empty() && self.matcher.opposes(it, tokens.clone()))
        };
        let accepted = scored.filter(|&(score, tokens)| score >= 1.0 && !is_denied(tokens));
        match accepted.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            Some((_, tokens)) => Match { confidence, tokens: tokens.clone(), by_meaning: None, ..found },
            None if self.by_meaning && found.confidence >= MIN_CONFIDENCE => {
                Match { confidence, by_meaning: found.by_meaning.or(Some(0)), ..found }
            }
            None => found,
        }
    }
}
