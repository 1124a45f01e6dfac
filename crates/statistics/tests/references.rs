//! Against SciPy and statsmodels; `scripts/statistics_cases.py` writes the fixtures.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use sumlens_statistics::*;

#[derive(Deserialize)]
struct PairedCase {
    name: String,
    a: Vec<f64>,
    b: Vec<f64>,
    t: (f64, f64),
    wilcoxon: (f64, f64, bool),
    permutation: (f64, bool),
    /// SciPy's 2.5% and 97.5% points, give or take 1.2%: over three standard errors at our resamples.
    interval_ends: [f64; 4],
    correlations: [f64; 3],
}

#[derive(Deserialize)]
struct StudyCase {
    name: String,
    /// System, document, writer, score and human score.
    rows: Vec<(usize, usize, usize, f64, f64)>,
    /// Degrees, sum of squares, F and p.
    anova: Vec<[Option<f64>; 4]>,
    pairs: Vec<(usize, usize, f64, f64)>,
    pooled: [f64; 3],
    by_summary: [f64; 3],
    by_system: [f64; 3],
}

fn cases<T: DeserializeOwned>(lines: &str) -> Vec<T> {
    assert!(lines.lines().count() > 5);
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn paired_cases() -> impl Iterator<Item = (PairedCase, Paired)> {
    cases(include_str!("fixtures/paired.jsonl")).into_iter().map(|case: PairedCase| {
        let found = paired(&case.a, &case.b, SEED).unwrap();
        (case, found)
    })
}

fn study_cases() -> impl Iterator<Item = (StudyCase, Study)> {
    cases(include_str!("fixtures/studies.jsonl")).into_iter().map(|case: StudyCase| {
        let names: Vec<String> = (0..20).map(|number| number.to_string()).collect();
        let rows = case.rows.iter().map(|&(system, document, writer, score, human)| {
            Observation::new(&names[system], &names[document], Some(&names[writer]), score, Some(human))
        });
        let study = Study::new(&rows.collect::<Vec<_>>()).unwrap();
        (case, study)
    })
}

#[track_caller]
fn assert_same(name: &str, found: impl Into<Option<f64>>, expected: impl Into<Option<f64>>) {
    match (found.into(), expected.into()) {
        (Some(found), Some(expected)) => {
            assert!((found - expected).abs() <= 1e-9 * expected.abs(), "{name}: {found}, not {expected}")
        }
        (found, expected) => assert_eq!(found, expected, "{name}"),
    }
}

#[track_caller]
fn assert_correlations(name: &str, found: Correlations, expected: [f64; 3]) {
    for (found, expected) in [found.pearson, found.spearman, found.kendall].into_iter().zip(expected) {
        assert!((found.unwrap() - expected).abs() < 1e-12, "{name}: {found:?}, not {expected}");
    }
}

#[test]
fn t_and_wilcoxon_equal_scipys() {
    for (case, found) in paired_cases() {
        let (t, wilcoxon) = (found.t.unwrap(), found.wilcoxon.unwrap());
        assert_same(&case.name, t.statistic, case.t.0);
        assert_same(&case.name, t.p, case.t.1);
        assert_same(&case.name, wilcoxon.statistic, case.wilcoxon.0);
        assert_same(&case.name, wilcoxon.p, case.wilcoxon.1);
        assert_eq!(wilcoxon.is_exact, case.wilcoxon.2, "{}", case.name);
    }
}

#[test]
fn the_permutation_test_equals_scipys_or_is_within_sampling_error() {
    for (case, found) in paired_cases() {
        let (test, (p, is_exact)) = (found.permutation.unwrap(), case.permutation);
        assert_eq!(test.is_exact, is_exact, "{}", case.name);
        let error = if is_exact { 1e-12 } else { 4.0 * (p * (1.0 - p) / 10_000.0).sqrt() + 1e-4 };
        assert!((test.p - p).abs() <= error, "{}: {}, not {p}", case.name, test.p);
    }
}

#[test]
fn intervals_are_within_sampling_error_of_scipys() {
    for (case, found) in paired_cases() {
        let ((low, high), ends) = (found.difference.interval.unwrap(), case.interval_ends);
        let order = [ends[0], low, ends[1], ends[2], high, ends[3]];
        assert!(order.is_sorted_by(|a, b| *a <= b + 1e-12), "{}: {order:?}", case.name);
    }
}

#[test]
fn correlations_equal_scipys() {
    for (case, _) in paired_cases() {
        assert_correlations(&case.name, correlations(&case.a, &case.b), case.correlations);
    }
}

#[test]
fn anova_equals_statsmodels() {
    for (case, study) in study_cases() {
        let Anova { effects, residual, .. } = study.anova().unwrap();
        let mut found: Vec<_> =
            effects.iter().map(|it| (it.degrees, it.sum_of_squares, it.f, it.p)).collect();
        found.push((residual.degrees, residual.sum_of_squares, None, None));
        assert_eq!(found.len(), case.anova.len());
        for ((degrees, squares, f, p), expected) in found.into_iter().zip(case.anova) {
            for (found, expected) in [Some(degrees as f64), Some(squares), f, p].into_iter().zip(expected) {
                assert_same(&case.name, found, expected);
            }
        }
        assert!(effects.iter().all(|it| it.p.is_none() == it.undefined.is_some()));
    }
}

#[test]
fn corrected_pairs_equal_statsmodels() {
    for (case, study) in study_cases() {
        let pairs = all_pairs(&study.systems, SEED);
        assert_eq!(pairs.len(), case.pairs.len());
        for (found, (a, b, p, adjusted_p)) in pairs.iter().zip(case.pairs) {
            assert_eq!((found.a, found.b), (a, b));
            assert_same(&case.name, found.p, p);
            assert_same(&case.name, found.adjusted_p, adjusted_p);
        }
    }
}

#[test]
fn agreement_equals_scipys_at_each_level() {
    for (case, study) in study_cases() {
        let found = agreement(&study.judged);
        assert_correlations(&case.name, found.pooled, case.pooled);
        assert_correlations(&case.name, found.by_summary.unwrap(), case.by_summary);
        assert_correlations(&case.name, found.by_system.unwrap(), case.by_system);
    }
}
