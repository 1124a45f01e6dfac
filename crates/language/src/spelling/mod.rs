//! Finds words that neither the dictionary nor the source has, and what was meant.

mod dictionary;
mod distance;
mod source;

use std::sync::LazyLock;

use foldhash::HashSet;
use sumlens_metrics::analysis::Finding;
use sumlens_metrics::text::listed;

use self::dictionary::{Candidate, DICTIONARY};
use self::distance::Shape;
use self::source::{Source, Suggestions};
use crate::cache::Cache;
use crate::reading::{Reading, is_capitalised, is_shouted, plain};

const MAX_SUGGESTIONS: usize = 3;
/// Beyond so many different misspellings a text is hardly English, and the rest get no suggestions.
const MAX_SEARCHES: usize = 300;
/// In the dictionary, but far more often a contraction that lost its apostrophe.
const CONTRACTIONS: &str = "cant wont";

pub(crate) struct Speller {
    sources: Cache<Source>,
    candidates: Cache<Vec<Candidate>>,
}

/// What casts doubt on a word, which decides how good a correction must be to be worth offering.
#[derive(Clone, Copy, PartialEq)]
enum Doubt {
    Unknown,
    /// Unknown, with a capital that may only start the sentence.
    Opening,
    /// Unknown, and written as a name.
    Name,
    /// In lower case, where the dictionary has only a name or an abbreviation.
    Obscure,
}

impl Speller {
    pub fn new() -> Self {
        LazyLock::force(&DICTIONARY);
        Self { sources: Cache::new(1 << 15), candidates: Cache::new(1 << 17) }
    }

    /// Each finding comes with the number of its word.
    pub fn check(&mut self, reading: &Reading, source: &str) -> Vec<(usize, Finding)> {
        let source = self.sources.get_or(source, || Source::new(source));
        let names = names(reading);
        let mut searched = HashSet::default();
        let mut findings = Vec::new();
        for sentence in &reading.sentences {
            let is_shouted = is_shouted(reading.slice(sentence));
            for index in sentence.words.clone().filter(|&index| !is_address(reading, index)) {
                let word = &reading.words[index];
                for (offset, typed) in parts(word.typed) {
                    let plain = plain(typed);
                    let is_name = !is_shouted && is_capitalised(typed) && names.contains(typed);
                    let Some(doubt) = doubt(typed, &plain, is_name, source) else { continue };
                    let (stem, ending) = plain.strip_suffix("'s").map_or((&*plain, ""), |stem| (stem, "'s"));
                    if searched.len() < MAX_SEARCHES {
                        searched.insert(stem.to_owned());
                    }
                    let shape = Shape::new(stem).filter(|_| searched.contains(stem));
                    let found = shape.map_or_else(Suggestions::default, |shape| {
                        let others =
                            || self.candidates.get_or(stem, || DICTIONARY.candidates(stem, &shape)).clone();
                        source.suggest(stem, &shape, others)
                    });
                    if doubt.is_upheld(stem, &found) {
                        let start = word.bytes.start + offset;
                        let (message, suggestions) = advice(typed, ending, &found, source);
                        findings.push((
                            index,
                            Finding::new(reading.place(start..start + typed.len()), message, suggestions),
                        ));
                    }
                }
            }
        }
        findings
    }
}

fn doubt(typed: &str, plain: &str, is_name: bool, source: &Source) -> Option<Doubt> {
    let stem = plain.strip_suffix("'s").unwrap_or(plain);
    let is_english = stem.bytes().all(|c| c.is_ascii_lowercase() || c == b'\'');
    if stem.len() < 2 || !is_english || source.has(plain) || source.has(stem) {
        None
    } else if listed(CONTRACTIONS, plain) && !is_name {
        Some(Doubt::Unknown)
    } else if DICTIONARY.has(plain) || DICTIONARY.has(stem) {
        (!is_capitalised(typed) && DICTIONARY.is_obscure(stem)).then_some(Doubt::Obscure)
    } else if is_name {
        Some(Doubt::Name)
    } else {
        Some(if is_capitalised(typed) && typed.contains(char::is_lowercase) {
            Doubt::Opening
        } else {
            Doubt::Unknown
        })
    }
}

