//! Harper's Brill tagger, with guesses for the words that it has never seen.

use std::sync::Arc;

use harper_brill::{Tagger as _, UPOS, brill_tagger};
use harper_core::spell::{Dictionary, MutableDictionary};
use sumlens_metrics::analysis::PartOfSpeech::{self, *};
use sumlens_metrics::text::listed;

use crate::cache::Cache;
use crate::reading::{Reading, Word, is_capitalised, is_shouted};

const BEFORE_NOUNS: &str = "a an the their its his our your my every";
const BEFORE_VERBS: &str = "would could should can will must might may they he she we who";
/// As in "the text states", which the tagger reads as one noun phrase.
const REPORTING: &str = "states shows claims talks notes mentions quotes";

pub(crate) struct Tagger {
    dictionary: Arc<MutableDictionary>,
    sentences: Cache<Vec<PartOfSpeech>>,
}

impl Tagger {
    pub fn new() -> Self {
        Self { dictionary: MutableDictionary::curated(), sentences: Cache::new(1 << 19) }
    }

    /// One for each word.
    pub fn tag(&mut self, reading: &Reading) -> Vec<PartOfSpeech> {
        let mut tags = vec![Other; reading.words.len()];
        for sentence in &reading.sentences {
            let words = &reading.words[sentence.words.clone()];
            // The sentence that starts inside the word "end.Then" has one word fewer than its text shows.
            let text = &reading.raw[words[0].bytes.start..sentence.bytes.end];
            let found = self.sentences.get_or(text, || tag(words, text, &self.dictionary));
            tags[sentence.words.clone()].iter_mut().zip(found).for_each(|(tag, found)| *tag = *found);
        }
        tags
    }
}

/// `text` runs from the first of a sentence's words to its end.
fn tag(words: &[Word], text: &str, dictionary: &MutableDictionary) -> Vec<PartOfSpeech> {
    let marks = |gap: &str| {
        gap.chars().filter(char::is_ascii_punctuation).take(2).map(String::from).collect::<Vec<_>>()
    };
    let (mut tokens, mut positions) = (Vec::new(), Vec::new());
    for (index, word) in words.iter().enumerate() {
        if index > 0 {
            tokens.extend(marks(word.gap));
        }
        positions.push(tokens.len());
        // It learned from a treebank, where "they'd" is two tokens.
        match word.plain.rsplit_once('\'') {
            Some((stem, ending)) if ending != "t" => tokens.extend([stem.into(), format!("'{ending}")]),
            _ => tokens.push(word.plain.clone()),
        }
    }
    tokens.extend(marks(&text[words[words.len() - 1].bytes.end - words[0].bytes.start..]));
    let found = brill_tagger().tag_sentence(&tokens);

    let is_shouted = is_shouted(text);
    let mut tags: Vec<PartOfSpeech> = Vec::new();
    for (index, (word, position)) in words.iter().zip(positions).enumerate() {
        let entry = dictionary.get_word_metadata_str(&tokens[position]).unwrap_or_default();
        let before = index.checked_sub(1).filter(|_| word.gap.trim().is_empty());
        let (before, tag_before) = before.map_or(("", Other), |at| (words[at].plain.as_str(), tags[at]));
        let has_capital = is_capitalised(word.typed) && !is_shouted;
        let is_ordinary = entry.is_lowercase();
        let tag = found[position].map(convert).unwrap_or_else(|| guess(word, &entry, tag_before));
        tags.push(match tag {
            _ if word.plain.ends_with("n't") => Auxiliary,
            Noun | Other
                if has_capital
                    && !is_ordinary
                    && (index > 0 || entry.is_proper_noun() || !entry.is_noun()) =>
            {
                Name
            }
            Noun | Name if entry.is_verb() && !has_capital && listed(BEFORE_VERBS, before) => Verb,
            Noun | Name
                if !has_capital
                    && listed(REPORTING, &word.plain)
                    && matches!(tag_before, Noun | Name | Pronoun | Number | Adverb) =>
            {
                Verb
            }
            Name if is_ordinary && !has_capital && entry.is_noun() => Noun,
            Verb if entry.is_noun() && !word.plain.ends_with("ed") && listed(BEFORE_NOUNS, before) => Noun,
            tag => tag,
        });
    }
    tags
}

fn guess(word: &Word, entry: &harper_core::DictWordMetadata, before: PartOfSpeech) -> PartOfSpeech {
    let ends = |endings: &str| endings.split(' ').any(|ending| word.plain.ends_with(ending));
    let is_unknown = !(entry.is_noun() || entry.is_verb() || entry.is_adjective() || entry.is_adverb());
    match before {
        _ if word.plain.starts_with(|c: char| c.is_numeric()) => Number,
        _ if !word.plain.contains(|c: char| c.is_ascii_alphabetic()) => Other,
        _ if ends("ly") && (is_unknown || entry.is_adverb()) => Adverb,
        Determiner | Adjective if ends("ed") => Adjective,
        _ if ends("ed ing") && (is_unknown || entry.is_verb()) => Verb,
        Particle | Pronoun | Adverb if entry.is_verb() => Verb,
        Auxiliary | Adverb if entry.is_adjective() => Adjective,
        _ if ends("ous ful ive able ible less ical") && (is_unknown || entry.is_adjective()) => Adjective,
        _ if is_unknown || entry.is_noun() => Noun,
        _ if entry.is_verb() => Verb,
        _ if entry.is_adjective() => Adjective,
        _ => Adverb,
    }
}

fn convert(tag: UPOS) -> PartOfSpeech {
    match tag {
        UPOS::ADJ => Adjective,
        UPOS::ADP => Preposition,
        UPOS::ADV => Adverb,
        UPOS::AUX => Auxiliary,
        UPOS::CCONJ | UPOS::SCONJ => Conjunction,
        UPOS::DET => Determiner,
        UPOS::NOUN => Noun,
        UPOS::NUM => Number,
        UPOS::PART => Particle,
        UPOS::PRON => Pronoun,
        UPOS::PROPN => Name,
        UPOS::VERB => Verb,
        UPOS::INTJ | UPOS::PUNCT | UPOS::SYM => Other,
    }
}
