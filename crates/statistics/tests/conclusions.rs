//! What is said about the numbers, and how long tables are arranged.

use sumlens_statistics::WarningCode::*;
use sumlens_statistics::*;

/// "new" differs from "old" by each amount.
fn systems(differences: &[f64]) -> Vec<System> {
    let new = differences.iter().copied().map(Some).collect();
    vec![System::new("new", new), System::new("old", vec![Some(0.0); differences.len()])]
}

fn compared(systems: &[System], lower_is_better: bool) -> Comparison {
    compare(systems, &all_pairs(systems, SEED), 0, 1, "the score", lower_is_better, SEED).unwrap()
}

fn codes(warnings: &[Warning]) -> Vec<WarningCode> {
    warnings.iter().map(|warning| warning.code).collect()
}

#[track_caller]
fn assert_says(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{text}");
}

#[test]
fn a_difference_names_the_system_ahead_and_claims_no_more() {
    let systems = systems(&[0.1, 0.3].repeat(20));
    let higher = compared(&systems, false);
    assert_says(&higher.conclusion, &["new scores higher than old", "by 0.200", "40 documents", "p < 0.001"]);
    assert_says(&higher.conclusion, &["does not by itself mean better summaries"]);
    assert_eq!(higher.warnings, []);
    assert_says(&compared(&systems, true).conclusion, &["old scores lower than new", "interval 0.1"]);
    let swapped = compare(&systems, &[], 1, 0, "the score", false, SEED).unwrap();
    assert_says(&swapped.conclusion, &["new scores higher than old", "interval 0.1"]);
}

#[test]
fn no_difference_is_not_equality() {
    let found = compared(&systems(&[0.1, -0.1].repeat(20)), false);
    assert_says(&found.conclusion, &["No difference", "does not show that they are equal", "from -0.0"]);
    assert_says(&compared(&systems(&[0.0; 4]), false).conclusion, &["the same", "all 4 documents"]);
    assert_says(&compared(&systems(&[0.5]), false).conclusion, &["One document cannot"]);
}

#[test]
fn the_correction_decides_the_conclusion() {
    // t = 1 × √6 / √0.8 = 2.74 on 5 degrees, so p = 0.041 alone.
    let mut systems = systems(&[0.0, 1.0, 2.0].repeat(2));
    assert_says(&compared(&systems, false).conclusion, &["new scores higher", "p = 0.041"]);
    systems.extend([System::new("copy", systems[1].scores.clone()), System::new("absent", vec![None; 6])]);
    let found = compared(&systems, false);
    assert_says(&found.conclusion, &["No difference", "p = 0.123 after correcting for 3 pairs"]);
    let all = overview(&systems, &all_pairs(&systems, SEED), "the score");
    assert_says(&all.conclusion, &["0 of 3 pairs"]);
    assert_eq!(codes(&all.warnings), [FewDocuments, LeftOut]);
}

#[test]
fn few_documents_disagreeing_tests_and_gaps_are_warned_of() {
    // Five signs cannot give less than 2/32, while t is 42.
    let mut systems = systems(&[0.28, 0.29, 0.30, 0.31, 0.32, 9.0]);
    systems[1].scores[5] = None;
    let found = compared(&systems, false);
    assert_eq!((found.left_out, codes(&found.warnings)), (1, vec![FewDocuments, TestsDisagree, LeftOut]));
}

#[test]
fn a_mean_against_the_majority_is_warned_of() {
    let found = compared(&systems(&[5.0, -0.1, -0.1, -0.1, -0.1].repeat(40)), false);
    assert_eq!(codes(&found.warnings), [TestsDisagree]);
    assert_says(&found.warnings[0].message, &["lower on more documents"]);
}

#[test]
fn a_comparison_needs_two_systems_with_a_shared_document() {
    let apart = [System::new("A", vec![Some(1.0), None]), System::new("B", vec![None, Some(1.0)])];
    let error = |a, b| compare(&apart, &[], a, b, "m", false, SEED).unwrap_err();
    assert_eq!(error(0, 1).to_string(), "no document has a score from both A and B");
    assert_eq!([error(0, 0), error(0, 2)], [Error::NotTwoSystems, Error::NotTwoSystems]);
}

