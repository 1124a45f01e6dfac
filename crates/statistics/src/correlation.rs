//! Pearson's r, Spearman's rho and Kendall's tau-b.

use serde::{Deserialize, Serialize};

use crate::sample::{Ranking, centred, sum_of_squares, usable_pairs};

/// Each is undefined unless both sides vary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Correlations {
    pub count: usize,
    pub pearson: Option<f64>,
    pub spearman: Option<f64>,
    pub kendall: Option<f64>,
}

/// Over the places where both lists have a value.
pub fn correlations(x: &[f64], y: &[f64]) -> Correlations {
    let (x, y) = usable_pairs(x, y);
    let (by_x, by_y) = (Ranking::of(&x), Ranking::of(&y));
    Correlations {
        count: x.len(),
        pearson: pearson(&x, &y),
        spearman: pearson(&by_x.ranks, &by_y.ranks),
        kendall: kendall(&by_x, &by_y),
    }
}

fn pearson(x: &[f64], y: &[f64]) -> Option<f64> {
    let (x, y) = (centred(x), centred(y));
    let products = x.iter().zip(&y).map(|(x, y)| x * y).sum();
    normalised(products, sum_of_squares(&x), sum_of_squares(&y))
}

/// (concordant − discordant) / √(pairs untied in x × pairs untied in y), in n log n.
fn kendall(x: &Ranking, y: &Ranking) -> Option<f64> {
    let count = x.order.len();
    // Equal values of y share a rank, and different ones differ by 1 or more.
    let slot = |place: usize| y.ranks[place] as usize;
    let mut earlier = Tally(vec![0; count + 1]);
    let (mut balance, mut passed) = (0_i64, 0);
    for &run in &x.runs {
        let tied_in_x = &x.order[passed..passed + run];
        for &place in tied_in_x {
            let (below, above) = (earlier.up_to(slot(place) - 1), passed as i64 - earlier.up_to(slot(place)));
            balance += below - above;
        }
        tied_in_x.iter().for_each(|&place| earlier.add(slot(place)));
        passed += run;
    }
    let pairs = |count: usize| count as f64 * (count as f64 - 1.0) / 2.0;
    let untied = |side: &Ranking| pairs(count) - side.runs.iter().map(|&run| pairs(run)).sum::<f64>();
    normalised(balance as f64, untied(x), untied(y))
}

/// `products` / √(`x` × `y`), in a form that cannot overflow and gives a list exactly 1 against itself.
fn normalised(products: f64, x: f64, y: f64) -> Option<f64> {
    (x > 0.0 && y > 0.0).then(|| (products / x * (x.sqrt() / y.sqrt())).clamp(-1.0, 1.0))
}

/// A Fenwick tree that counts slots, numbered from 1.
struct Tally(Vec<i64>);

impl Tally {
    fn add(&mut self, mut slot: usize) {
        while let Some(count) = self.0.get_mut(slot) {
            *count += 1;
            slot += 1 << slot.trailing_zeros();
        }
    }

    fn up_to(&self, mut slot: usize) -> i64 {
        let mut count = 0;
        while slot > 0 {
            count += self.0[slot];
            slot &= slot - 1;
        }
        count
    }
}
