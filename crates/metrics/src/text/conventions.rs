//! The choices that decide what a text's tokens are, whatever the metric.

use super::Language;

/// A [`Lexicon`](super::Lexicon) reads all its texts by one set. Only [`Tokenizer::Unicode`](super::Tokenizer) heeds them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Conventions {
    /// Sets Markdown's headings, bare labels, list numbers and addresses aside.
    pub clean: bool,
    /// Chinese, Japanese and Thai have been split with spaces, so their words stay whole.
    pub segmented: bool,
    /// "I" is the capital of "ı".
    pub(super) has_dotless_i: bool,
}

impl Conventions {
    pub fn of(language: Language) -> Self {
        Self { has_dotless_i: language == Language::Turkish, ..Self::default() }
    }
}

/// Whether a script that is written without spaces has one after every word.
pub fn seems_segmented(raw: &str) -> bool {
    const MIN_SPACES: usize = 3;
    // About the letters of a word, so that a space after each phrase, which Thai has, is not enough.
    let word_length = |character| match character {
        '\u{e00}'..='\u{eff}' => Some(7),
        '\u{3040}'..='\u{9fff}' => Some(3),
        _ => None,
    };
    if raw.is_ascii() {
        return false;
    }
    let (mut runs, mut letters, mut expected, mut spaces, mut last_ended) = (0, 0, 0, 0, false);
    for chunk in raw.split(' ') {
        spaces += usize::from(last_ended && chunk.chars().next().and_then(word_length).is_some());
        last_ended = chunk.chars().next_back().and_then(word_length).is_some();
        if let Some(length) = chunk.chars().find_map(word_length) {
            (runs, expected) = (runs + 1, expected + length);
            letters += chunk.chars().filter_map(word_length).count();
        }
    }
    // With a space after every character, both readings agree.
    spaces >= MIN_SPACES && letters > runs && letters <= expected
}
