//! Keeps the work in the browser's storage, and never overwrites what it has not read.

use gloo::utils::window;
use sumlens_formats::{Document, saved};
use web_sys::Storage;

const KEY: &str = "sumlens.autosave";

/// The document, and the earlier work.
pub type Work = (Document, Vec<Document>);

/// Why work is not being saved.
#[derive(Clone, PartialEq)]
pub enum SaveError {
    Unavailable,
    Full,
    Unreadable(saved::Error),
}

#[derive(Default)]
pub struct Store {
    /// What this tab last read or wrote. Anything else in storage is another tab's.
    known: Option<String>,
    /// The work as this tab opened or last saved it.
    saved: Option<Work>,
}

fn storage() -> Result<Storage, SaveError> {
    window().local_storage().ok().flatten().ok_or(SaveError::Unavailable)
}

/// What is stored, as it is.
pub fn stored() -> Result<Option<String>, SaveError> {
    storage()?.get_item(KEY).map_err(|_| SaveError::Unavailable)
}

impl Store {
    /// The saved work, or else `first`.
    pub fn open(&mut self, first: &Document) -> (Work, Option<SaveError>) {
        let unseen = self.read_unseen();
        let error = unseen.as_ref().err().cloned();
        let work = unseen.ok().flatten().unwrap_or_else(|| (first.clone(), Vec::new()));
        self.saved = Some(work.clone());
        (work, error)
    }

    /// Lets the next save replace what is stored, though it could not be read.
    pub fn discard_stored(&mut self) {
        *self = Self { known: stored().ok().flatten(), saved: None };
    }

    pub fn has_saved(&self, document: &Document, earlier: &[Document]) -> bool {
        self.saved.as_ref().is_some_and(|saved| saved.0 == *document && saved.1 == earlier)
    }

    /// What storage holds, if this tab has not seen it yet.
    fn read_unseen(&mut self) -> Result<Option<Work>, SaveError> {
        let Some(json) = stored()?.filter(|json| Some(json) != self.known.as_ref()) else {
            return Ok(None);
        };
        let work = saved::read_with_earlier(&json).map_err(SaveError::Unreadable)?;
        self.known = Some(json);
        Ok(Some(work))
    }

    /// Returns the other tab's work that it had to move aside, if any.
    pub fn save(&mut self, document: &Document, earlier: &[Document]) -> Result<Vec<Document>, SaveError> {
        // A failed save is tried again, even if the work goes back to what was saved.
        self.saved = None;
        let theirs = self
            .read_unseen()?
            .map(|(document, earlier)| [vec![document], earlier].concat())
            .unwrap_or_default();
        let unknown = theirs.iter().filter(|&other| other != document && !earlier.contains(other));
        let json = saved::write_with_earlier(document, &Vec::from_iter(unknown.chain(earlier).cloned()));
        if storage()?.set_item(KEY, &json).is_err() {
            // Whatever is stored must be read again before a later save replaces it.
            self.known.take_if(|_| !theirs.is_empty());
            return Err(SaveError::Full);
        }
        (self.known, self.saved) = (Some(json), Some((document.clone(), earlier.to_vec())));
        Ok(theirs)
    }
}
