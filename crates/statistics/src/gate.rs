//! Whether systems are good enough for a change to go in.

use serde::Serialize;

use crate::SIGNIFICANCE;
use crate::error::Error;
use crate::pairs::{Pair, System, adjust, pair};
use crate::sample::average;
use crate::wording::{counted, figure, p_value_text};

/// Rounding in a sum must not decide a verdict.
const NOISE: f64 = 1e-12;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Gate {
    /// A place in the list of systems. The baseline itself is not judged.
    pub baseline: Option<usize>,
    /// How much worse than the baseline a system may be, in the score's units.
    pub tolerance: f64,
    /// The worst mean that passes.
    pub floor: Option<f64>,
    pub lower_is_better: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verdict {
    pub system: String,
    pub passed: bool,
    /// Whole sentences.
    pub reason: String,
}

/// Whether one rule is met, and a sentence that says why.
type Finding = (bool, String);

impl Gate {
    /// A verdict for each system but the baseline.
    ///
    /// # Errors
    /// If a system shares fewer than two documents with the baseline, since a gate must not pass what it cannot test.
    pub fn judge(&self, systems: &[System], seed: u64) -> Result<Vec<Verdict>, Error> {
        let judged: Vec<usize> = (0..systems.len()).filter(|&at| Some(at) != self.baseline).collect();
        let mut findings: Vec<Vec<Finding>> = vec![Vec::new(); judged.len()];
        if let Some(baseline) = self.baseline {
            let against = |score: &dyn Fn(usize, Option<f64>) -> Option<f64>| {
                let recode = |(at, system): (usize, &System)| {
                    System::new(&system.name, system.scores.iter().map(|&it| score(at, it)).collect())
                };
                let recoded: Vec<System> = systems.iter().enumerate().map(recode).collect();
                let mut pairs: Vec<Pair> =
                    judged.iter().map(|&at| pair(&recoded, at, baseline, seed)).collect();
                adjust(&mut pairs);
                pairs
            };
            // Higher is better in these, and the baseline has given up the tolerance.
            let handicap = |at: usize| if at == baseline { self.tolerance } else { 0.0 };
            let scores = against(&|at, score| Some(score? * self.direction() - handicap(at)));
            let presence = against(&|_, score| Some(f64::from(u8::from(score.is_some()))));
            for ((found, scores), presence) in findings.iter_mut().zip(scores).zip(presence) {
                let (name, baseline) = (&systems[scores.a].name, &systems[baseline].name);
                let too_few = || Error::TooFewToJudge(name.clone(), baseline.clone());
                found.push(self.against_baseline(&scores, baseline).ok_or_else(too_few)?);
                if is_behind(&presence) {
                    found.push((false, format!("It lacks significantly more scores than {baseline} does.")));
                }
            }
        }
        Ok(judged.into_iter().zip(findings).map(|(at, found)| self.verdict(&systems[at], found)).collect())
    }

    fn direction(&self) -> f64 {
        if self.lower_is_better { -1.0 } else { 1.0 }
    }

    fn against_baseline(&self, pair: &Pair, baseline: &str) -> Option<Finding> {
        let (margin, p) = pair.difference.zip(pair.adjusted_p)?;
        let (gain, documents) = (margin - self.tolerance, counted(pair.documents, "document"));
        if gain > -NOISE {
            return Some((true, format!("Its mean is no worse than that of {baseline}, over {documents}.")));
        }
        let beyond = if self.tolerance > 0.0 {
            format!(" beyond the tolerance of {}", self.tolerance)
        } else {
            String::new()
        };
        let outcome = match (margin > -NOISE, is_behind(pair)) {
            (true, _) => format!("which is within the tolerance of {}", self.tolerance),
            (false, true) => format!("and the loss{beyond} is significant ({})", p_value_text(p)),
            (false, false) => format!("but the loss{beyond} could be chance ({})", p_value_text(p)),
        };
        Some((
            !is_behind(pair),
            format!("It is {} worse than {baseline} over {documents}, {outcome}.", figure(-gain)),
        ))
    }

    fn verdict(&self, system: &System, mut findings: Vec<Finding>) -> Verdict {
        let scores = system.present();
        findings.extend(self.floor.filter(|_| !scores.is_empty()).map(|floor| {
            let mean = average(&scores);
            let passed = (mean - floor) * self.direction() > -NOISE;
            let side = if passed { "meets" } else { "is worse than" };
            // Three digits could hide on which side it lies.
            let mean = if !passed && figure(mean) == figure(floor) { mean.to_string() } else { figure(mean) };
            (passed, format!("Its mean of {mean} {side} the floor of {floor}."))
        }));
        let missing = system.scores.len() - scores.len();
        if missing > 0 {
            findings
                .push((!scores.is_empty(), format!("It has no score for {}.", counted(missing, "document"))));
        }
        let (outcomes, sentences): (Vec<bool>, Vec<String>) = findings.into_iter().unzip();
        Verdict {
            system: system.name.clone(),
            passed: !outcomes.contains(&false),
            reason: sentences.join(" "),
        }
    }
}

fn is_behind(pair: &Pair) -> bool {
    pair.difference
        .zip(pair.adjusted_p)
        .is_some_and(|(difference, p)| difference <= -NOISE && p < SIGNIFICANCE)
}
