//! The JSON that `sumlens compare` prints; `docs/statistics.md` describes it.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::{Value, json};
use sumlens_statistics::{
    Agreement, Anova, Comparison, Correlations, Error, Mean, Pair, System, Verdict, Warning, signature,
};

use super::rows::Skipped;

#[derive(Default, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub conclusion: String,
    pub scores: BTreeMap<String, f64>,
    undefined: BTreeMap<String, String>,
    pub warnings: Vec<Warning>,
    pub systems: Vec<Value>,
    pub pairs: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub anova: Option<Anova>,
    /// Which column of a long table played each part.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub columns: BTreeMap<&'static str, String>,
    pub skipped: Vec<Skipped>,
    pub signature: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gate: Vec<Verdict>,
}

impl Report {
    pub fn new(seed: u64) -> Self {
        Self {
            signature: format!("{}|sumlens:{}", signature(seed), env!("CARGO_PKG_VERSION")),
            ..Self::default()
        }
    }

    pub fn put_systems(&mut self, systems: &[System], means: impl IntoIterator<Item = Option<Mean>>) {
        self.systems.extend(systems.iter().zip(means).map(|(system, mean)| {
            let (low, high) = mean.and_then(|it| it.interval).unzip();
            let (count, mean) = (mean.map_or(0, |it| it.count), mean.map(|it| it.mean));
            json!({"name": system.name, "count": count, "mean": mean, "low": low, "high": high})
        }));
    }

    pub fn put_pairs(&mut self, pairs: &[Pair], systems: &[System]) {
        self.pairs.extend(pairs.iter().map(|pair| {
            json!({
                "a": systems[pair.a].name, "b": systems[pair.b].name, "documents": pair.documents,
                "difference": pair.difference, "p": pair.p, "adjusted_p": pair.adjusted_p,
            })
        }));
    }

    pub fn put_comparison(&mut self, comparison: Comparison) {
        const TOO_FEW: &str = "needs two documents";
        let Comparison { paired, left_out, adjusted_p, conclusion, warnings, .. } = comparison;
        let counts = [
            ("documents", paired.difference.count),
            ("left_out", left_out),
            ("a_higher", paired.a_higher),
            ("b_higher", paired.b_higher),
            ("ties", paired.ties),
        ];
        self.scores.extend(counts.map(|(key, count)| (key.into(), count as f64)));
        self.scores.insert("difference.mean".into(), paired.difference.mean);
        let (low, high) = paired.difference.interval.unzip();
        for (key, value) in [("difference.low", low), ("difference.high", high), ("adjusted_p", adjusted_p)] {
            self.put(key.into(), value, TOO_FEW);
        }
        let tests = [
            ("t", paired.t, "needs differences that vary"),
            ("wilcoxon", paired.wilcoxon, "needs a difference other than 0"),
            ("permutation", paired.permutation, TOO_FEW),
        ];
        for (name, test, reason) in tests {
            match test {
                Some(it) => self
                    .scores
                    .extend([(format!("{name}.statistic"), it.statistic), (format!("{name}.p"), it.p)]),
                None => self.omit(name, reason),
            }
        }
        self.conclusion = conclusion;
        self.warnings.extend(warnings);
    }

    pub fn omit_tests(&mut self, reason: &str) {
        for name in ["t", "wilcoxon", "permutation"] {
            self.omit(name, reason);
        }
    }

    pub fn put_correlations(&mut self, prefix: &str, found: Correlations) {
        for (name, value) in
            [("pearson", found.pearson), ("spearman", found.spearman), ("kendall", found.kendall)]
        {
            self.put(format!("{prefix}{name}"), value, "needs values that vary on both sides");
        }
    }

    pub fn put_agreement(&mut self, agreement: Agreement) {
        let Agreement { pooled, by_summary, by_system, system_means, warnings, .. } = agreement;
        for (level, found) in [("pooled", Some(pooled)), ("by_summary", by_summary), ("by_system", by_system)]
        {
            let Some(found) = found else {
                self.omit(level, "needs two systems with human scores");
                continue;
            };
            self.scores.insert(format!("{level}.count"), found.count as f64);
            self.put_correlations(&format!("{level}."), found);
        }
        for (system, score, human) in system_means {
            self.systems[system]["judged"] = json!({"score": score, "human": human});
        }
        self.warnings.extend(warnings);
    }

    pub fn put_anova(&mut self, anova: Result<Anova, Error>) {
        self.anova = anova.map_err(|error| self.omit("anova", &error.to_string())).ok();
    }

    fn put(&mut self, key: String, value: Option<f64>, reason: &str) {
        match value {
            Some(value) => _ = self.scores.insert(key, value),
            None => self.omit(&key, reason),
        }
    }

    fn omit(&mut self, key: &str, reason: &str) {
        self.undefined.insert(key.into(), reason.into());
    }
}
