//! Compares statements by their embeddings. A model finds a statement nearly the same as its negation, its
//! opposite, or itself with another number, so the words are checked for those three.

use std::ops::Range;
use std::slice;
use std::sync::Arc;

use tiny_sort::stable::sort_by;

use super::matching::{Match, Matcher, THRESHOLD, pooled};
use super::opposites::Opposites;
use super::rarity::Rarity;
use super::reading::{OPPOSED, Statement};
use crate::meaning::{Embedded, Embedding, Meaning, cosine};
use crate::text::{Lexicon, Term};

/// Between these cosines, a word of the candidate goes from earning nothing for another to earning in full.
const WORD_COSINES: Range<f64> = 0.25..0.75;
/// From this cosine up it stands for the other, and a negation on it counts.
const STANDS_FOR: f64 = 0.45;
/// What a word earns for being in another passage of the candidate.
const ELSEWHERE: f64 = 0.5;
/// The share of the two whole texts' cosine in a likeness. The words have the rest.
const WHOLE_SHARE: f64 = 0.4;
/// Between these, a likeness goes from chance to certain.
const LIKENESSES: Range<f64> = 0.35..0.9;
/// Passages that are compared word by word.
const FINALISTS: usize = 3;
/// Two clauses are as alike as their cosine less this, so they may join from a cosine of 0.7.
const CLAUSE_OFFSET: f64 = 0.3;

/// A statement's embedding, with the antonyms that the embedding cannot tell from its words.
#[derive(Debug)]
pub(super) struct EmbeddedStatement {
    embedding: Arc<Embedding>,
    /// For each of the statement's words.
    opposites: Vec<Vec<Term>>,
    /// Any of its terms, and a pair of neighbours with an opposite in that term's place. A stop word is too
    /// common to count as an opposite elsewhere: "went *down*".
    reversals: Vec<(Term, (Term, Term))>,
}

impl EmbeddedStatement {
    pub fn new(
        statement: &Statement,
        meaning: &Meaning,
        opposites: &Opposites,
        lexicon: &mut Lexicon,
    ) -> Self {
        let mut reversals = Vec::new();
        for &(first, second) in &statement.pairs {
            reversals.extend(opposites.of(first, lexicon).into_iter().map(|it| (first, (it, second))));
            reversals.extend(opposites.of(second, lexicon).into_iter().map(|it| (second, (first, it))));
        }
        let opposites = statement.words.iter().map(|&word| opposites.of(word, lexicon)).collect();
        Self { embedding: meaning.embed(statement.wording.trim_end()), opposites, reversals }
    }
}

/// Raises two clauses' likeness by words to that by meaning, unless they are at odds.
pub(super) fn clause_likeness(
    first: (&Statement, &EmbeddedStatement),
    second: (&Statement, &EmbeddedStatement),
    by_words: f64,
) -> f64 {
    let ((ours, our_vectors), (theirs, their_vectors)) = (first, second);
    let is_opposed = |(word, opposites): (&Term, &Vec<Term>)| {
        !theirs.words.contains(word)
            && opposites.iter().any(|it| theirs.words.contains(it) && !ours.words.contains(it))
    };
    let has_opposite = ours.words.iter().zip(&our_vectors.opposites).any(is_opposed);
    match (has_opposite, ours.denied.is_empty() != theirs.denied.is_empty()) {
        (true, false) => by_words * OPPOSED,
        (_, true) => by_words,
        _ => {
            let alike =
                cosine(our_vectors.embedding.whole(), their_vectors.embedding.whole()) - CLAUSE_OFFSET;
            by_words.max(alike * ours.agreement(theirs))
        }
    }
}

/// One phrasing against one passage.
#[derive(Default)]
struct Comparison {
    /// From 0 to 1, as if nothing spoke against it.
    closeness: f64,
    likeness: f64,
    /// An opposite stands in a word's place, and no negation undoes it.
    is_contrary: bool,
    tokens: Range<usize>,
}

/// Some tokens of the candidate, with their mean cosine to a unit's phrasings.
pub(super) struct Passage {
    pub tokens: Range<usize>,
    pub cosine: f64,
}

/// A candidate, embedded for searching.
pub(super) struct MeaningMatcher<'a> {
    matcher: &'a Matcher<'a>,
    candidate: Embedded<'a>,
}

impl<'a> MeaningMatcher<'a> {
    pub fn new(matcher: &'a Matcher, meaning: &Meaning) -> Self {
        Self { matcher, candidate: Embedded::new(&matcher.reading.text, meaning) }
    }

    /// Meaning raises the confidence of a match by words to its own, or lowers it halfway.
    pub fn reconsider(
        &self,
        by_words: Match,
        phrasings: &[Statement],
        embeddings: &[EmbeddedStatement],
        rarity: &Rarity,
    ) -> Match {
        let (mut best, mut sum, mut closest) = ((0, Comparison::default()), 0.0, (0.0, false));
        for (number, (phrasing, embedded)) in phrasings.iter().zip(embeddings).enumerate() {
            let mut likeness: f64 = 0.0;
            for passage in self.nearest(slice::from_ref(phrasing), slice::from_ref(embedded), rarity) {
                let found = self.compare(phrasing, embedded, passage.tokens, rarity);
                likeness = likeness.max(found.likeness);
                if found.closeness > closest.0 {
                    closest = (found.closeness, found.is_contrary);
                }
                if found.likeness > best.1.likeness {
                    best = (number, found);
                }
            }
            sum += likeness;
        }
        let by_meaning = pooled(best.1.likeness, sum / phrasings.len().max(1) as f64);
        let word_confidence = by_words.confidence * if closest.1 { OPPOSED } else { 1.0 };
        if by_meaning <= word_confidence {
            return Match { confidence: (word_confidence + by_meaning) / 2.0, ..by_words };
        }
        let words_miss = by_words.confidence < THRESHOLD;
        Match {
            confidence: by_meaning,
            tokens: if words_miss { best.1.tokens } else { by_words.tokens },
            by_meaning: (words_miss && by_meaning >= THRESHOLD).then_some(best.0),
            ..Match::default()
        }
    }

