//! Evidence beside DUC's five questions on linguistic quality. People answer them; this only points at words.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};
use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort_by_key;

use crate::analysis::{Analysis, Finding, Referent};
use crate::entities::EntityGrid;
use crate::shape;
use crate::text::{Language, Lexicon, Place, Reduction, Term, Text};

/// A sentence with this share of its content words in one earlier sentence says it again.
const MIN_RESTATED: f64 = 0.7;
/// A shorter sentence, in content words, is judged neither a repeat nor off the topic.
const MIN_CONTENT: usize = 3;
/// How many earlier sentences each is compared with.
const LOOKBACK: usize = 40;
/// The source's commonest content words, which stand for its topic.
const TOPIC_WORDS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "ReadabilityEvidence"))]
#[non_exhaustive]
pub struct Readability {
    pub words: usize,
    pub sentences: Vec<Place>,
    /// Of spelling and grammar. This and `unclear_pronouns` are `None` without an analysis.
    pub faults: Option<Vec<Finding>>,
    pub repeats: Vec<Place>,
    pub repeated_words: usize,
    /// Those that nothing before them could stand for.
    pub unclear_pronouns: Option<Vec<Place>>,
    /// Sentences that share no content word with another, nor with the source's topic.
    pub off_topic: Vec<Place>,
    /// The cosine of each sentence's content words with the next one's.
    pub similarities: Vec<f64>,
    pub grid: EntityGrid,
}

/// The commonest content words of a source. Of equals, the earlier.
pub fn topic(source: &Text, language: Language, lexicon: &mut Lexicon) -> Vec<Term> {
    let mut counts = HashMap::<Term, usize>::default();
    let stems = lexicon.reduce_each(source.terms(), Reduction::content(language));
    let mut words: Vec<Term> = stems.into_iter().flatten().collect();
    words.retain(|&word| *counts.entry(word).and_modify(|count| *count += 1).or_insert(1) == 1);
    sort_by_key(&mut words, |word| std::cmp::Reverse(counts[word]));
    words.truncate(TOPIC_WORDS);
    words
}

impl Readability {
    /// `topic` is the source's [`topic`], or empty.
    pub fn new(
        text: &Arc<Text>,
        analysis: Option<&Analysis>,
        topic: &[Term],
        language: Language,
        lexicon: &mut Lexicon,
    ) -> Self {
        let (sentences, places): (_, Vec<Place>) = (text.sentences(), text.sentence_places().collect());
        let stems = lexicon.reduce_each(text.terms(), Reduction::content(language));
        let bags: Vec<HashSet<Term>> =
            sentences.iter().map(|it| stems[it.clone()].iter().flatten().copied().collect()).collect();
        let shared = |a: usize, b: usize| bags[a].intersection(&bags[b]).count() as f64;
        let is_substantial = |&at: &usize| bags[at].len() >= MIN_CONTENT;

        let is_restated = |&at: &usize| {
            (at.saturating_sub(LOOKBACK)..at)
                .any(|earlier| shared(earlier, at) >= MIN_RESTATED * bags[at].len() as f64)
        };
        let restated =
            (0..bags.len()).filter(is_substantial).filter(is_restated).map(|at| sentences[at].clone());
        let runs = shape::repeated(text).places.into_iter().map(|place| text.tokens_at(place));
        let repeats = merged(restated.chain(runs).collect());

        let mut users = BTreeMap::<Term, usize>::new();
        for sentence in &sentences {
            let distinct: std::collections::BTreeSet<_> = stems[sentence.clone()].iter().flatten().collect();
            distinct.into_iter().for_each(|&stem| *users.entry(stem).or_default() += 1);
        }
        let is_apart = |&at: &usize| {
            stems[sentences[at].clone()]
                .iter()
                .flatten()
                .all(|stem| users[stem] == 1 && !topic.contains(stem))
        };
        let can_tell = bags.len() > 2 || !topic.is_empty();
        let off_topic =
            (0..bags.len()).filter(is_substantial).filter(|at| can_tell && is_apart(at)).map(|at| places[at]);

        let cosine =
            |at: usize| shared(at - 1, at) / ((bags[at - 1].len() * bags[at].len()).max(1) as f64).sqrt();
        let faults = analysis.and_then(|it| Some([&it.spelling[..], it.grammar.as_ref()?].concat()));
        let unclear = |it: &Analysis| {
            it.pronouns.iter().filter(|it| it.referent == Referent::Missing).map(|it| it.place).collect()
        };
        Self {
            words: text.word_count(),
            faults,
            repeated_words: repeats
                .iter()
                .map(|it| text.word_of(it.end - 1) + 1 - text.word_of(it.start))
                .sum(),
            repeats: repeats.into_iter().map(|tokens| text.token_place(tokens)).collect(),
            unclear_pronouns: analysis.map(unclear),
            off_topic: off_topic.collect(),
            similarities: (1..bags.len()).map(cosine).collect(),
            grid: EntityGrid::new(text, &stems, analysis),
            sentences: places,
        }
    }

    /// For each 100 words.
    pub fn fault_rate(&self) -> Option<f64> {
        Some(100.0 * self.faults.as_ref()?.len() as f64 / self.words as f64)
    }

    pub fn similarity(&self) -> Option<f64> {
        (!self.similarities.is_empty())
            .then(|| self.similarities.iter().sum::<f64>() / self.similarities.len() as f64)
    }

    /// The share of neighbouring sentences that have an entity in common.
    pub fn continuity(&self) -> Option<f64> {
        (self.sentences.len() > 1).then(|| self.grid.linked_pairs as f64 / (self.sentences.len() - 1) as f64)
    }
}

fn merged(mut ranges: Vec<Range<usize>>) -> Vec<Range<usize>> {
    sort_by_key(&mut ranges, |range| range.start);
    ranges.dedup_by(|next, last| {
        let overlaps = next.start < last.end;
        last.end = if overlaps { last.end.max(next.end) } else { last.end };
        overlaps
    });
    ranges
}
