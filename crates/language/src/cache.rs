use std::mem;

use foldhash::HashMap;

/// What an entry costs beyond its key, so that many short keys fill the cache too.
const OVERHEAD: usize = 32;

/// Values by text, in two generations: when the young one is full, what was not used during it is dropped.
pub(crate) struct Cache<V> {
    young: HashMap<Box<str>, V>,
    old: HashMap<Box<str>, V>,
    bytes: usize,
    most_bytes: usize,
}

impl<V> Cache<V> {
    /// A generation holds about `most_bytes` of keys.
    pub fn new(most_bytes: usize) -> Self {
        Self { young: HashMap::default(), old: HashMap::default(), bytes: 0, most_bytes }
    }

    pub fn get_or(&mut self, key: &str, make: impl FnOnce() -> V) -> &mut V {
        if !self.young.contains_key(key) {
            let value = self.old.remove(key).unwrap_or_else(make);
            if self.bytes >= self.most_bytes {
                self.old = mem::take(&mut self.young);
                self.bytes = 0;
            }
            self.bytes += key.len() + OVERHEAD;
            self.young.insert(key.into(), value);
        }
        self.young.get_mut(key).expect("it was just put there")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_what_is_used_and_forgets_the_rest() {
        let mut cache = Cache::new(200);
        for round in 0..1000 {
            assert_eq!(*cache.get_or("used", || round), 0);
            cache.get_or(&round.to_string(), || round);
        }
        assert!(cache.young.len() + cache.old.len() < 20);
    }
}
