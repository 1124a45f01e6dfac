//! Gives every distinct token a small number, and remembers its stem.

use foldhash::HashMap;
use rustc_hash::FxHashMap;

use super::{Conventions, Reduction};

/// A normalised token's number in a [`Lexicon`]. Numbers depend on what was read before, so no
/// result may depend on their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

impl Term {
    const UNKNOWN: Self = Self(u32::MAX);
    const STOP_WORD: Self = Self(u32::MAX - 1);

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// The longest spelling, in bytes, that is looked up as a pair of integers instead of as a string.
pub(super) const PACKED_BYTES: usize = 16;

/// The tokens seen so far. It only grows: replace it, and the texts it read, to free memory.
#[derive(Debug, Default)]
pub struct Lexicon {
    conventions: Conventions,
    spellings: String,
    spelling_ends: Vec<usize>,
    /// Hashed without wide multiplication, which WebAssembly lacks.
    packed: FxHashMap<(u64, u64), Term>,
    long: HashMap<Box<str>, Term>,
    /// For each reduction used so far, what each term becomes.
    reductions: Vec<(Reduction, Vec<Term>)>,
}

impl Lexicon {
    pub fn new(conventions: Conventions) -> Self {
        Self { conventions, ..Self::default() }
    }

    pub fn conventions(&self) -> Conventions {
        self.conventions
    }

    pub fn spelling(&self, term: Term) -> &str {
        let start = term.index().checked_sub(1).map_or(0, |before| self.spelling_ends[before]);
        &self.spellings[start..self.spelling_ends[term.index()]]
    }

    /// What each of `terms` becomes; `None` for a stop word.
    pub fn reduce_each(&mut self, terms: &[Term], reduction: Reduction) -> Vec<Option<Term>> {
        terms.iter().copied().map(self.reducer(reduction)).collect()
    }

    /// Roughly the memory held, in bytes.
    pub fn footprint(&self) -> usize {
        2 * self.spellings.len() + 64 * self.spelling_ends.len()
    }

    pub(crate) fn intern(&mut self, spelling: &str) -> Term {
        if spelling.len() <= PACKED_BYTES {
            let mut bytes = [0; PACKED_BYTES];
            bytes[..spelling.len()].copy_from_slice(spelling.as_bytes());
            return self.intern_packed(u128::from_le_bytes(bytes));
        }
        if let Some(&term) = self.long.get(spelling) {
            return term;
        }
        let term = self.push(spelling);
        self.long.insert(spelling.into(), term);
        term
    }

    /// Interns a spelling given as little-endian bytes, padded with zeros.
    #[inline(always)]
    pub(super) fn intern_packed(&mut self, bytes: u128) -> Term {
        let key = (bytes as u64, (bytes >> 64) as u64);
        match self.packed.get(&key) {
            Some(&term) => term,
            None => self.insert_packed(key, bytes.to_le_bytes()),
        }
    }

    #[cold]
    fn insert_packed(&mut self, key: (u64, u64), bytes: [u8; PACKED_BYTES]) -> Term {
        let term = self.push(String::from_utf8_lossy(&bytes).trim_end_matches('\0'));
        self.packed.insert(key, term);
        term
    }

    fn push(&mut self, spelling: &str) -> Term {
        self.spellings.push_str(spelling);
        self.spelling_ends.push(self.spellings.len());
        Term(self.spelling_ends.len() as u32 - 1)
    }

    /// Returns a function from a term to its stem, or to `None` for a stop word.
    pub(crate) fn reducer(&mut self, reduction: Reduction) -> impl FnMut(Term) -> Option<Term> {
        let table = self.reduction_table(reduction);
        move |term| {
            let reduced = match self.reductions[table].1.get(term.index()) {
                Some(&known) if known != Term::UNKNOWN => known,
                _ => self.learn_stem(table, term),
            };
            (reduced != Term::STOP_WORD).then_some(reduced)
        }
    }

    fn reduction_table(&mut self, reduction: Reduction) -> usize {
        if let Some(table) = self.reductions.iter().position(|(known, _)| *known == reduction) {
            return table;
        }
        let table = self.reductions.len();
        self.reductions.push((reduction, Vec::new()));
        for word in reduction.stop_list.iter().flat_map(|list| list.words()) {
            let term = self.intern(&word);
            self.record(table, term, Term::STOP_WORD);
        }
        table
    }

    #[cold]
    fn learn_stem(&mut self, table: usize, term: Term) -> Term {
        let stem = match self.reductions[table].0.stemmer {
            Some(stemmer) => self.intern(&stemmer.stem(self.spelling(term))),
            None => term,
        };
        self.record(table, term, stem);
        stem
    }

    fn record(&mut self, table: usize, term: Term, reduced: Term) {
        let known = &mut self.reductions[table].1;
        known.resize(self.spelling_ends.len(), Term::UNKNOWN);
        known[term.index()] = reduced;
    }
}
