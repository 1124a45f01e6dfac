//! How far judges agree, with each sum written out. A table has a row for each item and a column for each judge.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Cohen's kappa compares every two judges on every item, which is skipped past this many comparisons.
const MAX_COMPARISONS: usize = 200_000_000;
const NO_PAIRS: &str = "needs an item that two judges have judged";
const NO_VARIATION: &str = "needs judgements that are not all the same";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Coefficient {
    pub key: String,
    pub name: String,
    pub value: Option<f64>,
    /// The sum or, where there is no value, the reason.
    pub working: String,
}

/// For one item, how many judges gave each value.
type Tally = BTreeMap<usize, f64>;

/// Percent agreement, Cohen's and Fleiss's kappa and Krippendorff's alpha, for values that number categories. If they
/// `are_ordered`, the ordinal alpha follows. An item with fewer than two judgements counts in none.
pub fn reliability(table: &[Vec<Option<usize>>], are_ordered: bool) -> Vec<Coefficient> {
    let items = tallies(table);
    let totals = pooled(&items);
    let observed = mean(items.iter().map(agreement));
    let percent = observed.ok_or(NO_PAIRS).map(|it| {
        (it, format!("The share of pairs of judges who agree, averaged over {} items = {it:.4}", items.len()))
    });
    let all: f64 = totals.values().sum();
    let chance = totals.values().map(|count| (count / all) * (count / all)).sum();
    let fleiss = observed.ok_or(NO_PAIRS).and_then(|it| kappa(it, chance));
    let nominal = |tally: &Tally| {
        let count: f64 = tally.values().sum();
        count * count - tally.values().map(|it| it * it).sum::<f64>()
    };
    let mut coefficients = vec![
        coefficient("percent", "Percent agreement", percent),
        coefficient("kappa.cohen", "Cohen's kappa", cohen(table)),
        coefficient("kappa.fleiss", "Fleiss's kappa", fleiss),
        coefficient("alpha.nominal", "Krippendorff's alpha, nominal", alpha(&items, &nominal)),
    ];
    if are_ordered {
        coefficients.push(coefficient(
            "alpha.ordinal",
            "Krippendorff's alpha, ordinal",
            alpha(&items, &ordinal(&totals)),
        ));
    }
    coefficients
}

/// Alpha with Passonneau's MASI distance, for judges who each put the same items into groups. A value numbers one of that
/// judge's groups, and an item is judged as the set of items in its group, or as itself alone.
pub fn reliability_of_groups(table: &[Vec<Option<usize>>]) -> Coefficient {
    let groups = Groups::new(table);
    let distances = |tally: &Tally| {
        let values: Vec<_> = tally.iter().collect();
        let with_earlier =
            |at: usize| values[..at].iter().map(|it| it.1 * groups.masi(*values[at].0, *it.0)).sum::<f64>();
        2.0 * (0..values.len()).map(|at| values[at].1 * with_earlier(at)).sum::<f64>()
    };
    coefficient(
        "alpha.masi",
        "Krippendorff's alpha, with MASI distance",
        alpha(&tallies(&groups.judged), &distances),
    )
}

/// For each item and judge, the share of the other judges who gave the same value.
pub fn agreements(table: &[Vec<Option<usize>>]) -> Vec<Vec<Option<f64>>> {
    likenesses(table, &|a, b| f64::from(a == b))
}

/// The same for groups, where two sets agree by 1 less their MASI distance.
pub fn agreements_of_groups(table: &[Vec<Option<usize>>]) -> Vec<Vec<Option<f64>>> {
    let groups = Groups::new(table);
    likenesses(&groups.judged, &|a, b| if a == b { 1.0 } else { 1.0 - groups.masi(a, b) })
}

fn likenesses(table: &[Vec<Option<usize>>], likeness: &dyn Fn(usize, usize) -> f64) -> Vec<Vec<Option<f64>>> {
    let of_item = |row: &Vec<Option<usize>>| {
        let (tally, others) = (tally(row), row.iter().flatten().count() as f64 - 1.0);
        let with_all =
            |value: usize| tally.iter().map(|(&other, count)| count * likeness(value, other)).sum::<f64>();
        let means: BTreeMap<_, _> = tally.keys().map(|&it| (it, (with_all(it) - 1.0) / others)).collect();
        row.iter().map(|it| it.filter(|_| others > 0.0).map(|it| means[&it])).collect()
    };
    table.iter().map(of_item).collect()
}

struct Groups {
    /// The table, with the number of a set for each value.
    judged: Vec<Vec<Option<usize>>>,
    /// Each as a bit for each item, and the count of those that are set.
    sets: Vec<(Vec<u64>, u32)>,
}

impl Groups {
    fn new(table: &[Vec<Option<usize>>]) -> Self {
        let (mut numbers, mut sets, mut judged) =
            (BTreeMap::new(), Vec::new(), vec![Vec::new(); table.len()]);
        for judge in 0..table.first().map_or(0, Vec::len) {
            let mut groups: BTreeMap<Result<usize, usize>, Vec<usize>> = BTreeMap::new();
            for (item, row) in table.iter().enumerate() {
                groups.entry(row[judge].ok_or(item)).or_default().push(item);
            }
            for members in groups.values() {
                let number = *numbers.entry(members.clone()).or_insert_with(|| {
                    let mut bits = vec![0; table.len().div_ceil(64)];
                    members.iter().for_each(|item| bits[item / 64] |= 1 << (item % 64));
                    sets.push((bits, members.len() as u32));
                    sets.len() - 1
                });
                members.iter().for_each(|&item| judged[item].push(Some(number)));
            }
        }
        Self { judged, sets }
    }

