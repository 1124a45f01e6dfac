//! Analysis of variance: main effects with type II sums of squares.

use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::least_squares::{Levels, fit};
use crate::sample::{centred, is_usable, sum_of_squares};
use crate::tails::f_tail;

/// For all the factors together, except the one with the most levels, which may have any number.
pub const MAX_LEVELS: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Factor {
    pub name: String,
    /// The level of each value, numbered in any way.
    pub levels: Vec<usize>,
}

impl Factor {
    pub fn new(name: impl Into<String>, levels: Vec<usize>) -> Self {
        Self { name: name.into(), levels }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Anova {
    /// In the order of the factors.
    pub effects: Vec<Effect>,
    pub residual: Residual,
}

/// What a factor explains beyond all the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effect {
    pub name: String,
    /// Degrees of freedom; 0 if the other factors determine this one.
    pub degrees: usize,
    pub sum_of_squares: f64,
    pub f: Option<f64>,
    pub p: Option<f64>,
    /// Its share of the total sum of squares. Shares add up to 1 only in a balanced design.
    pub share: f64,
    /// Why `f` and `p` are missing.
    pub undefined: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Residual {
    pub degrees: usize,
    pub sum_of_squares: f64,
    pub share: f64,
}

/// Tests each factor by how much worse the fit is without it.
pub fn anova(values: &[f64], factors: &[Factor]) -> Result<Anova, Error> {
    let levels = checked_levels(values, factors)?;
    let total = sum_of_squares(&centred(values));
    if total == 0.0 {
        return Err(Error::NoVariation);
    }
    let beyond_rounding = |squares: f64| if squares > 1e-12 * total { squares } else { 0.0 };
    let all: Vec<&Levels> = levels.iter().collect();
    let full = fit(values, &all);
    let (degrees, unexplained) = (values.len().saturating_sub(full.rank), beyond_rounding(full.unexplained));
    if degrees == 0 {
        return Err(Error::NoResidual);
    }
    let residual = Residual { degrees, sum_of_squares: unexplained, share: unexplained / total };
    let effect = |(place, factor): (usize, &Factor)| {
        let without = fit(values, &[&all[..place], &all[place + 1..]].concat());
        let degrees = full.rank.saturating_sub(without.rank);
        let squares = if degrees > 0 { beyond_rounding(without.unexplained - full.unexplained) } else { 0.0 };
        let f = if all[place].count() == 1 {
            Err("it is the same for every score")
        } else if degrees == 0 {
            Err("the other factors determine it, so its effect cannot be told from theirs")
        } else if unexplained == 0.0 {
            Err("the factors explain the scores exactly, which leaves no chance variation to test against")
        } else {
            Ok(squares / degrees as f64 / (unexplained / residual.degrees as f64))
        };
        Effect {
            name: factor.name.clone(),
            degrees,
            sum_of_squares: squares,
            f: f.ok(),
            p: f.ok().map(|f| f_tail(f, degrees, residual.degrees)),
            share: squares / total,
            undefined: f.err().map(String::from),
        }
    };
    Ok(Anova { effects: factors.iter().enumerate().map(effect).collect(), residual })
}

fn checked_levels(values: &[f64], factors: &[Factor]) -> Result<Vec<Levels>, Error> {
    if let Some(Factor { name, levels }) = factors.iter().find(|it| it.levels.len() != values.len()) {
        return Err(Error::UnequalLengths {
            factor: name.clone(),
            levels: levels.len(),
            values: values.len(),
        });
    }
    if !values.iter().all(|&value| is_usable(value)) {
        return Err(Error::UnusableValue);
    }
    let levels: Vec<Levels> = factors.iter().map(|factor| Levels::new(&factor.levels)).collect();
    let largest = (0..levels.len()).max_by_key(|&place| levels[place].count()).ok_or(Error::NoFactors)?;
    let others = levels.iter().map(Levels::count).sum::<usize>() - levels[largest].count();
    if others > MAX_LEVELS {
        return Err(Error::TooManyLevels { largest: factors[largest].name.clone(), levels: others });
    }
    Ok(levels)
}
