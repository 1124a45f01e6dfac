//! Which language a text is in, by its stop words.

use sumlens_engine::metrics::text::{Language, Lexicon, Reduction, Text};
use sumlens_estimate::is_english;

const TOKENS_READ: usize = 300;
/// Prose in any of the languages has a stop word among so many tokens.
const TOKENS_PER_STOP_WORD: usize = 10;

pub(crate) fn detect(text: &Text, lexicon: &mut Lexicon) -> Language {
    let terms = &text.terms()[..text.terms().len().min(TOKENS_READ)];
    let mut stop_words = |language: Language| {
        let kept = lexicon.reduce_each(terms, Reduction::new(language, false, true));
        kept.iter().filter(|it| it.is_none()).count()
    };
    let (english, seems_english) = (stop_words(Language::English), is_english(text));
    if seems_english && 5 * english >= terms.len() {
        return Language::English;
    }
    let counts = Language::ALL.iter().rev().map(|&language| (stop_words(language), language));
    match counts.max_by_key(|it| it.0) {
        Some((count, _)) if seems_english && count < 2 * english + 3 => Language::English,
        Some((count, language)) if count * TOKENS_PER_STOP_WORD >= terms.len() => language,
        _ => Language::Other,
    }
}
