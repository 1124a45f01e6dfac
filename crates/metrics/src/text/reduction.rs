//! Stemmers and stop lists.

use std::sync::LazyLock;

use super::porter::{self, Dialect};
use super::{Language, tokenizer};

/// What is done to tokens before they are compared. Stop words are removed first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reduction {
    pub stemmer: Option<Stemmer>,
    pub stop_list: Option<StopList>,
}

impl Reduction {
    pub fn new(language: Language, stem: bool, remove_stopwords: bool) -> Self {
        Self {
            stemmer: stem.then_some(Stemmer::Of(language)),
            stop_list: remove_stopwords.then_some(StopList::Of(language)),
        }
    }

    /// Keeps the stems of content words.
    pub fn content(language: Language) -> Self {
        Self::new(language, true, true)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stemmer {
    /// Porter's as `rouge-score` uses it for English, Snowball's for other languages.
    Of(Language),
    /// ROUGE-1.5.5's: WordNet's irregular forms, then its own version of Porter's.
    Perl,
}

impl Stemmer {
    /// Stems a lower-case token.
    pub fn stem(self, token: &str) -> String {
        match self {
            // Both ROUGE programs leave short tokens alone.
            Self::Of(Language::English) | Self::Perl if token.len() <= 3 => token.to_owned(),
            Self::Of(Language::English) => porter::stem(token, Dialect::Nltk),
            Self::Perl => {
                irregular_base(token).map_or_else(|| porter::stem(token, Dialect::Perl), String::from)
            }
            // No word is this long, and Snowball's time is not always linear.
            Self::Of(language) if token.len() <= 200 => language
                .snowball()
                .map_or(token.into(), |algorithm| frostem::Stemmer::new(algorithm).stem(token).into_owned()),
            Self::Of(_) => token.to_owned(),
        }
    }
}

/// The base of an irregular English form of four letters or more: "children" gives "child".
fn irregular_base(form: &str) -> Option<&'static str> {
    static SORTED_FORMS: LazyLock<Vec<String>> = LazyLock::new(|| {
        // Forms and bases alternate; `build.rs` describes the coding.
        let lines = include_str!(concat!(env!("OUT_DIR"), "/irregular.txt")).lines();
        let decode = |word: &mut String, line: &str| {
            word.truncate(word.len() - usize::from(line.as_bytes()[0] - b'0'));
            word.push_str(&line[1..]);
            Some(word.clone())
        };
        lines.scan(String::new(), decode).collect()
    });
    let entries = SORTED_FORMS.as_chunks::<2>().0;
    let found = entries.binary_search_by_key(&form, |[form, _]| form).ok()?;
    Some(&entries[found][1])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StopList {
    /// NLTK's list for a language.
    Of(Language),
    /// ROUGE-1.5.5's edition of the SMART list.
    Smart,
}

impl StopList {
    pub(super) fn words(self) -> impl Iterator<Item = String> {
        let list = match self {
            Self::Of(language) => language.stop_words(),
            Self::Smart => include_str!("../../data/smart-stop-words.txt"),
        };
        list.lines().map(tokenizer::fold)
    }
}
