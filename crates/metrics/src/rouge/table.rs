use crate::text::Term;

/// A value for every term, in an array that grows on demand. Users put back the default after each
/// pair, which is cheaper than clearing a whole vocabulary.
#[derive(Debug, Default)]
pub(super) struct TermTable<T>(Vec<T>);

impl<T: Copy + Default> TermTable<T> {
    #[inline]
    pub fn get(&self, term: Term) -> T {
        self.0.get(term.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub fn slot(&mut self, term: Term) -> &mut T {
        if term.index() >= self.0.len() {
            self.grow(term);
        }
        &mut self.0[term.index()]
    }

    #[cold]
    fn grow(&mut self, term: Term) {
        self.0.resize((term.index() + 1).next_power_of_two(), T::default());
    }

    pub fn reset(&mut self, terms: &[Term]) {
        for &term in terms {
            *self.slot(term) = T::default();
        }
    }
}

impl TermTable<u64> {
    /// Sets bit i for the i-th of at most 64 terms.
    pub fn mark_positions(&mut self, block: &[Term]) {
        for (bit, &term) in block.iter().enumerate() {
            *self.slot(term) |= 1 << bit;
        }
    }
}
