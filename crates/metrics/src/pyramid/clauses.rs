//! Cuts sentences into clauses, each about one idea long.

use std::ops::Range;

use super::reading::{Kind, Reading};
use crate::text::Language;

/// A stretch this many tokens long is cut even where nothing marks a clause, as in unpunctuated speech.
const LONGEST_CLAUSE: usize = 40;

/// Words that open a clause wherever they stand.
const SUBORDINATORS: &[&str] = &[
    "although", "because", "but", "despite", "though", "unless", "whereas", "while", "whilst", "which",
    "who", "after", "before", "when", "where", "until",
];
/// Words that open one after a comma, or where what follows looks like a clause.
const COORDINATORS: &[&str] = &["and", "or", "so", "yet", "as", "since", "with", "including"];
/// After a coordinator, these show that a verb follows rather than one more item of a list.
const CLAUSE_OPENERS: &[&str] = &[
    "he", "she", "it", "they", "we", "i", "you", "there", "then", "is", "are", "was", "were", "has", "have",
    "had", "will", "would", "can", "could", "may", "must", "should", "did", "does", "do", "said", "says",
    "also", "now", "later",
];

/// The clauses of every sentence, as ranges of tokens.
pub(super) fn split(reading: &Reading) -> Vec<Range<usize>> {
    let mut clauses = Vec::new();
    for sentence in reading.text.sentences() {
        let (mut start, mut content_before) = (sentence.start, 0);
        let mut content_after = sentence.clone().filter(|&token| says_something(reading, token)).count();
        for token in sentence.clone() {
            let stands_alone = |least: usize| {
                content_before >= least
                    && content_after >= least
                    && next_phrase_has(reading, token..sentence.end, least)
            };
            if token - start >= LONGEST_CLAUSE
                || (token > start && least_content_to_cut(reading, token).is_some_and(stands_alone))
            {
                clauses.push(start..token);
                (start, content_before) = (token, 0);
            }
            content_before += usize::from(says_something(reading, token));
            content_after -= usize::from(says_something(reading, token));
        }
        clauses.push(start..sentence.end);
    }
    clauses
}

/// Negations count as content here: "nobody was hurt" can stand alone.
fn says_something(reading: &Reading, token: usize) -> bool {
    reading.kinds[token] != Kind::Function
}

/// Whether a clause can start at `token`, and if so how many content words it needs on each side.
fn least_content_to_cut(reading: &Reading, token: usize) -> Option<usize> {
    let gap = reading.text.gap_before(token);
    let spaced = gap.contains(char::is_whitespace);
    if gap.contains([';', '；', '؛', '—'])
        || (spaced && (gap.contains([':', '–']) || gap.contains(" - ") || gap.contains("--")))
    {
        return Some(2);
    }
    let after_comma = has_comma(gap);
    let is_one_of = |words: &[&str], at: usize| {
        reading.language == Language::English
            && at < reading.terms.len()
            && words.iter().any(|word| word.eq_ignore_ascii_case(reading.written(at..at + 1)))
    };
    let is_past_tense = |at: usize| {
        reading.kinds.get(at) == Some(&Kind::Content) && reading.written(at..at + 1).ends_with("ed")
    };
    let looks_like_verb = |at: usize| is_one_of(CLAUSE_OPENERS, at) || is_past_tense(at);
    if spaced && is_one_of(SUBORDINATORS, token) {
        Some(if after_comma { 2 } else { 3 })
    } else if spaced
        && ((is_one_of(COORDINATORS, token) && looks_like_verb(token + 1))
            || (is_one_of(&["that"], token) && is_past_tense(token + 1)))
    {
        Some(2)
    } else if after_comma && is_one_of(COORDINATORS, token) {
        Some(if (token + 2..token + 4).any(looks_like_verb) { 2 } else { 3 })
    } else if after_comma && !follows_list_item(reading, token) {
        Some(4)
    } else {
        None
    }
}

/// Whether only a word or two stand between the comma before `token` and the comma before that.
fn follows_list_item(reading: &Reading, token: usize) -> bool {
    (token.saturating_sub(2)..token).any(|at| has_comma(reading.text.gap_before(at)))
}

/// A comma between words, not the one in "1,200".
fn has_comma(gap: &str) -> bool {
    gap.contains(['，', '،']) || (gap.contains(',') && gap.contains(char::is_whitespace))
}

/// Whether that many content words come before the next comma, which keeps a list in one piece.
fn next_phrase_has(reading: &Reading, tokens: Range<usize>, least: usize) -> bool {
    let first = tokens.start;
    let phrase =
        tokens.take(LONGEST_CLAUSE).take_while(|&at| at == first || !has_comma(reading.text.gap_before(at)));
    phrase.filter(|&at| says_something(reading, at)).nth(least - 1).is_some()
}
