//! Bayesian linear regression with unknown noise, over sparse rows.

use libm::log;
use nalgebra::{DMatrix, DVector};

/// The values that are not 0, each with its column. Column 0 is the constant 1.
pub(crate) type Row = Vec<(usize, f64)>;

/// Independent normal weights around 0.
pub(super) struct Prior {
    /// In units of the noise. The constant's is infinite.
    pub deviations: Vec<f64>,
    pub log_odds: f64,
}

pub(crate) struct Posterior {
    mean: DVector<f64>,
    /// In units of the noise's variance.
    covariance: DMatrix<f64>,
}

impl Posterior {
    /// Under the prior that the rows make likeliest.
    pub(super) fn likeliest(rows: &[(Row, f64)], priors: &[Prior]) -> Option<Self> {
        let columns = priors.first()?.deviations.len();
        let products = products(rows.iter().map(|(row, _)| row), columns);
        let centre = rows.iter().map(|(_, target)| target).sum::<f64>() / rows.len() as f64;
        let (mut moments, mut squares) = (DVector::zeros(columns), 0.0);
        for (row, target) in rows {
            row.iter().for_each(|&(column, value)| moments[column] += value * (target - centre));
            squares += (target - centre) * (target - centre);
        }
        let solved = priors.iter().filter_map(|prior| {
            let mut precision = products.clone();
            for (at, deviation) in prior.deviations.iter().enumerate() {
                precision[(at, at)] += 1.0 / (deviation * deviation);
            }
            let factor = precision.cholesky()?;
            let mean = factor.solve(&moments);
            // The marginal likelihood, with the weights and the noise integrated out.
            let misfit = (squares - mean.dot(&moments)).max(f64::MIN_POSITIVE);
            let freedom: f64 =
                factor.l_dirty().diagonal().iter().chain(&prior.deviations[1..]).map(|&it| log(it)).sum();
            Some((prior.log_odds - (rows.len() - 1) as f64 / 2.0 * log(misfit) - freedom, factor, mean))
        });
        let (_, factor, mut mean) = solved.max_by(|a, b| a.0.total_cmp(&b.0))?;
        mean[0] += centre;
        Some(Self { mean, covariance: factor.inverse() })
    }

    pub(super) fn mean(&self) -> &[f64] {
        self.mean.as_slice()
    }

    /// What would have been predicted for one of the rows, had it not been learned from.
    pub(super) fn left_out(&self, row: &Row, target: f64) -> f64 {
        let fitted: f64 = row.iter().map(|&(column, value)| self.mean[column] * value).sum();
        target - (target - fitted) / (1.0 - quadratic(&self.covariance, row)).max(1e-9)
    }

    /// For each row, how much knowing its target would lower the summed variance of all their predictions.
    pub fn gains(&self, rows: &[Row]) -> Vec<f64> {
        let shared = &self.covariance * products(rows.iter(), self.mean.len()) * &self.covariance;
        rows.iter().map(|row| quadratic(&shared, row) / (1.0 + quadratic(&self.covariance, row))).collect()
    }
}

/// XᵀX.
fn products<'a>(rows: impl Iterator<Item = &'a Row>, columns: usize) -> DMatrix<f64> {
    let mut sums = vec![0.0; columns * columns];
    for row in rows {
        for &(one, factor) in row {
            let line = &mut sums[one * columns..][..columns];
            row.iter().for_each(|&(other, value)| line[other] += factor * value);
        }
    }
    DMatrix::from_vec(columns, columns, sums)
}

/// xᵀMx.
fn quadratic(matrix: &DMatrix<f64>, row: &Row) -> f64 {
    let (cells, columns) = (matrix.as_slice(), matrix.ncols());
    let along = |line: &[f64]| row.iter().map(|&(other, value)| line[other] * value).sum::<f64>();
    row.iter().map(|&(one, factor)| factor * along(&cells[one * columns..])).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(points: &[(f64, f64)]) -> (Vec<(Row, f64)>, Posterior) {
        let rows: Vec<_> = points.iter().map(|&(x, y)| (vec![(0, 1.0), (1, x)], y)).collect();
        let prior = Prior { deviations: vec![f64::INFINITY, 1.0], log_odds: 0.0 };
        let posterior = Posterior::likeliest(&rows, &[prior]).unwrap();
        (rows, posterior)
    }

    #[test]
    fn the_slope_is_shrunk_and_the_constant_is_not() {
        // Sxy / (Sxx + 1) = 6 / 3, through the means (1, 13).
        let (_, posterior) = line(&[(0.0, 10.0), (1.0, 13.0), (2.0, 16.0)]);
        assert!((posterior.mean()[0] - 11.0).abs() < 1e-9 && (posterior.mean()[1] - 2.0).abs() < 1e-9);
    }

    #[test]
    fn a_row_left_out_is_predicted_as_by_the_others() {
        let (rows, posterior) = line(&[(0.0, 10.0), (1.0, 13.0), (2.0, 16.0), (5.0, 0.0)]);
        assert!((posterior.left_out(&rows[3].0, 0.0) - (11.0 + 2.0 * 5.0)).abs() < 1e-9);
    }
}
