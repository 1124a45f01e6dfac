use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::accuracy::Alignment;
use crate::text::{Place, SourceIndex, Text};

/// With less than this share of its words in the sentences that it chose, a text is an abstract.
const MIN_EXTRACTED: f64 = 0.75;
/// A summary's sentence with this share of its words from one source sentence is that sentence, shortened.
const MIN_FROM_ONE: f64 = 0.8;

/// The source sentences that a summary is made of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// In the source's order.
    pub sentences: Vec<Chosen>,
    /// The summary's sentences that are not the source's.
    pub own: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Chosen {
    /// Its number in the source, from 0.
    pub sentence: usize,
    /// Where the summary has it.
    pub places: Vec<Place>,
}

impl Choice {
    /// A sentence is chosen if it is marked, if half its words are taken, or if it is shortened.
    ///
    /// # Errors
    /// For an abstract, with the share of its words that lie in chosen sentences.
    pub fn new(summary: &Text, alignment: &Alignment, source: &SourceIndex) -> Result<Self, f64> {
        let origins: Vec<Option<u32>> =
            alignment.positions.iter().map(|at| at.map(|word| source.sentence_of_word(word))).collect();
        let (source_sentences, own_sentences) = (source.text().sentence_words(), summary.sentence_words());
        let taken = counted(alignment.selected.iter().map(|&word| source.sentence_of_word(word)));
        let mut chosen: BTreeSet<u32> = taken
            .filter(|&(sentence, words)| {
                alignment.is_marked || 2 * words >= source_sentences[sentence as usize].len()
            })
            .map(|(sentence, _)| sentence)
            .collect();
        for words in &own_sentences {
            let sources = counted(origins[words.clone()].iter().flatten().copied());
            let main = sources.filter(|&(_, count)| count as f64 >= MIN_FROM_ONE * words.len() as f64);
            chosen.extend(main.map(|(sentence, _)| sentence));
        }

        let origins: Vec<_> = origins.into_iter().map(|it| it.filter(|at| chosen.contains(at))).collect();
        let is_extracted =
            |&word: &usize| origins[word].is_some() || alignment.misrecognised.contains(&(word as u32));
        let share =
            |words: Range<usize>| words.clone().filter(is_extracted).count() as f64 / words.len() as f64;
        if share(0..origins.len()) < MIN_EXTRACTED {
            return Err(share(0..origins.len()));
        }
        let mut places: BTreeMap<u32, Vec<Place>> = BTreeMap::new();
        let mut end = 0;
        for run in origins.chunk_by(|a, b| a == b) {
            end += run.len();
            if let Some(sentence) = run[0] {
                places.entry(sentence).or_default().push(summary.word_place(end - run.len()..end));
            }
        }
        // A sentence that a recogniser made up is extracted, yet stands for none of the source's.
        let is_made_up =
            |words: &Range<usize>| !words.is_empty() && origins[words.clone()].iter().all(Option::is_none);
        let own = own_sentences.into_iter().filter(|words| share(words.clone()) < 0.5 || is_made_up(words));
        Ok(Self {
            sentences: places
                .into_iter()
                .map(|(at, places)| Chosen { sentence: at as usize, places })
                .collect(),
            own: own.map(|words| summary.word_place(words)).collect(),
        })
    }

    /// How many sentences the summary has, its own included.
    pub fn size(&self) -> usize {
        self.sentences.len() + self.own.len()
    }

    pub fn has(&self, sentence: usize) -> bool {
        self.sentences.binary_search_by_key(&sentence, |chosen| chosen.sentence).is_ok()
    }
}

fn counted(sentences: impl Iterator<Item = u32>) -> impl Iterator<Item = (u32, usize)> {
    let mut counts = BTreeMap::new();
    sentences.for_each(|sentence| *counts.entry(sentence).or_default() += 1);
    counts.into_iter()
}
