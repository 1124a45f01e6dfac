//! Scales of points, marks out of a total, and percentages.

use serde::{Deserialize, Serialize};

use super::written::{MAX_DECIMALS, MAX_MAGNITUDE, Number, Total};

/// A scale has the first of these that fits all its grades, or else the last.
const STEPS: [f64; 8] = [5.0, 1.0, 0.5, 0.25, 0.1, 0.05, 0.01, 0.001];
/// On a shorter scale, grades in fives are chance and not habit.
const FIVES_FROM: f64 = 30.0;
/// A grade is a typing error, such as 77 for 7, if it is this many times the size of nearly all others.
const TYPO_FACTOR: f64 = 5.0;
/// Extra credit can pass the total, but not double it.
const MAX_PERCENT: f64 = 200.0;
/// Bare grades that stay below this are fractions of one, as a spreadsheet stores percentages.
const FRACTIONS_BELOW: f64 = MAX_PERCENT / 100.0;
/// Bare grades that stay within this are points, and nothing says what percentage a point is.
const POINTS_UP_TO: f64 = 20.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Numbers {
    pub range: [f64; 2],
    #[serde(rename = "stated")]
    pub is_stated: bool,
    pub step: f64,
    total: Total,
    /// The decimals that are written even if they are 0.
    decimals: usize,
    decimal_comma: bool,
}

impl Numbers {
    pub fn of(given: &[Number]) -> Self {
        let mut scale = Self::spelled_like(given);
        // What a percentage is among bare numbers depends on their range, so that is found first.
        let (percentages, others): (Vec<Number>, Vec<_>) =
            given.iter().partition(|it| scale.is_bare() && it.total == Total::Percent);
        let mut values: Vec<_> = others.iter().filter_map(|&it| scale.converted(it)).collect();
        let mut sizes: Vec<_> = values.iter().map(|value| value.abs()).collect();
        sizes.sort_unstable_by(f64::total_cmp);
        if sizes.len() >= crate::MIN_GRADES && scale.is_bare() {
            let usual = sizes[sizes.len() - 1 - sizes.len().div_ceil(20)];
            // Up to 10, a lone high grade among low ones is probably no typing error.
            values.retain(|value| value.abs() <= (TYPO_FACTOR * usual).max(10.0) || usual == 0.0);
        }
        scale.range = extremes(&values);
        values.extend(percentages.iter().filter_map(|&it| scale.converted(it)));
        scale.range = extremes(&values);
        scale.with_step(given)
    }

    pub fn between(ends: [Number; 2], given: &[Number]) -> Self {
        let [one, other] = ends.map(|end| end.value);
        let range = [one.min(other), one.max(other)];
        let mut scale = Self { range, is_stated: true, ..Self::spelled_like(given) };
        if ends.iter().any(|end| end.total == Total::Percent) && scale.is_bare() {
            (scale.total, scale.decimals) = (Total::Percent, 0);
        } else if scale.total == Total::Percent && range[1] < FRACTIONS_BELOW {
            scale.total = Total::Unstated;
        }
        scale.with_step(given)
    }

    fn spelled_like(given: &[Number]) -> Self {
        let mut totals: Vec<_> = given.iter().map(|it| it.total).collect();
        let key = |total: &Total| (total.size().map(f64::to_bits), *total == Total::Percent);
        totals.sort_unstable_by_key(key);
        let commonest = totals.chunk_by(|a, b| a == b).max_by_key(|run| run.len());
        let count = |comma| given.iter().filter(|it| it.decimals > 0 && it.has_comma == comma).count();
        Self {
            range: [0.0; 2],
            is_stated: false,
            step: 1.0,
            total: commonest.map_or(Total::Unstated, |run| run[0]),
            decimals: given.iter().map(|it| it.decimals).min().unwrap_or_default(),
            decimal_comma: count(true) > count(false),
        }
    }

    /// Grades that were converted from another total do not make the step finer.
    fn with_step(mut self, given: &[Number]) -> Self {
        let is_own = |total| {
            total == self.total || total == Total::Unstated || total == Total::Percent && self.is_bare()
        };
        let own = given.iter().filter(|it| is_own(it.total));
        let ends = self.range.into_iter().filter(|_| self.is_stated);
        let values: Vec<_> = own.filter_map(|&it| self.value(it)).chain(ends).collect();
        let fits = |&step: &f64| {
            (step <= 1.0 || self.range[1] >= FIVES_FROM)
                && values.iter().all(|&value| (rounded(value, step) - value).abs() < 1e-9)
        };
        (self.step, self.decimals) = match STEPS.into_iter().find(fits) {
            Some(step) => (step, self.decimals),
            // They were computed, as 14 out of 21 is, and the teacher sees them rounded.
            None if self.total == Total::Percent && self.range[1] - self.range[0] >= 10.0 => (1.0, 0),
            None => (STEPS[STEPS.len() - 1], self.decimals),
        };
        self
    }

    /// As a part of this scale's total.
    fn converted(&self, number: Number) -> Option<f64> {
        let value = match (number.total.size(), self.total.size()) {
            (Some(its), Some(ours)) if its != ours => number.value / its * ours,
            // It could be 1% or 100%.
            (None, _) if self.total == Total::Percent && number.value == 1.0 => return None,
            (None, _) if self.total == Total::Percent && number.value.abs() < 1.0 => {
                rounded(100.0 * number.value, 0.001)
            }
            (_, None) if number.total == Total::Percent => match self.range[1] {
                _ if number.value >= MAX_PERCENT => return None,
                ..FRACTIONS_BELOW => number.value / 100.0,
                ..=POINTS_UP_TO => return None,
                _ => number.value,
            },
            _ => number.value,
        };
        let most = match self.total {
            Total::Unstated => MAX_MAGNITUDE,
            Total::Percent => MAX_PERCENT,
            Total::OutOf(size) => (2.0 * size).min(MAX_MAGNITUDE),
        };
        (value.abs() < most).then_some(value)
    }

    pub fn value(&self, number: Number) -> Option<f64> {
        self.converted(number).filter(|value| (self.range[0]..=self.range[1]).contains(value))
    }

    pub fn spell(&self, value: f64) -> String {
        let needed = value.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let digits = format!("{value:.*}", needed.max(self.decimals).min(MAX_DECIMALS));
        let spelled = match self.total {
            Total::Unstated => digits,
            Total::Percent => format!("{digits}%"),
            Total::OutOf(size) => format!("{digits}/{size}"),
        };
        if self.decimal_comma { spelled.replace('.', ",") } else { spelled }
    }

    pub fn unit(&self) -> &'static str {
        if self.total == Total::Percent { "percentage points" } else { "points" }
    }

    pub fn is_bare(&self) -> bool {
        self.total == Total::Unstated
    }

    pub fn is_sound(&self) -> bool {
        let [lowest, highest] = self.range;
        let mut sizes = self.range.into_iter().chain(self.total.size());
        lowest < highest && sizes.all(|it| it.abs() <= MAX_MAGNITUDE) && STEPS.contains(&self.step)
    }
}

fn extremes(values: &[f64]) -> [f64; 2] {
    [f64::min, f64::max].map(|pick| values.iter().copied().reduce(pick).unwrap_or_default())
}

/// The nearest multiple of `step`: 0.3 and not 0.30000000000000004, and never −0.
pub(super) fn rounded(value: f64, step: f64) -> f64 {
    ((value / step).round() * step * 1000.0).round() / 1000.0 + 0.0
}