    /// The passages that are most like some phrasings, the likest first.
    pub fn nearest(
        &self,
        phrasings: &[Statement],
        embeddings: &[EmbeddedStatement],
        rarity: &Rarity,
    ) -> Vec<Passage> {
        let ranked = |tokens: &Range<usize>| {
            let cosines: f64 = embeddings.iter().map(|it| self.whole_cosine(it, tokens)).sum();
            let recalls: f64 =
                phrasings.iter().map(|it| self.matcher.recall(it, tokens.clone(), rarity)).sum();
            (
                cosines + recalls,
                Passage { tokens: tokens.clone(), cosine: cosines / embeddings.len().max(1) as f64 },
            )
        };
        let mut ranked: Vec<_> = self.matcher.passages.iter().map(ranked).collect();
        sort_by(&mut ranked, |a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().take(FINALISTS).map(|(_, passage)| passage).collect()
    }

    fn whole_cosine(&self, embedded: &EmbeddedStatement, passage: &Range<usize>) -> f64 {
        cosine(embedded.embedding.whole(), self.candidate.part_of(passage.start).embedding.whole())
    }

    /// Each word of the statement is there itself, or is sought among the words that the statement lacks.
    fn compare(
        &self,
        statement: &Statement,
        embedded: &EmbeddedStatement,
        passage: Range<usize>,
        rarity: &Rarity,
    ) -> Comparison {
        let reading = self.matcher.reading;
        let is_spare = |&at: &usize| reading.is_content(at) && !statement.words.contains(&reading.terms[at]);
        let spare: Vec<_> =
            passage.clone().filter(is_spare).map(|at| (at, self.candidate.vector(at))).collect();
        let is_reversed = |&(term, pair): &(Term, (Term, Term))| {
            !self.matcher.has(term)
                && reading.pairs(passage.clone()).any(|it| it == pair)
                && !statement.pairs.contains(&pair)
        };
        let (mut earned, mut has_opposite, mut partners) =
            (0.0, embedded.reversals.iter().any(is_reversed), Vec::new());
        for (number, &word) in statement.words.iter().enumerate() {
            if let Some(token) = passage.clone().find(|&at| reading.terms[at] == word) {
                earned += rarity.of(word);
                partners.push(token);
                continue;
            }
            let (vector, is_elsewhere) =
                (embedded.embedding.word_at(statement.starts[number]), self.matcher.has(word));
            let mut credit = if is_elsewhere { ELSEWHERE } else { 0.0 };
            let cosines = spare.iter().map(|&(token, other)| (token, cosine(vector, other)));
            if let Some((token, similarity)) =
                cosines.reduce(|best, next| if next.1 > best.1 { next } else { best })
            {
                let is_opposite = embedded.opposites[number].contains(&reading.terms[token]);
                has_opposite |= is_opposite && !is_elsewhere;
                if !is_opposite && !statement.numbers.contains(&word) {
                    credit = credit.max(ramp(similarity, WORD_COSINES));
                }
                partners.extend((similarity >= STANDS_FOR).then_some(token));
            }
            earned += credit * rarity.of(word);
        }
        let of_words = earned / rarity.total(&statement.words);
        let closeness = ramp(
            (1.0 - WHOLE_SHARE) * of_words + WHOLE_SHARE * self.whole_cosine(embedded, &passage),
            LIKENESSES,
        );
        // "Did not *give* the plan its backing" denies a word that stands for none of the statement's.
        let is_reworded = statement.words.iter().any(|word| !reading.terms[passage.clone()].contains(word));
        let leads_to_partner =
            |at: usize| partners.iter().any(|&it| it > at && self.with_clauses(at..at + 1).contains(&it));
        let is_denied = partners.iter().any(|&at| reading.denied[at])
            || (is_reworded && spare.iter().any(|&(at, _)| reading.denied[at] && leads_to_partner(at)));
        let one_denies =
            statement.denied.is_empty() == is_denied || self.matcher.opposes(statement, passage.clone());
        let opposed = if has_opposite == one_denies { 1.0 } else { OPPOSED };
        let other_number =
            if self.matcher.has_other_number(statement, passage.clone(), &passage) { OPPOSED } else { 1.0 };
        let ends = partners.iter().min().zip(partners.iter().max());
        Comparison {
            closeness,
            likeness: closeness * opposed * other_number,
            is_contrary: has_opposite && !one_denies,
            tokens: ends.map_or(passage, |(&first, &last)| self.with_clauses(first..last + 1)),
        }
    }

    /// A paraphrase is shown in whole clauses, since its words have no exact partners.
    fn with_clauses(&self, tokens: Range<usize>) -> Range<usize> {
        let clauses = &self.matcher.clauses;
        let around = |token: usize| &clauses[clauses.partition_point(|clause| clause.end <= token)];
        around(tokens.start).start..around(tokens.end - 1).end
    }
}

/// 0 up to the start of a range, and 1 from its end.
fn ramp(value: f64, range: Range<f64>) -> f64 {
    ((value - range.start) / (range.end - range.start)).clamp(0.0, 1.0)
}
