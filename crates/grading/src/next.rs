//! Which summary the teacher should grade next.

use std::sync::Arc;

use crate::Summary;
use crate::caution::Caution;
use crate::fit::{Estimate, Fit, even_sample};
use crate::reader::{Description, Reader};

/// The choice is made among an even sample of this many.
const MAX_CANDIDATES: usize = 1000;

/// The summary to grade while there are too few grades to train on: first a middling one, then always the
/// one whose estimate ranks furthest from those of all the graded. `None` if there is none or no source.
pub fn first_to_grade(source: &Arc<str>, summaries: &[Summary]) -> Option<usize> {
    let mut reader = Reader::new(source, None).ok()?;
    let (graded, ungraded): (Vec<_>, Vec<_>) =
        (0..summaries.len()).partition(|&at| summaries[at].given_grade().is_some());
    let mut describe = |indices: &[usize]| -> Vec<_> {
        let sample = even_sample(indices, MAX_CANDIDATES).into_iter();
        sample.filter_map(|at| Some((at, reader.describe(&summaries[at].text).ok()?))).collect()
    };
    let (graded, ungraded) = (describe(&graded), describe(&ungraded));
    let candidates = informative(ungraded.iter().map(|(at, it)| (*at, it)));
    let all = candidates.into_iter().chain(graded.iter().map(|(at, it)| (*at, it)));
    let mut ranked: Vec<_> = all.map(|(at, it)| (Estimate::built_in().blend(it), at)).collect();
    ranked.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let (taken, free): (Vec<_>, Vec<_>) =
        (0..ranked.len()).partition(|&rank| summaries[ranked[rank].1].given_grade().is_some());
    let distance = |rank: usize| {
        let from_ends = rank.min(ranked.len() - 1 - rank);
        taken.iter().map(|other| other.abs_diff(rank)).min().unwrap_or(from_ends)
    };
    free.into_iter().max_by_key(|&rank| distance(rank)).map(|rank| ranked[rank].1)
}

/// The summary whose grade would most lower the uncertainty about all the ungraded ones.
pub(crate) fn most_useful<'a>(
    fit: &Fit,
    ungraded: impl Iterator<Item = (usize, &'a Description)>,
) -> Option<usize> {
    let candidates = informative(ungraded);
    let rows: Vec<_> = candidates.iter().map(|(_, it)| fit.design.row(it)).collect();
    let gains = candidates.iter().zip(fit.posterior.gains(&rows));
    gains.max_by(|a, b| a.1.total_cmp(&b.1)).map(|((at, _), _)| *at)
}

/// A summary with a caution says little about the others, so it is chosen only if all have one.
/// An empty one is never chosen.
fn informative<'a>(
    ungraded: impl Iterator<Item = (usize, &'a Description)>,
) -> Vec<(usize, &'a Description)> {
    let (plain, odd): (Vec<_>, Vec<_>) = ungraded
        .filter(|(_, it)| it.caution != Some(Caution::Empty))
        .partition(|(_, it)| it.caution.is_none());
    even_sample(if plain.is_empty() { &odd } else { &plain }, MAX_CANDIDATES)
}