#[test]
fn a_p_value_is_never_rounded_across_the_threshold() {
    let texts = [0.0, 0.001, 0.0496, 0.049999999, 0.05, 1.0].map(p_value_text);
    assert_eq!(texts, ["p < 0.001", "p = 0.001", "p = 0.0496", "p < 0.05", "p = 0.050", "p = 1.000"]);
}

#[test]
fn a_class_on_one_source_is_pooled_without_averaging() {
    let class = [(1.0, 2.0), (2.0, 1.0), (3.0, 3.0)].map(|(score, human)| Judged::new(0, 0, score, human));
    let found = agreement(&class);
    assert_eq!((found.pooled.pearson, found.by_summary, found.by_system), (Some(0.5), None, None));
    assert_eq!(found.system_means, [(0, 2.0, 2.0)]);
}

#[test]
fn documents_without_a_correlation_are_left_out_and_said() {
    let points = [(0, 4, 1.0, 1.0), (0, 9, 2.0, 3.0), (1, 4, 1.0, 2.0), (1, 9, 2.0, 2.0), (2, 9, 5.0, 1.0)];
    let found = agreement(&points.map(|(document, system, x, y)| Judged::new(document, system, x, y)));
    assert_eq!(found.by_summary.map(|it| (it.count, it.kendall)), Some((1, Some(1.0))));
    assert_eq!(found.system_means, [(4, 1.0, 1.5), (9, 3.0, 2.0)]);
    assert_eq!(codes(&found.warnings), [FewDocuments, FewSystems, UnequalDocuments, LeftOut]);
}

#[test]
fn a_long_table_is_arranged_and_its_oddities_said() {
    let study = Study::new(&[
        Observation::new("lead", "storm", Some("Ann"), 1.0, Some(3.0)),
        Observation::new("lead ", "storm", None, 2.0, None),
        Observation::new("Lead", "flood", Some("Ann"), 4.0, None),
        Observation::new("lead", "fire", Some("Ann"), None, Some(1.0)),
    ])
    .unwrap();
    assert_eq!(study.documents, ["storm", "flood", "fire"]);
    assert_eq!(study.systems[0], System::new("lead", vec![Some(1.5), None, None]));
    assert_eq!(study.judged, [Judged::new(0, 0, 1.0, 3.0)]);
    assert_eq!(
        (study.values, &study.factors[2]),
        (vec![1.0, 2.0, 4.0], &Factor::new("writer", vec![0, 1, 0]))
    );
    assert_eq!(codes(&study.warnings), [SimilarNames, Averaged, UnnamedWriter]);
}

#[test]
fn names_that_look_alike_are_pointed_out() {
    let warnings = |names: [&str; 2]| {
        codes(&Study::new(&names.map(|it| Observation::new("lead", it, None, 1.0, None))).unwrap().warnings)
    };
    for twin in ["Zoe\u{308} 1", "Zoë\u{a0}1", "Zoë 1.", "Ｚoë 1"] {
        assert_eq!(warnings(["Zoë 1", twin]), [SimilarNames], "{twin}");
    }
    assert_eq!(warnings(["1.11", "11.1"]), []);
}

#[test]
fn a_class_counts_each_row_but_one_summarys_writers_count_once() {
    let count = |writers: [Option<&str>; 2]| {
        let study = Study::new(&writers.map(|it| Observation::new("7B", "storm", it, 1.0, None))).unwrap();
        (study.means(SEED)[0].unwrap().count, codes(&study.warnings))
    };
    assert_eq!(count([None, None]), (2, vec![]));
    assert_eq!(count([Some("Ann"), Some("Bo")]), (1, vec![Averaged]));
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let names: Vec<String> = (0..25_001).map(|number| number.to_string()).collect();
    let study = |systems: usize| {
        let rows = names
            .iter()
            .enumerate()
            .map(|(at, it)| Observation::new(&names[at % systems], it, None, 1.0, None));
        Study::new(&rows.collect::<Vec<_>>()).unwrap_err()
    };
    assert_eq!(study(201), Error::TooManySystems(201));
    assert!(matches!(study(200), Error::TooManyScores { documents: 25_001, .. }));
}
