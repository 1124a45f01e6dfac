//! Finds negations, and the words that they deny.

use super::english::{self, Class};
use super::reading::Kind;
use super::words::Words;
use crate::text::{Language, listed};

/// A negation reaches past these: "not *considered* safe".
const TRANSPARENT: &str = "able always appear appears believed considered even ever get going longer manage \
    managed one seem seems thought true yet";

pub(super) fn negates(words: &Words, at: usize) -> bool {
    let (word, next) = (words.get(at), words.get(at + 1));
    let negations = match words.language {
        Language::English => {
            return match word {
                "t" => words.is_clitic(at),
                "not" => !matches!(next, "only" | "just"),
                // "World No 1"
                "no" => !next.starts_with(char::is_numeric),
                "fail" | "fails" | "failed" | "unable" => next == "to",
                "never" | "neither" | "nor" | "none" | "nobody" | "nothing" | "cannot" | "without" => true,
                _ => false,
            };
        }
        Language::Dutch => "niet geen nooit niemand niets",
        Language::French => "pas jamais aucun aucune rien",
        Language::German => "nicht kein keine keinen keinem keiner nie niemals niemand nichts",
        Language::Italian => "non mai nessuno nessuna niente",
        Language::Portuguese => "não nunca nenhum nenhuma ninguém",
        Language::Russian => "не нет ни никогда",
        Language::Spanish => "no nunca jamás ningún ninguna nadie tampoco",
        _ => return false,
    };
    listed(negations, word)
}

/// For each token, whether a negation bears on it. It bears on one word: a wider reach overturned more
/// true matches than false ones.
pub(super) fn denied(words: &Words, kinds: &[Kind]) -> Vec<bool> {
    /// Tokens searched on each side.
    const NEARBY: usize = 6;
    let mut denied = vec![false; kinds.len()];
    let is_content = |&at: &usize| kinds[at].is_content();
    for sentence in words.text.sentences() {
        for negation in sentence.clone().filter(|&at| kinds[at] == Kind::Negation) {
            let goes_on = |&at: &usize| {
                !words.gap_before(at).contains([',', ';', ':']) && !matches!(words.get(at), "and" | "but")
            };
            let after = (negation + 1..sentence.end).take(NEARBY).take_while(goes_on).filter(is_content);
            let after = after.clone().find(|&at| !is_transparent(words, at)).or_else(|| after.clone().next());
            // These put the verb first: "ne circule pas", "fährt nicht".
            let follows_verb =
                matches!(words.language, Language::Dutch | Language::French | Language::German);
            let looks_back = follows_verb || after.is_none();
            let before =
                (sentence.start..negation).rev().take(NEARBY).find(is_content).filter(|_| looks_back);
            after.into_iter().chain(before).for_each(|at| denied[at] = true);
        }
    }
    denied
}

fn is_transparent(words: &Words, at: usize) -> bool {
    let word = words.get(at);
    words.language == Language::English
        && (english::class(word) == Class::Adverb || listed(TRANSPARENT, word))
}
