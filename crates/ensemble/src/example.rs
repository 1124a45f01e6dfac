//! A summary, and its words after the paper's preprocessing (section 4.1).

use std::sync::Arc;

use sumlens_metrics::analysis::{Analysis, PartOfSpeech, Question, Referent, Tagged};
use sumlens_metrics::text::{Lexicon, Term, Text, Tokenizer};

use crate::Config;

/// A longer first mention is cut to its last words, so that pronouns cannot multiply a text.
const MAX_MENTION_LENGTH: usize = 8;

/// All that must be asked of the language layer about a summary, whatever the [`Config`].
pub fn question(text: Arc<str>, source: Arc<str>) -> Question {
    let mut question = Question::default();
    question.text = text;
    question.spelling = Some(source.clone());
    question.synonyms = Some(source);
    (question.tags, question.pronouns, question.lesk) = (true, true, true);
    question
}

/// A summary to learn from or to grade.
#[derive(Clone, Debug, PartialEq)]
pub struct Example {
    text: Arc<str>,
    analysis: Analysis,
}

pub(crate) struct Preprocessed<'a> {
    pub words: Vec<Word<'a>>,
    pub sentences: usize,
    pub misspellings: usize,
}

/// A run of letters and digits.
#[derive(Clone, Copy)]
pub(crate) struct Word<'a> {
    pub term: Term,
    /// "Don't" has one tag, on its first part.
    pub tag: Option<PartOfSpeech>,
    /// The words of the source that it also counts as.
    pub related: &'a [(String, f64)],
}

impl Example {
    /// `analysis` answers [`question`] for `text`.
    pub fn new(text: Arc<str>, analysis: &Analysis) -> Self {
        Self { text, analysis: analysis.clone() }
    }

    pub(crate) fn preprocessed(&self, config: &Config, lexicon: &mut Lexicon) -> Preprocessed<'_> {
        let Analysis { spelling, tags, synonyms, .. } = &self.analysis;
        let mut text = Text::new(self.text.clone(), Tokenizer::Unicode, lexicon);
        let sentences = text.sentences().len();
        if config.spelling {
            text = text.reworded(&self.analysis.corrections().collect::<Vec<_>>(), lexicon);
        }
        let mut words: Vec<_> =
            text.terms().iter().map(|&term| Word { term, tag: None, related: &[] }).collect();
        for &Tagged(place, tag) in tags {
            if let Some(first) = text.tokens_at(place).next() {
                words[first].tag = Some(tag);
            }
        }
        for synonym in synonyms.iter().filter(|_| config.lesk) {
            // A misspelling's synonyms are those of its correction.
            let is_misspelled = spelling.binary_search_by_key(&synonym.place, |it| it.place).is_ok();
            if let Some(first) = text.tokens_at(synonym.place).next()
                && (config.spelling || !is_misspelled)
            {
                words[first].related = &synonym.words;
            }
        }
        if config.pronouns {
            words = self.with_first_mentions(&text, &words);
        }
        Preprocessed { words, sentences, misspellings: spelling.len() }
    }

    /// A mention is copied with its corrections, tags and synonyms.
    fn with_first_mentions<'a>(&self, text: &Text, words: &[Word<'a>]) -> Vec<Word<'a>> {
        let (mut resolved, mut copied) = (Vec::with_capacity(words.len()), 0);
        for pronoun in &self.analysis.pronouns {
            let Referent::Known(first, _) = pronoun.referent else { continue };
            let (tokens, mention) = (text.tokens_at(pronoun.place), &words[text.tokens_at(first)]);
            if tokens.start >= copied && !tokens.is_empty() && !mention.is_empty() {
                resolved.extend(&words[copied..tokens.start]);
                resolved.extend(&mention[mention.len().saturating_sub(MAX_MENTION_LENGTH)..]);
                copied = tokens.end;
            }
        }
        resolved.extend(&words[copied..]);
        resolved
    }
}
