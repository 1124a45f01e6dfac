//! What was read from a file.

use serde::{Deserialize, Serialize};

const PAGES_NAMED: usize = 12;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Imported {
    pub text: String,
    /// A PDF holds drawn letters, from which words and paragraphs are inferred.
    pub is_inferred: bool,
    /// From 1: those that are pictures, or in fonts whose letters are unknown.
    pub unread_pages: Vec<usize>,
}

impl From<String> for Imported {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Imported {
    /// What the user should know about the file of this name, in sentences.
    pub fn note(&self, name: &str) -> Option<String> {
        const ADVICE: &str = "The words of a PDF are inferred from its layout, so look them over.";
        let named: Vec<_> = self.unread_pages.iter().take(PAGES_NAMED).map(usize::to_string).collect();
        let pages = match (&named[..], self.unread_pages.len() - named.len()) {
            ([], _) => return self.is_inferred.then(|| ADVICE.into()),
            ([page], _) => format!("Page {page}"),
            ([first @ .., last], 0) => format!("Pages {} and {last}", first.join(", ")),
            (_, more) => format!("Pages {} and {more} more", named.join(", ")),
        };
        Some(format!(
            "{pages} of “{name}” could not be read: a picture or an unknown font is all there is. Look the rest over."
        ))
    }
}
