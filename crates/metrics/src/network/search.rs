//! The path through a network that is nearest to a list of words, by dynamic programming.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort;

use crate::text::Term;

pub(super) type Word<'a> = &'a [Term];

/// Node 0 is the start and the last node the end. Edges run from lower to higher nodes.
pub(super) struct Graph {
    /// The source word of each node between the start and the end.
    pub words: Vec<u32>,
    /// In order of `to`.
    pub edges: Vec<Edge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[non_exhaustive]
pub struct Edge {
    pub from: usize,
    pub to: usize,
    /// How many people have these two words side by side.
    pub people: usize,
}

/// A node of the path, a word of the candidate, or the two facing each other.
pub(super) type Pairing = (Option<usize>, Option<usize>);

/// The best way found to a node with so many of the candidate's words used.
#[derive(Clone, Copy)]
struct Cell {
    errors: u16,
    length: u16,
    /// The sum of ln(people) over the edges. Only paths of one length are compared by it.
    support: f32,
    /// Words of the path that face the same word.
    agreeing: u16,
    /// The node before, or this one after an insertion.
    from: u16,
    took_word: bool,
}

impl Cell {
    /// With equal errors a longer path scores higher, and with equal length a better supported one.
    /// Pairing like with like changes no score, but shows the errors as a person would.
    fn beats(self, other: Self) -> bool {
        (other.errors, self.length, self.support, self.agreeing)
            > (self.errors, other.length, other.support, other.agreeing)
    }
}

impl Graph {
    /// Each compression lists source words in rising order.
    pub fn new<'a>(compressions: impl Iterator<Item = &'a [u32]> + Clone) -> Self {
        let mut words: Vec<u32> = compressions.clone().flatten().copied().collect();
        sort(&mut words);
        words.dedup();
        let mut people = BTreeMap::new();
        for compression in compressions {
            let nodes = compression.iter().map(|word| words.partition_point(|other| other <= word));
            let mut from = 0;
            for to in nodes.chain([words.len() + 1]) {
                *people.entry((to, from)).or_default() += 1;
                from = to;
            }
        }
        Self {
            words,
            edges: people.into_iter().map(|((to, from), people)| Edge { from, to, people }).collect(),
        }
    }

    /// The nearest path, paired with the candidate's words. `spell` gives a source word.
    pub fn nearest<'a>(&self, candidate: &[Word<'a>], spell: impl Fn(u32) -> Word<'a>) -> Vec<Pairing> {
        let (width, end) = (candidate.len() + 1, self.words.len() + 1);
        let opening = |used| Cell {
            errors: used as u16,
            length: 0,
            support: 0.0,
            agreeing: 0,
            from: 0,
            took_word: true,
        };
        let mut table: Vec<Cell> = Vec::with_capacity(width * (end + 1));
        table.extend((0..width).map(opening));
        for edges in self.edges.chunk_by(|a, b| a.to == b.to) {
            let node = edges[0].to;
            let word = self.words.get(node - 1).map(|&word| spell(word));
            let row = table.len();
            table.resize(row + width, Cell { errors: u16::MAX, ..opening(0) });
            let (earlier, cells) = table.split_at_mut(row);
            let mut offer = |used: usize, cell: Cell| _ = cell.beats(cells[used]).then(|| cells[used] = cell);
            for edge in edges {
                let (support, counts) = (libm::logf(edge.people as f32), u16::from(word.is_some()));
                for (used, before) in earlier[edge.from * width..][..width].iter().enumerate() {
                    let step = |errors: u16, took_word| Cell {
                        errors: before.errors + errors,
                        length: before.length + counts,
                        support: before.support + support,
                        agreeing: before.agreeing + u16::from(took_word && errors == 0),
                        from: edge.from as u16,
                        took_word,
                    };
                    offer(used, step(counts, false));
                    if let Some((word, &facing)) = word.zip(candidate.get(used)) {
                        offer(used + 1, step(u16::from(word != facing), true));
                    }
                }
            }
            for used in 1..width {
                let before = cells[used - 1];
                let inserted =
                    Cell { errors: before.errors + 1, from: node as u16, took_word: true, ..before };
                _ = inserted.beats(cells[used]).then(|| cells[used] = inserted);
            }
        }

        let (mut node, mut used, mut pairings) = (end, candidate.len(), Vec::new());
        while (node, used) != (0, 0) {
            let cell = table[node * width + used];
            used -= usize::from(cell.took_word);
            let on_path = Some(node).filter(|&node| node != usize::from(cell.from) && node != end);
            pairings.push((on_path, cell.took_word.then_some(used)));
            node = cell.from.into();
        }
        pairings.retain(|&pairing| pairing != (None, None));
        pairings.reverse();
        pairings
    }
}
