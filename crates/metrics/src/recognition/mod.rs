//! A speech recogniser's transcript against the true one: the word error rate, and which words of a
//! summary were misrecognised.

mod edits;

use std::ops::Range;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use crate::accuracy::Alignment;
use crate::text::{Place, Text};
use edits::{Edit, edits};

#[derive(Debug)]
pub struct Recognition {
    edits: Vec<Edit>,
    /// For each true word, whether it was recognised.
    is_right: Vec<bool>,
    /// For each recognised word, the true word that it stands for.
    origins: Vec<Option<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Counts {
    /// Of the true transcript.
    pub words: usize,
    pub substitutions: usize,
    pub deletions: usize,
    pub insertions: usize,
}

impl Counts {
    pub fn errors(&self) -> usize {
        self.substitutions + self.deletions + self.insertions
    }

    /// It can exceed 1.
    pub fn word_error_rate(&self) -> f64 {
        self.errors() as f64 / self.words as f64
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "RecognitionEvidence"))]
#[non_exhaustive]
pub struct Evidence {
    pub counts: Counts,
    pub mistakes: Vec<Mistake>,
}

/// Errors in a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Mistake {
    /// In the source; `None` for words that nobody said.
    pub said: Option<Place>,
    /// In the recogniser's transcript; `None` for words that it missed.
    pub heard: Option<Place>,
    pub errors: usize,
}

impl Recognition {
    /// `said` must have words.
    pub fn new(said: &Text, heard: &Text) -> Self {
        let mut numbers = HashMap::default();
        let [said, heard] = [said, heard].map(|text| {
            let number = |word| {
                let unused = numbers.len() as u32;
                *numbers.entry(text.word_terms(word)).or_insert(unused)
            };
            (0..text.word_count()).map(number).collect::<Vec<u32>>()
        });
        let edits = edits(&said, &heard);
        let (mut is_right, mut origins) = (Vec::new(), Vec::new());
        for &edit in &edits {
            let origin = (edit != Edit::Insert).then_some(is_right.len() as u32);
            origins.extend((edit != Edit::Delete).then_some(origin));
            is_right.extend(origin.map(|_| edit == Edit::Keep));
        }
        Self { edits, is_right, origins }
    }

    pub fn counts(&self) -> Counts {
        let count = |kind| self.edits.iter().filter(|&&edit| edit == kind).count();
        Counts {
            words: self.is_right.len(),
            substitutions: count(Edit::Substitute),
            deletions: count(Edit::Delete),
            insertions: count(Edit::Insert),
        }
    }

    /// A candidate's true positions and misrecognised words. It may quote either transcript, and is
    /// taken to quote the one where more of its words are found.
    pub fn judge(&self, in_said: &Alignment, in_heard: &Alignment) -> Alignment {
        let quotes_heard = in_heard.aligned() > in_said.aligned();
        let mut judged = in_said.clone();
        if quotes_heard {
            let origin = |heard: &u32| self.origins[*heard as usize];
            judged.positions = in_heard.positions.iter().map(|at| at.as_ref().and_then(origin)).collect();
            judged.selected = in_heard.selected.iter().filter_map(origin).collect();
        }
        let is_wrong = |word: &u32| match judged.positions[*word as usize] {
            Some(position) => !self.is_right[position as usize],
            None => quotes_heard && in_heard.positions[*word as usize].is_some(),
        };
        judged.misrecognised = (0..judged.positions.len() as u32).filter(is_wrong).collect();
        judged
    }

    pub fn evidence(&self, said: &Text, heard: &Text) -> Evidence {
        let (mut said_words, mut heard_words) = (0..0, 0..0);
        let mut mistakes = Vec::new();
        for run in self.edits.chunk_by(|a, b| (*a == Edit::Keep) == (*b == Edit::Keep)) {
            let following = |words: Range<usize>, absent| {
                words.end..words.end + run.iter().filter(|&&edit| edit != absent).count()
            };
            (said_words, heard_words) =
                (following(said_words, Edit::Insert), following(heard_words, Edit::Delete));
            let place = |text: &Text, words: &Range<usize>| {
                (!words.is_empty()).then(|| text.word_place(words.clone()))
            };
            if run[0] != Edit::Keep {
                mistakes.push(Mistake {
                    said: place(said, &said_words),
                    heard: place(heard, &heard_words),
                    errors: run.len(),
                });
            }
        }
        Evidence { counts: self.counts(), mistakes }
    }
}
