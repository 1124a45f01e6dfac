//! The mean grade of the nearest examples.

use serde::{Deserialize, Serialize};
use smartcore::algorithm::neighbour::linear_search::LinearKNNSearch;
use smartcore::metrics::distance::Distances;

use crate::MAX_EXAMPLES;
use crate::scale::{Range, Scaler, are_sound};

const NEIGHBOURS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Neighbours {
    scaler: Scaler,
    /// Scaled.
    rows: Vec<Vec<f64>>,
    grades: Vec<f64>,
}

impl Neighbours {
    pub fn fit(rows: &[Vec<f64>], grades: &[f64]) -> Self {
        let scaler = Scaler::fit(rows);
        Self { rows: rows.iter().map(|row| scaler.scaled(row)).collect(), scaler, grades: grades.to_vec() }
    }

    pub fn predict(&self, rows: impl Iterator<Item = Vec<f64>>) -> Vec<f64> {
        let range = Range::of(&self.grades);
        let search = LinearKNNSearch::new(self.rows.clone(), Distances::euclidian());
        let search = search.expect("a linear search prepares nothing");
        let predict = |row: Vec<f64>| {
            let nearest = search.find(&self.scaler.scaled(&row), NEIGHBOURS).expect("there are enough rows");
            range.limit(nearest.iter().map(|it| self.grades[it.0]).sum::<f64>() / NEIGHBOURS as f64)
        };
        rows.map(predict).collect()
    }

    pub fn is_sound(&self, inputs: usize) -> bool {
        (NEIGHBOURS..=MAX_EXAMPLES).contains(&self.rows.len())
            && self.grades.len() == self.rows.len()
            && self.rows.iter().all(|row| row.len() == inputs && are_sound(row))
            && are_sound(&self.grades)
            && self.scaler.is_sound(inputs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_takes_the_mean_of_three_with_each_input_scaled() {
        // Unscaled, the second input would choose the neighbours alone.
        let rows = [[0.0, 0.0], [0.0, 400.0], [0.0, 600.0], [1.0, 10.0], [1.0, 20.0], [1.0, 1000.0]];
        let model = Neighbours::fit(&rows.map(Vec::from), &[1.0, 2.0, 6.0, 7.0, 8.0, 9.0]);
        assert_eq!(model.predict([vec![0.0, 5.0], vec![1.0, 700.0]].into_iter()), [3.0, 8.0]);
    }
}