impl Doubt {
    fn is_upheld(self, word: &str, found: &Suggestions) -> bool {
        let Some(best) = found.words.first() else { return self == Self::Unknown };
        let is_near = best.slips <= (25 * word.len() as u32).min(180);
        match self {
            Self::Unknown => true,
            Self::Opening => is_near && (found.is_sourced || best.cost() <= 160),
            // "Tim" is not a try at "time", nor "Thea" at "the".
            Self::Name => is_near && found.is_sourced && (is_capitalised(&best.word) || word.len() > 4),
            // A name that only lacks its capital is a matter for the grammar check.
            Self::Obscure => {
                !best.word.eq_ignore_ascii_case(word) && (found.is_sourced || best.cost() <= 110)
            }
        }
    }
}

fn advice(typed: &str, ending: &str, found: &Suggestions, source: &Source) -> (&'static str, Vec<String>) {
    let dress = |candidate: &Candidate| {
        let mut word = format!("{}{ending}", candidate.word);
        if is_shouted(typed) {
            word.make_ascii_uppercase();
        } else if let Some(first) = word.get_mut(..1).filter(|_| is_capitalised(typed)) {
            first.make_ascii_uppercase();
        }
        if typed.contains('’') { word.replace('\'', "’") } else { word }
    };
    let mut suggestions: Vec<String> = Vec::new();
    let mut fitting: Vec<_> =
        found.words.iter().filter(|it| ending.is_empty() || !it.word.contains('\'')).collect();
    // Among those offered, the source's word goes first, unless it is a very common one or only a mark is missing.
    let is_sources = |it: &&Candidate| it.rarity > 0 && source.has(&plain(&it.word));
    let sourced = fitting.iter().take(MAX_SUGGESTIONS).position(is_sources);
    if let Some(at) = sourced.filter(|_| !found.is_sourced && fitting[0].slips > 0) {
        fitting[..=at].rotate_right(1);
    }
    for word in fitting.into_iter().map(dress).filter(|word| !word.eq_ignore_ascii_case(typed)) {
        if suggestions.len() < MAX_SUGGESTIONS && !suggestions.contains(&word) {
            suggestions.push(word);
        }
    }
    let message = match suggestions.first() {
        Some(best) if best.replace('\'', "").eq_ignore_ascii_case(typed) => "This word needs an apostrophe.",
        Some(best) if best.contains(' ') => "This may be two words.",
        _ => "Check the spelling of this word.",
    };
    (message, suggestions)
}

/// The words that have a capital in mid-sentence somewhere.
fn names<'a>(reading: &Reading<'a>) -> HashSet<&'a str> {
    let sentences = reading.sentences.iter().filter(|sentence| !is_shouted(reading.slice(sentence)));
    let later = sentences
        .flat_map(|sentence| &reading.words[sentence.words.clone()][usize::from(!sentence.continues)..]);
    later.map(|word| word.typed).filter(|typed| is_capitalised(typed)).collect()
}

/// Whether a word is part of a web or mail address.
fn is_address(reading: &Reading, index: usize) -> bool {
    let word = &reading.words[index];
    let is_joined = |gap: &str| gap.contains('@') || gap.contains("://");
    let is_host = word.plain.starts_with("www.")
        || [".com", ".org", ".net", ".edu"].iter().any(|end| word.plain.ends_with(end));
    is_host || is_joined(word.gap) || reading.words.get(index + 1).is_some_and(|next| is_joined(next.gap))
}

/// "End.Then" counts as one word, but is spelled as two. Each part comes with its offset.
fn parts(word: &str) -> impl Iterator<Item = (usize, &str)> {
    // But "e.g" and "Ph.D" are whole.
    let is_abbreviation = word.contains('.') && word.split('.').all(|part| part.len() <= 2);
    word.split(move |c| !is_abbreviation && matches!(c, '.' | ':' | '_')).scan(0, |offset, part| {
        let start = *offset;
        *offset += part.len() + 1;
        Some((start, part))
    })
}
