//! Whether a hyphen at a line's end is the writer's, as in "family-run", or the typesetter's.

use foldhash::HashSet;
use hypher::Lang;

const HYPHENS: [char; 3] = ['-', '‐', '\u{ad}'];
/// These keep their hyphen: "well-known".
const PREFIXES: [&str; 7] = ["well", "self", "half", "non", "long", "high", "twenty"];
/// These are no words, so a hyphen before them is the typesetter's.
const SUFFIXES: [&str; 12] =
    ["ing", "ed", "er", "ers", "ly", "tion", "tions", "sion", "ment", "ments", "ness", "ity"];
/// The pattern library takes no longer words.
const MAX_WORD_BYTES: usize = 39;
/// A word processor that breaks this many words, each between syllables and one for sure, was told to hyphenate.
const MANY_BREAKS: usize = 4;

pub(super) struct Hyphens {
    /// The text's own, in lower case.
    words: HashSet<String>,
    is_english: bool,
    is_hyphenated: bool,
}

/// The two parts of a word that is broken between these lines, if one is.
pub(super) fn halves<'a>(line: &'a str, next: &'a str) -> Option<(&'a str, &'a str)> {
    let start = line.strip_suffix(HYPHENS).filter(|it| it.ends_with(char::is_alphanumeric))?;
    start.rsplit(is_gap).next().zip(next.split(is_gap).next())
}

fn is_gap(character: char) -> bool {
    !character.is_alphanumeric() && character != '-'
}

impl Hyphens {
    /// `may_hyphenate` is false for a text from a program that seldom does.
    pub fn of(text: &str, may_hyphenate: bool) -> Self {
        let all = || text.split(is_gap).filter(|word| !word.is_empty());
        let english = all().filter(|word| ["the", "and", "of", "to", "with", "that"].contains(word)).count();
        let words = all().map(str::to_lowercase).collect();
        let mut hyphens = Self { words, is_english: 25 * english >= all().count(), is_hyphenated: true };
        // A browser that hyphenates draws U+2010, which nobody types.
        if !may_hyphenate && !text.contains("‐\n") {
            let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
            let breaks: Vec<_> = lines.windows(2).filter_map(|pair| halves(pair[0], pair[1])).collect();
            let syllabic = breaks.iter().filter(|(start, end)| !hyphens.is_writers(start, end)).count();
            let is_sure = breaks.iter().any(|(start, end)| hyphens.is_one_word(start, end));
            hyphens.is_hyphenated = is_sure && syllabic >= MANY_BREAKS && 4 * syllabic >= 3 * breaks.len();
        }
        hyphens
    }

    fn is_one_word(&self, start: &str, end: &str) -> bool {
        SUFFIXES.contains(&end) || self.words.contains(&[start, end].concat().to_lowercase())
    }

    /// The text's own spelling elsewhere decides, if it has one.
    pub fn is_writers(&self, start: &str, end: &str) -> bool {
        !self.is_one_word(start, end)
            && (!self.is_hyphenated
                || self.words.contains(&format!("{start}-{end}").to_lowercase())
                || start.contains('-')
                || end.contains('-')
                || !end.starts_with(char::is_lowercase) && start.contains(char::is_lowercase)
                || start.ends_with(char::is_numeric)
                || PREFIXES.contains(&&*start.to_lowercase())
                || self.is_english && splits_syllable(start, end))
    }
}

/// By TeX's American patterns. British ones differ, mostly beside short parts, so those are not judged.
fn splits_syllable(start: &str, end: &str) -> bool {
    let word = [start, end].concat();
    let ends = |length: &mut usize, syllable: &str| {
        *length += syllable.len();
        Some(*length)
    };
    start.len() >= 3
        && end.len() >= 3
        && word.len() <= MAX_WORD_BYTES
        && word.bytes().all(|byte| byte.is_ascii_alphabetic())
        && hypher::hyphenate(&word, Lang::English)
            .scan(0, ends)
            .all(|length| length.abs_diff(start.len()) > 1)
}
