//! Which tests to run on systems' scores, and the gate to hold them to.

use anyhow::{Context, ensure};
use clap::Args;
use serde::Deserialize;
use sumlens_engine::Metric;
use sumlens_statistics::{
    Gate, MAX_SYSTEMS, SEED, System, all_pairs, compare, correlations, is_usable, mean, overview,
};

use super::report::Report;

#[derive(Args, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TestOptions {
    /// Of more than two systems, the two to give every test for
    #[arg(long, num_args = 2, value_name = "SYSTEM", action = clap::ArgAction::Set)]
    pub(super) pair: Vec<String>,
    /// Say that the lower score is ahead; implied for js.* and recognition.* columns
    #[arg(long)]
    lower_is_better: bool,
    /// For the bootstrap and the permutation test
    #[arg(long, default_value_t = SEED)]
    pub(super) seed: u64,
    /// Exit with 3 if another system is significantly worse than this one
    #[arg(long, value_name = "SYSTEM", help_heading = "The gate")]
    baseline: Option<String>,
    /// How much worse than the baseline a system may be, in the score's units [default: 0]
    #[arg(long, value_name = "NUMBER", help_heading = "The gate")]
    tolerance: Option<f64>,
    /// Exit with 3 if the mean of a system, other than the baseline, is worse than this
    #[arg(long, value_name = "NUMBER", allow_negative_numbers = true, help_heading = "The gate")]
    floor: Option<f64>,
}

impl TestOptions {
    /// For systems that each have a place for every document. `measure` is the score's name, if it is known.
    pub fn compare(&self, systems: &[System], measure: Option<&str>) -> anyhow::Result<Report> {
        ensure!(systems.len() <= MAX_SYSTEMS, "at most {MAX_SYSTEMS} columns can be compared");
        let is_lower =
            measure.is_some_and(is_lower_better) || systems.iter().all(|it| is_lower_better(&it.name));
        let chosen = self.chosen_pair(systems)?;
        let mut report = Report::new(self.seed);
        report.put_systems(systems, systems.iter().map(|system| mean(&system.present(), self.seed)));
        self.test(systems, chosen, measure.unwrap_or("this measure"), is_lower, &mut report)?;
        if let Some((a, b)) = chosen {
            let (a, b) = systems[a].shared_with(&systems[b]);
            report.put_correlations("", correlations(&a, &b));
        }
        Ok(report)
    }

    /// The two systems that get every test.
    pub(super) fn chosen_pair(&self, systems: &[System]) -> anyhow::Result<Option<(usize, usize)>> {
        Ok(match &self.pair[..] {
            [a, b] => Some((place_of(systems, a)?, place_of(systems, b)?)),
            _ => (systems.len() == 2).then_some((0, 1)),
        })
    }

    /// Reports every pair, and the chosen one in full.
    pub(super) fn test(
        &self,
        systems: &[System],
        chosen: Option<(usize, usize)>,
        measure: &str,
        is_lower: bool,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        let pairs = all_pairs(systems, self.seed);
        report.put_pairs(&pairs, systems);
        if let Some((a, b)) = chosen {
            let lower_is_better = self.lower_is_better || is_lower;
            report.put_comparison(compare(systems, &pairs, a, b, measure, lower_is_better, self.seed)?);
        } else {
            let overview = overview(systems, &pairs, measure);
            report.conclusion = overview.conclusion;
            report.warnings.extend(overview.warnings);
            report.omit_tests("there are more than two systems; see \"pairs\", or choose two with --pair");
        }
        self.judge(systems, is_lower, report)
    }

    /// Adds the gate's verdicts, if there is a gate.
    pub(super) fn judge(
        &self,
        systems: &[System],
        is_lower: bool,
        report: &mut Report,
    ) -> anyhow::Result<()> {
        ensure!(self.baseline.is_some() || self.tolerance.is_none(), "a tolerance needs a baseline");
        if self.baseline.is_none() && self.floor.is_none() {
            return Ok(());
        }
        let mut gate = Gate::default();
        gate.baseline = self.baseline.as_ref().map(|name| place_of(systems, name)).transpose()?;
        (gate.tolerance, gate.floor) = (self.tolerance.unwrap_or(0.0), self.floor);
        gate.lower_is_better = self.lower_is_better || is_lower;
        ensure!(
            is_usable(gate.tolerance) && gate.tolerance >= 0.0,
            "the tolerance must be a number from 0 up"
        );
        ensure!(gate.floor.is_none_or(is_usable), "the floor must be a number");
        report.gate = gate.judge(systems, self.seed)?;
        ensure!(!report.gate.is_empty(), "there is no system besides the baseline");
        Ok(())
    }
}

/// By the metric's description. The column may have a system's name before the key, as in `lead js.bits`.
pub(super) fn is_lower_better(column: &str) -> bool {
    let is_separator = |it: char| !it.is_alphanumeric() && !matches!(it, '.' | '_');
    // A system's name may be joined to the key by an underscore, which a key may also hold.
    let endings = |word: &str| -> Vec<String> {
        word.match_indices('_').map(|(at, _)| at + 1).chain([0]).map(|at| word[at..].into()).collect()
    };
    column.to_lowercase().split(is_separator).flat_map(endings).any(|key| Metric::is_lower_better(&key))
}

fn place_of(systems: &[System], name: &str) -> anyhow::Result<usize> {
    let names: Vec<&str> = systems.iter().map(|system| &*system.name).collect();
    let exact = names.iter().position(|&it| it == name);
    exact
        .or_else(|| names.iter().position(|it| it.to_lowercase() == name.trim().to_lowercase()))
        .with_context(|| format!("there is no system “{name}”; the systems are “{}”", names.join("”, “")))
}
