//! Keeps a long text once, however many rows repeat it.

use std::sync::Arc;

use crate::Cell;
use crate::stored::LONG_TEXT;

#[derive(Default)]
pub(super) struct Pool(foldhash::HashSet<Arc<str>>);

impl Pool {
    pub fn share(&mut self, text: &str) -> Arc<str> {
        if text.len() < LONG_TEXT {
            return text.into();
        }
        self.0.get(text).cloned().unwrap_or_else(|| {
            let text = Arc::<str>::from(text);
            self.0.insert(text.clone());
            text
        })
    }

    pub fn cell(&mut self, text: &str) -> Cell {
        if text.is_empty() { Cell::Empty } else { Cell::Text(self.share(text)) }
    }
}