    /// The distance between two different sets.
    fn masi(&self, a: usize, b: usize) -> f64 {
        let ((a, in_a), (b, in_b)) = (&self.sets[a], &self.sets[b]);
        let shared: u32 = a.iter().zip(b).map(|(a, b)| (a & b).count_ones()).sum();
        let monotonicity = if shared == *in_a.min(in_b) { 2.0 / 3.0 } else { 1.0 / 3.0 };
        1.0 - monotonicity * f64::from(shared) / f64::from(in_a + in_b - shared)
    }
}

type Worked = Result<(f64, String), &'static str>;

fn coefficient(key: &str, name: &str, worked: Worked) -> Coefficient {
    let (value, working) =
        worked.map_or_else(|reason| (None, reason.into()), |(value, sum)| (Some(value), sum));
    Coefficient { key: key.into(), name: name.into(), value, working }
}

fn tally(row: &[Option<usize>]) -> Tally {
    let mut tally = Tally::new();
    row.iter().flatten().for_each(|&value| *tally.entry(value).or_default() += 1.0);
    tally
}

fn tallies(table: &[Vec<Option<usize>>]) -> Vec<Tally> {
    table.iter().map(|row| tally(row)).filter(|it| it.values().sum::<f64>() > 1.0).collect()
}

fn pooled(items: &[Tally]) -> Tally {
    let mut totals = Tally::new();
    items.iter().flatten().for_each(|(&value, count)| *totals.entry(value).or_default() += count);
    totals
}

fn agreement(item: &Tally) -> f64 {
    let count: f64 = item.values().sum();
    item.values().map(|it| it * (it - 1.0)).sum::<f64>() / (count * (count - 1.0))
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), it| (sum + it, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

fn kappa(observed: f64, chance: f64) -> Worked {
    let value = (chance < 1.0).then(|| (observed - chance) / (1.0 - chance)).ok_or(NO_VARIATION)?;
    Ok((value, format!("({observed:.4} observed − {chance:.4} by chance) / (1 − {chance:.4}) = {value:.4}")))
}

/// For more than two judges, the mean over the pairs that have one.
fn cohen(table: &[Vec<Option<usize>>]) -> Worked {
    let judges = table.first().map_or(0, Vec::len);
    if table.len().saturating_mul(judges * judges / 2) > MAX_COMPARISONS {
        return Err("would take too long for so many judges and items");
    }
    // For each category, how often the first of two judges gave it. It is all zeros between two pairs.
    let mut margins = vec![0.0; table.iter().flatten().flatten().max().map_or(0, |it| it + 1)];
    let mut shares = |(a, b): (usize, usize)| {
        let shared = || table.iter().filter_map(|row| row[a].zip(row[b]));
        let observed = mean(shared().map(|(x, y)| f64::from(x == y)))?;
        shared().for_each(|(x, _)| margins[x] += 1.0);
        let chance = mean(shared().map(|(_, y)| margins[y]))? / shared().count() as f64;
        shared().for_each(|(x, _)| margins[x] = 0.0);
        Some((observed, chance))
    };
    let pairs: Vec<_> =
        (0..judges).flat_map(|b| (0..b).map(move |a| (a, b))).filter_map(&mut shares).collect();
    let kappas = || {
        pairs.iter().filter(|it| it.1 < 1.0).map(|(observed, chance)| (observed - chance) / (1.0 - chance))
    };
    match pairs[..] {
        [] => Err(NO_PAIRS),
        [(observed, chance)] => kappa(observed, chance),
        _ => {
            let (value, count) = (mean(kappas()).ok_or(NO_VARIATION)?, kappas().count());
            Ok((
                value,
                format!(
                    "{:.4}, summed over the pairs of judges, / {count} pairs = {value:.4}",
                    value * count as f64
                ),
            ))
        }
    }
}

/// `distances` sums the distance over every ordered pair of a tally's judgements.
fn alpha(items: &[Tally], distances: &dyn Fn(&Tally) -> f64) -> Worked {
    let totals = pooled(items);
    let all: f64 = totals.values().sum();
    if totals.len() < 2 {
        return Err(if items.is_empty() { NO_PAIRS } else { NO_VARIATION });
    }
    let observed = items.iter().map(|it| distances(it) / (it.values().sum::<f64>() - 1.0)).sum::<f64>() / all;
    let expected = distances(&totals) / (all * (all - 1.0));
    let value = 1.0 - observed / expected;
    Ok((value, format!("1 − {observed:.4} observed disagreement / {expected:.4} expected = {value:.4}")))
}

/// The ordinal distance is the squared difference of two values' middle ranks, so its sum over pairs is 2 n Σ(r − mean)².
fn ordinal(totals: &Tally) -> impl Fn(&Tally) -> f64 {
    let mut below = 0.0;
    let rank = |(&value, count): (&usize, &f64)| {
        below += count;
        (value, below - count / 2.0)
    };
    let ranks: BTreeMap<usize, f64> = totals.iter().map(rank).collect();
    move |tally| {
        let count: f64 = tally.values().sum();
        let centre = tally.iter().map(|(value, times)| times * ranks[value]).sum::<f64>() / count;
        let squares =
            tally.iter().map(|(value, times)| times * (ranks[value] - centre) * (ranks[value] - centre));
        2.0 * count * squares.sum::<f64>()
    }
}
