//! Fits a sum of one effect for each factor's level.
//!
//! The factor with the most levels is absorbed: subtracting its levels' means from the values and from the
//! other factors' indicator columns leaves the same residuals (Frisch, Waugh and Lovell), and normal equations
//! only as large as the other factors.

use crate::sample::{centred, groups, sum_of_squares};

/// A factor with its levels numbered from 0 without gaps.
pub(crate) struct Levels {
    of_row: Vec<usize>,
    rows: Vec<Vec<usize>>,
}

impl Levels {
    pub fn new(labels: &[usize]) -> Self {
        let rows = groups(labels);
        let mut of_row = vec![0; labels.len()];
        for (level, rows) in rows.iter().enumerate() {
            rows.iter().for_each(|&row| of_row[row] = level);
        }
        Self { of_row, rows }
    }

    pub fn count(&self) -> usize {
        self.rows.len()
    }
}

pub(crate) struct Fit {
    /// The residuals' sum of squares.
    pub unexplained: f64,
    /// How many independent parameters there are, the overall mean included.
    pub rank: usize,
}

pub(crate) fn fit(values: &[f64], factors: &[&Levels]) -> Fit {
    let Some(largest) = (0..factors.len()).max_by_key(|&place| factors[place].count()) else {
        return Fit { unexplained: sum_of_squares(&centred(values)), rank: 1 };
    };
    let mut others = factors.to_vec();
    let absorbed = others.remove(largest);
    let mut equations = Equations::new(others.iter().map(|factor| factor.count()).sum());
    for rows in &absorbed.rows {
        equations.add_level(rows, values, &others);
    }
    // Rounding in the matrix grows with the rows. A column that is truly new keeps far more than this.
    let rank = absorbed.count() + equations.eliminate(1e-10 * values.len() as f64);
    Fit { unexplained: equations.unexplained.max(0.0), rank }
}

/// X′X, X′y and y′y, with a column of X for each level that is not absorbed.
struct Equations {
    matrix: Vec<Vec<f64>>,
    right: Vec<f64>,
    unexplained: f64,
    /// How many rows of the level being added have each column; otherwise 0.
    counts: Vec<f64>,
}

impl Equations {
    fn new(size: usize) -> Self {
        let zeros = vec![0.0; size];
        Self { matrix: vec![zeros.clone(); size], right: zeros.clone(), unexplained: 0.0, counts: zeros }
    }

    /// Adds the rows of one absorbed level, less their means.
    fn add_level(&mut self, rows: &[usize], values: &[f64], others: &[&Levels]) {
        let deviations = centred(&rows.iter().map(|&row| values[row]).collect::<Vec<_>>());
        self.unexplained += sum_of_squares(&deviations);
        let (mut columns, mut seen) = (Vec::new(), Vec::new());
        for (&row, deviation) in rows.iter().zip(deviations) {
            columns.clear();
            let mut first = 0;
            for factor in others {
                columns.push(first + factor.of_row[row]);
                first += factor.count();
            }
            for &column in &columns {
                if self.counts[column] == 0.0 {
                    seen.push(column);
                }
                self.counts[column] += 1.0;
                self.right[column] += deviation;
                columns.iter().for_each(|&other| self.matrix[column][other] += 1.0);
            }
        }
        for &column in &seen {
            let mean = self.counts[column] / rows.len() as f64;
            seen.iter().for_each(|&other| self.matrix[column][other] -= mean * self.counts[other]);
        }
        seen.iter().for_each(|&column| self.counts[column] = 0.0);
    }

    /// Takes out of `unexplained` what each column explains, and returns the rank. Choosing the largest pivot
    /// leaves for last the columns that the others determine, as nesting and confounding make them.
    fn eliminate(&mut self, min_pivot: f64) -> usize {
        let mut waiting: Vec<usize> = (0..self.right.len()).collect();
        loop {
            let diagonal = |place: usize| self.matrix[waiting[place]][waiting[place]];
            let largest = (0..waiting.len()).max_by(|&a, &b| diagonal(a).total_cmp(&diagonal(b)));
            let Some(place) = largest.filter(|&place| diagonal(place) > min_pivot) else {
                return self.right.len() - waiting.len();
            };
            let column = waiting.remove(place);
            let (pivot_row, right) = (std::mem::take(&mut self.matrix[column]), self.right[column]);
            self.unexplained -= right * right / pivot_row[column];
            for &other in &waiting {
                let ratio = pivot_row[other] / pivot_row[column];
                self.right[other] -= ratio * right;
                self.matrix[other]
                    .iter_mut()
                    .zip(&pivot_row)
                    .for_each(|(cell, above)| *cell -= ratio * above);
            }
        }
    }
}
