//! From one overlap a reference to one score.

use std::cmp::Ordering;

use tiny_sort::stable::sort_by;

use super::weighted::unweight;
use super::{Combine, Overlap, Profile, Score, Settings, Variant, perl};

pub(super) struct Rule<'a> {
    pub variant: Variant,
    pub settings: &'a Settings,
}

pub(super) struct Combined {
    pub score: Score,
    /// How much each reference counted; the shares add up to 1.
    pub shares: Vec<f64>,
}

fn ratio(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

/// Adds in sorted order, so that the order of the references cannot change the last bit.
fn sorted_sum(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    sort_by(&mut values, f64::total_cmp);
    values.iter().sum()
}

impl Rule<'_> {
    /// F = P·R / ((1 − α)·P + α·R).
    pub fn score(&self, overlap: Overlap) -> Score {
        let printed = |value| if self.settings.profile == Profile::Perl { perl::round(value) } else { value };
        let share = |whole| match self.variant {
            // Rounding in the weights must not lift a text against itself above 1.
            Variant::W => printed(unweight(ratio(overlap.hits, whole)).min(1.0)),
            _ => printed(ratio(overlap.hits, whole)),
        };
        let (precision, recall, alpha) =
            (share(overlap.candidate), share(overlap.reference), self.settings.alpha);
        Score {
            precision,
            recall,
            f: printed(ratio(precision * recall, (1.0 - alpha) * precision + alpha * recall)),
        }
    }

    pub fn combine(&self, overlaps: &[Overlap]) -> Combined {
        let count = overlaps.len();
        let everyone = || vec![1.0 / count as f64; count];
        let chosen: Vec<usize> = match self.settings.combine {
            Combine::Pooled => {
                let total = |part: fn(&Overlap) -> f64| sorted_sum(overlaps.iter().map(part));
                let pooled = Overlap::new(total(|o| o.hits), total(|o| o.candidate), total(|o| o.reference));
                return Combined { score: self.score(pooled), shares: everyone() };
            }
            Combine::Mean => (0..count).collect(),
            Combine::Jackknife if count > 1 => {
                (0..count).filter_map(|left_out| self.best(overlaps, Some(left_out))).collect()
            }
            _ => self.best(overlaps, None).into_iter().collect(),
        };
        let mean = |part: fn(Score) -> f64| {
            sorted_sum(chosen.iter().map(|&at| part(self.score(overlaps[at])))) / chosen.len() as f64
        };
        let share =
            |reference| chosen.iter().filter(|&&at| at == reference).count() as f64 / chosen.len() as f64;
        Combined {
            score: Score { precision: mean(|s| s.precision), recall: mean(|s| s.recall), f: mean(|s| s.f) },
            shares: (0..count).map(share).collect(),
        }
    }

    /// The best reference; the first on a tie.
    fn best(&self, overlaps: &[Overlap], left_out: Option<usize>) -> Option<usize> {
        let merits = overlaps.iter().map(|&overlap| self.merit(overlap)).enumerate();
        let rivals = merits.filter(|&(at, _)| Some(at) != left_out);
        rivals.min_by(|a, b| b.1.partial_cmp(&a.1).unwrap_or(Ordering::Equal)).map(|(at, _)| at)
    }

    /// What references are ranked by. Our own profile breaks ties by the other two figures, so that
    /// the references' order never matters.
    fn merit(&self, overlap: Overlap) -> [f64; 3] {
        let Score { precision, recall, f } = self.score(overlap);
        let by_recall = self.settings.combine == Combine::BestRecall;
        match (self.settings.profile, self.variant) {
            (Profile::Unicode, _) if by_recall => [recall, f, precision],
            (Profile::Unicode, _) => [f, recall, precision],
            _ if !by_recall => [f, 0.0, 0.0],
            // The program ranks ROUGE-W before it weights the reference a second time.
            (Profile::Perl, Variant::W) => [unweight(ratio(overlap.hits, overlap.perl_base)), 0.0, 0.0],
            (Profile::Perl, Variant::Lsum) => [ratio(overlap.hits, overlap.reference), 0.0, 0.0],
            _ => [recall, 0.0, 0.0],
        }
    }
}
