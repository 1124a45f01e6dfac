//! A text as the sentences and words that the scores count.

use std::ops::Range;

use sumlens_metrics::text::{Lexicon, Place, Text, Tokenizer, Utf16Map};

/// A longer sentence is read in pieces, which bounds the work for one keystroke.
const MAX_WORDS: usize = 80;

pub(crate) struct Reading<'a> {
    pub raw: &'a str,
    pub words: Vec<Word<'a>>,
    pub sentences: Vec<Sentence>,
    utf16: Utf16Map,
}

pub(crate) struct Word<'a> {
    pub typed: &'a str,
    /// In lower case, with straight apostrophes.
    pub plain: String,
    /// What lies between it and the word before.
    pub gap: &'a str,
    pub bytes: Range<usize>,
    pub place: Place,
}

pub(crate) struct Sentence {
    pub bytes: Range<usize>,
    pub words: Range<usize>,
    /// Whether it is a later piece of a long sentence.
    pub continues: bool,
}

impl<'a> Reading<'a> {
    pub fn new(raw: &'a str) -> Self {
        let text = Text::new(raw, Tokenizer::Unicode, &mut Lexicon::default());
        let utf16 = Utf16Map::new(raw);
        let mut end = 0;
        let words: Vec<Word> = (text.word_spans())
            .map(|span| {
                let (bytes, typed) = (span.range(), &raw[span.range()]);
                let gap = &raw[std::mem::replace(&mut end, bytes.end).min(bytes.start)..bytes.start];
                Word { typed, plain: plain(&text.letters(span)), gap, bytes, place: utf16.place(span) }
            })
            .collect();

        let mut sentences = Vec::new();
        let mut first = 0;
        for whole in text.sentence_spans().into_iter().map(|span| span.range()) {
            let after = first + words[first..].partition_point(|word| word.bytes.start < whole.end);
            for from in (first..after).step_by(MAX_WORDS) {
                let to = after.min(from + MAX_WORDS);
                let start = words[from].bytes.start.min(if from == first { whole.start } else { usize::MAX });
                let end = words[to - 1].bytes.end.max(if to == after { whole.end } else { 0 });
                sentences.push(Sentence { bytes: start..end, words: from..to, continues: from > first });
            }
            first = after;
        }
        Self { raw, words, sentences, utf16 }
    }

    pub fn place(&self, bytes: Range<usize>) -> Place {
        Place(self.utf16.unit(bytes.start), self.utf16.unit(bytes.end))
    }

    pub fn slice(&self, sentence: &Sentence) -> &'a str {
        &self.raw[sentence.bytes.clone()]
    }
}

pub(crate) fn plain(typed: &str) -> String {
    typed.to_lowercase().replace(['’', '‘'], "'")
}

pub(crate) fn is_capitalised(typed: &str) -> bool {
    typed.starts_with(char::is_uppercase)
}

/// Whether it is all in capitals, which then mark no names.
pub(crate) fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase)
}
