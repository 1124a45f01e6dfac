//! The fewest substitutions, deletions and insertions that turn one list of words into another.
//!
//! Ukkonen's method finds how far each diagonal of the usual table is reached with 0, 1, 2… edits. It
//! is exact, and quadratic in the edits. To stay linear, long lists are first cut inside phrases that
//! occur once in each, and within a piece that is still long, diagonals far behind the leader are dropped.

use foldhash::HashMap;

/// The rough number of cells that one piece may cost. Pieces of up to 2,236 words a side are exact.
const CELLS: usize = 20_000_000;
/// In words of both lists together.
const MIN_LAG: usize = 200;
const PIECE_WORDS: usize = 200;
const PHRASE_WORDS: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Edit {
    Keep,
    Substitute,
    Delete,
    Insert,
}

pub(super) fn edits(reference: &[u32], hypothesis: &[u32]) -> Vec<Edit> {
    let is_exact = (reference.len() + hypothesis.len()).saturating_pow(2) <= CELLS;
    let cuts = if is_exact { Vec::new() } else { landmarks(reference, hypothesis) };
    let (mut edits, mut from) = (Vec::new(), (0, 0));
    for cut in cuts {
        if cut.0 >= from.0 + PIECE_WORDS {
            edits.extend(shortest_script(&reference[from.0..cut.0], &hypothesis[from.1..cut.1]));
            from = cut;
        }
    }
    edits.extend(shortest_script(&reference[from.0..], &hypothesis[from.1..]));
    edits
}

/// The middles of the longest series of unique phrases that both lists have in the same order.
fn landmarks(reference: &[u32], hypothesis: &[u32]) -> Vec<(usize, usize)> {
    let unique = |words| {
        let mut starts: HashMap<&[u32], Option<usize>> = HashMap::default();
        for (at, phrase) in <[u32]>::windows(words, PHRASE_WORDS).enumerate() {
            starts.entry(phrase).and_modify(|start| *start = None).or_insert(Some(at));
        }
        starts
    };
    let (in_reference, in_hypothesis) = (unique(reference), unique(hypothesis));
    let shared = reference
        .windows(PHRASE_WORDS)
        .filter_map(|phrase| in_reference[phrase].zip(*in_hypothesis.get(phrase)?));
    let pairs: Vec<(usize, usize)> = shared.collect();
    // Patience sorting: `ends[k]` ends the best series of k + 1 pairs.
    let (mut ends, mut previous) = (Vec::<usize>::new(), Vec::new());
    for (number, pair) in pairs.iter().enumerate() {
        let length = ends.partition_point(|&end| pairs[end].1 < pair.1);
        previous.push(ends[..length].last().copied());
        match ends.get_mut(length) {
            Some(end) => *end = number,
            None => ends.push(number),
        }
    }
    let series = std::iter::successors(ends.last().copied(), |&number| previous[number]);
    let mut middles: Vec<_> = series
        .map(|number| (pairs[number].0 + PHRASE_WORDS / 2, pairs[number].1 + PHRASE_WORDS / 2))
        .collect();
    middles.reverse();
    middles
}

/// On diagonal k, word i of `reference` faces word i + k of `hypothesis`.
fn shortest_script(reference: &[u32], hypothesis: &[u32]) -> Vec<Edit> {
    const UNREACHED: isize = isize::MIN / 4;
    let (rows, columns) = (reference.len() as isize, hypothesis.len() as isize);
    let max_lag = (CELLS / (reference.len() + hypothesis.len()).max(1)).max(MIN_LAG) as isize;
    let agreeing = |row: isize, column: isize| {
        reference[row as usize..]
            .iter()
            .zip(&hypothesis[column as usize..])
            .take_while(|(a, b)| a == b)
            .count()
    };
    // The row reached on each diagonal from `low` up, and for each number of edits, the last one made.
    let (mut low, mut reached) = (0, vec![agreeing(0, 0) as isize]);
    let mut waves: Vec<(isize, Vec<Edit>)> = Vec::new();
    loop {
        let row_on = |diagonal: isize| reached.get((diagonal - low) as usize).copied().unwrap_or(UNREACHED);
        if row_on(columns - rows) == rows {
            break;
        }
        let advance = |diagonal: isize| {
            // Of equals the last wins: a deletion and an insertion keep more words than two substitutions.
            let moves = [
                (row_on(diagonal) + 1, Edit::Substitute),
                (row_on(diagonal + 1) + 1, Edit::Delete),
                (row_on(diagonal - 1), Edit::Insert),
            ];
            let possible =
                moves.into_iter().filter(|&(row, _)| 0 <= row && row <= rows.min(columns - diagonal));
            possible.max_by_key(|&(row, _)| row).map_or((UNREACHED, Edit::Keep), |(row, edit)| {
                (row + agreeing(row, row + diagonal) as isize, edit)
            })
        };
        let next: Vec<(isize, Edit)> = (low - 1..=low + reached.len() as isize).map(advance).collect();
        let progress = |at: usize| 2 * next[at].0 + at as isize;
        let floor = (0..next.len()).map(progress).max().unwrap_or(0) - max_lag;
        let first = (0..next.len()).find(|&at| progress(at) >= floor).unwrap_or(0);
        let last = (0..next.len()).rfind(|&at| progress(at) >= floor).unwrap_or(0);
        low += first as isize - 1;
        reached = next[first..=last].iter().map(|&(row, _)| row).collect();
        waves.push((low, next[first..=last].iter().map(|&(_, edit)| edit).collect()));
    }

    let mut diagonal = columns - rows;
    let backwards = waves.iter().rev().map(|(low, made)| {
        let edit = made[(diagonal - low) as usize];
        diagonal += isize::from(edit == Edit::Delete) - isize::from(edit == Edit::Insert);
        edit
    });
    let errors: Vec<Edit> = backwards.collect();
    let (mut edits, mut row, mut column) = (Vec::new(), 0, 0);
    for error in errors.into_iter().rev().map(Some).chain([None]) {
        let kept = agreeing(row, column);
        edits.extend(std::iter::repeat_n(Edit::Keep, kept).chain(error));
        row += kept as isize + isize::from(error != Some(Edit::Insert));
        column += kept as isize + isize::from(error != Some(Edit::Delete));
    }
    edits
}
