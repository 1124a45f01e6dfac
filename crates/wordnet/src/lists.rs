/// Many short lists in two allocations.
#[derive(Default)]
pub(crate) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts items into `count` lists by their owners, which must be below `count`, keeping their order.
    pub fn new(count: usize, owned: &[(u32, T)]) -> Self {
        let mut starts = vec![0; count + 1];
        for (owner, _) in owned {
            starts[*owner as usize + 1] += 1;
        }
        for list in 0..count {
            starts[list + 1] += starts[list];
        }
        let mut next = starts.clone();
        let mut items = vec![T::default(); owned.len()];
        for &(owner, item) in owned {
            items[next[owner as usize] as usize] = item;
            next[owner as usize] += 1;
        }
        Self { starts, items }
    }

    pub fn of(&self, owner: u32) -> &[T] {
        &self.items[self.starts[owner as usize] as usize..self.starts[owner as usize + 1] as usize]
    }
}
