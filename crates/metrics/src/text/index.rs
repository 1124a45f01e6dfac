use std::ops::Range;
use std::sync::Arc;

use foldhash::HashMap;

use super::{Term, Text};

/// How many tokens of context order the occurrences of a term.
const CONTEXT: usize = 12;
/// A longer phrase is compared with at most this many of the places that share its context.
const MAX_COMPARISONS: usize = 256;

/// A source prepared once, so that the words and phrases of many summaries can be found in it.
#[derive(Debug)]
pub struct SourceIndex {
    text: Arc<Text>,
    /// Each term's stretch of both lists below.
    stretches: HashMap<Term, Range<usize>>,
    in_text_order: Vec<u32>,
    /// Sorted by the tokens that follow, like a suffix array.
    in_context_order: Vec<u32>,
    sentence_of_token: Vec<u32>,
}

impl SourceIndex {
    pub fn new(text: Arc<Text>) -> Self {
        let terms = text.terms();
        let mut in_text_order: Vec<u32> = (0..terms.len() as u32).collect();
        in_text_order.sort_by_key(|&at| (terms[at as usize], at));
        let mut in_context_order = in_text_order.clone();
        let mut stretches = HashMap::default();
        let mut start = 0;
        for group in in_context_order.chunk_by_mut(|&a, &b| terms[a as usize] == terms[b as usize]) {
            stretches.insert(terms[group[0] as usize], start..start + group.len());
            start += group.len();
            group.sort_by_key(|&at| &terms[at as usize..terms.len().min(at as usize + CONTEXT)]);
        }
        let mut sentence_of_token = Vec::with_capacity(terms.len());
        for (number, sentence) in text.sentences().into_iter().enumerate() {
            sentence_of_token.resize(sentence.end, number as u32);
        }
        Self { text, stretches, in_text_order, in_context_order, sentence_of_token }
    }

    pub fn text(&self) -> &Arc<Text> {
        &self.text
    }

    /// The tokens equal to `term`, in order.
    pub(crate) fn occurrences(&self, term: Term) -> &[u32] {
        self.stretches.get(&term).map_or(&[], |stretch| &self.in_text_order[stretch.clone()])
    }

    /// Where the first one, two, … tokens of `phrase` occur, for as long as they do (at most
    /// [`CONTEXT`]). Each list is in no particular order.
    pub(crate) fn prefix_occurrences(&self, phrase: &[Term]) -> impl Iterator<Item = &[u32]> {
        let terms = self.text.terms();
        let stretch = phrase.first().and_then(|term| self.stretches.get(term));
        let mut found = &self.in_context_order[stretch.cloned().unwrap_or_default()];
        phrase.iter().take(CONTEXT).enumerate().map_while(move |(depth, term)| {
            let next = |&at: &u32| terms.get(at as usize + depth);
            found = &found[found.partition_point(|at| next(at) < Some(term))..];
            found = &found[..found.partition_point(|at| next(at) == Some(term))];
            (!found.is_empty()).then_some(found)
        })
    }

    pub(crate) fn contains(&self, phrase: &[Term]) -> bool {
        self.possible_starts(phrase).iter().take(MAX_COMPARISONS).any(|&at| self.has_at(at, phrase))
    }

    /// The source's tokens that are the longest start of `phrase`; of equals, the earliest.
    pub fn longest_match(&self, phrase: &[Term]) -> Range<usize> {
        let run = |&at: &u32| {
            let source = &self.text.terms()[at as usize..];
            at as usize..at as usize + source.iter().zip(phrase).take_while(|(a, b)| a == b).count()
        };
        let runs =
            self.prefix_occurrences(phrase).last().unwrap_or_default().iter().take(MAX_COMPARISONS).map(run);
        runs.max_by_key(|run| (run.len(), std::cmp::Reverse(run.start))).unwrap_or_default()
    }

    /// Where `phrase` occurs, as far as its first [`CONTEXT`] tokens tell.
    pub(crate) fn possible_starts(&self, phrase: &[Term]) -> &[u32] {
        self.prefix_occurrences(phrase).nth(phrase.len().min(CONTEXT).saturating_sub(1)).unwrap_or_default()
    }

    pub(crate) fn has_at(&self, start: u32, phrase: &[Term]) -> bool {
        self.text.terms()[start as usize..].starts_with(phrase)
    }

    /// The number of the sentence in which a word starts.
    pub(crate) fn sentence_of_word(&self, word: u32) -> u32 {
        self.sentence_of_token[self.text.word_tokens(word as usize).start]
    }

    /// The number of the sentence that holds a token, or `None` past the end.
    pub(crate) fn sentence_of(&self, token: u32) -> Option<u32> {
        self.sentence_of_token.get(token as usize).copied()
    }
}
