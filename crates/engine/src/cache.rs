use std::collections::VecDeque;
use std::sync::Arc;

const MAX_ENTRIES: usize = 4;
/// Bytes of text that the entries may hold; the newest stays whatever its size.
const MAX_BYTES: usize = 1_000_000;

/// The few values used last, found by their content.
#[derive(Debug)]
pub(crate) struct Recent<T>(VecDeque<(Arc<T>, usize)>);

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Recent<T> {
    pub fn find(&mut self, is_wanted: impl Fn(&T) -> bool) -> Option<Arc<T>> {
        let position = self.0.iter().position(|(value, _)| is_wanted(value))?;
        let entry = self.0.remove(position)?;
        self.0.push_front(entry.clone());
        Some(entry.0)
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|(value, _)| &**value)
    }

    pub fn retain(&mut self, is_kept: impl Fn(&T) -> bool) {
        self.0.retain(|(value, _)| is_kept(value));
    }

    pub fn keep(&mut self, value: T, bytes: usize) -> Arc<T> {
        let value = Arc::new(value);
        self.0.push_front((value.clone(), bytes));
        let held = |entries: &VecDeque<(Arc<T>, usize)>| entries.iter().map(|entry| entry.1).sum::<usize>();
        while self.0.len() > MAX_ENTRIES || (self.0.len() > 1 && held(&self.0) > MAX_BYTES) {
            self.0.pop_back();
        }
        value
    }
}
