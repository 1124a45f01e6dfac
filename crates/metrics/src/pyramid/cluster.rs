//! Groups the clauses that say the same, with at most one from each reference.

use foldhash::{HashMap, HashSet};
use tiny_sort::stable::{sort, sort_by, sort_by_key};

use super::by_entailment::{MIN_LIKENESS_TO_ASK, clause_likenesses};
use super::by_meaning::{EmbeddedStatement, clause_likeness};
use super::rarity::Rarity;
use super::reading::Statement;
use crate::meaning::Meaning;
use crate::text::Term;

/// Two clauses this alike may join their groups…
const MIN_LIKENESS: f64 = 0.4;
/// …if the groups' clauses are on average this alike, which prevents chains.
const MIN_MEAN_LIKENESS: f64 = 0.25;
/// A clause is compared with at most this many others, found through its rarest words.
const MAX_COMPARISONS: usize = 300;

pub(super) struct Clause {
    /// Which reference it is from.
    pub author: usize,
    pub statement: Statement,
}

/// Groups of indices into `clauses`, each led by its most typical member. `embeddings` has one for each clause
/// when matching by meaning, and is empty otherwise.
pub(super) fn cluster(
    clauses: &[Clause],
    embeddings: &[EmbeddedStatement],
    meaning: Option<&Meaning>,
    authors: usize,
) -> Vec<Vec<usize>> {
    let rarity = Rarity::new(clauses.iter().map(|clause| [&clause.statement]), authors);
    let totals: Vec<f64> = clauses.iter().map(|clause| rarity.total(&clause.statement.words)).collect();
    // The cosine of the two sets of weighted words.
    let by_words = |a: usize, b: usize| {
        let (first, second) = (&clauses[a].statement, &clauses[b].statement);
        let shared = first.words.iter().filter(|word| second.words.contains(word));
        // One word in common is a topic, not an idea, unless both deny it: "nobody was hurt".
        let both_deny = usize::from(first.denied.iter().any(|word| second.denied.contains(word)));
        if shared.clone().count() + both_deny < first.words.len().max(second.words.len()).min(2) {
            return 0.0;
        }
        rarity.total(shared) / (totals[a] * totals[b]).sqrt() * first.agreement(second)
    };
    let by_meaning = !embeddings.is_empty();
    let with_embedding = |at: usize| (&clauses[at].statement, &embeddings[at]);
    let likeness = |a: usize, b: usize| match by_meaning {
        true => clause_likeness(with_embedding(a), with_embedding(b), by_words(a, b)),
        false => by_words(a, b),
    };
    let revised = meaning.filter(|it| by_meaning && it.entailer().is_some()).map(|meaning| {
        let statements: Vec<_> = clauses.iter().map(|it| &it.statement).collect();
        clause_likenesses(&alike_pairs(clauses, true, MIN_LIKENESS_TO_ASK, &likeness), &statements, meaning)
    });
    let likeness = |a: usize, b: usize| {
        revised
            .as_ref()
            .and_then(|it| it.get(&(a.min(b), a.max(b))).copied())
            .unwrap_or_else(|| likeness(a, b))
    };
    let mut groups: Vec<Vec<usize>> = (0..clauses.len()).map(|clause| vec![clause]).collect();
    let mut group_of: Vec<usize> = (0..clauses.len()).collect();
    let mut refused = HashSet::default();
    for (_, a, b) in alike_pairs(clauses, by_meaning, MIN_LIKENESS, &likeness) {
        let (kept, joining) = (group_of[a].min(group_of[b]), group_of[a].max(group_of[b]));
        let sizes = (groups[kept].len(), groups[joining].len());
        if kept == joining || sizes.0 + sizes.1 > authors || refused.contains(&(kept, joining, sizes)) {
            continue;
        }
        let pairs = || groups[kept].iter().flat_map(|&a| groups[joining].iter().map(move |&b| (a, b)));
        let mean_likeness = || pairs().map(|(a, b)| likeness(a, b)).sum::<f64>() / (sizes.0 * sizes.1) as f64;
        if pairs().any(|(a, b)| clauses[a].author == clauses[b].author) || mean_likeness() < MIN_MEAN_LIKENESS
        {
            refused.insert((kept, joining, sizes));
            continue;
        }
        for member in std::mem::take(&mut groups[joining]) {
            group_of[member] = kept;
            groups[kept].push(member);
        }
    }
    groups.retain(|group| !group.is_empty());
    for group in &mut groups {
        let typicality = |&member: &usize| group.iter().map(|&other| likeness(member, other)).sum::<f64>();
        let mut ranked: Vec<(f64, usize)> =
            group.iter().map(|member| (typicality(member), *member)).collect();
        sort_by(&mut ranked, |a, b| b.0.total_cmp(&a.0));
        *group = ranked.into_iter().map(|(_, member)| member).collect();
    }
    groups
}

/// Pairs of clauses from different references with their likeness, from `least` up, the most alike first. Unless it is
/// `exhaustive`, only those that share a word are looked at.
fn alike_pairs(
    clauses: &[Clause],
    exhaustive: bool,
    least: f64,
    likeness: &dyn Fn(usize, usize) -> f64,
) -> Vec<(f64, usize, usize)> {
    let mut earlier_users = HashMap::<Term, Vec<usize>>::default();
    let mut pairs = Vec::new();
    let mut next = 0;
    for reference in clauses.chunk_by(|a, b| a.author == b.author) {
        let numbers = next..next + reference.len();
        next = numbers.end;
        for number in numbers.clone() {
            let mut users: Vec<&Vec<usize>> =
                clauses[number].statement.words.iter().filter_map(|word| earlier_users.get(word)).collect();
            sort_by_key(&mut users, |users| users.len());
            let mut others: Vec<usize> = match exhaustive {
                true => (0..numbers.start).collect(),
                false => users.into_iter().flatten().copied().take(MAX_COMPARISONS).collect(),
            };
            sort(&mut others);
            others.dedup();
            let scored = others.into_iter().map(|other| (likeness(other, number), other, number));
            pairs.extend(scored.filter(|pair| pair.0 >= least));
        }
        for number in numbers {
            for &word in &clauses[number].statement.words {
                earlier_users.entry(word).or_default().push(number);
            }
        }
    }
    sort_by(&mut pairs, |a, b| b.0.total_cmp(&a.0));
    pairs
}
