use std::borrow::Borrow;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

/// A model's latest outputs: at least `kept_bytes` of them, and at most twice as many.
pub(super) struct Cache<Input, Output> {
    kept_bytes: usize,
    generations: Mutex<Generations<Input, Output>>,
}

/// Each output comes with its size in bytes.
struct Generations<Input, Output> {
    newer: HashMap<Input, (Output, usize)>,
    newer_bytes: usize,
    older: HashMap<Input, (Output, usize)>,
}

impl<Input: Hash + Eq, Output: Clone> Cache<Input, Output> {
    pub fn new(kept_bytes: usize) -> Self {
        let generations =
            Generations { newer: HashMap::default(), newer_bytes: 0, older: HashMap::default() };
        Self { kept_bytes, generations: generations.into() }
    }

    pub fn get<Key: Hash + Eq + ?Sized>(&self, input: &Key) -> Option<Output>
    where
        Input: Borrow<Key>,
    {
        let mut generations = self.lock();
        if let Some((known, _)) = generations.newer.get(input) {
            return Some(known.clone());
        }
        let (input, (output, bytes)) = generations.older.remove_entry(input)?;
        drop(generations);
        self.insert(input, output.clone(), bytes);
        Some(output)
    }

    pub fn insert(&self, input: Input, output: Output, bytes: usize) {
        let generations = &mut *self.lock();
        if generations.newer_bytes > self.kept_bytes {
            (generations.older, generations.newer_bytes) = (std::mem::take(&mut generations.newer), 0);
        }
        generations.newer_bytes += bytes;
        generations.newer.insert(input, (output, bytes));
    }

    fn lock(&self) -> MutexGuard<'_, Generations<Input, Output>> {
        self.generations.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
