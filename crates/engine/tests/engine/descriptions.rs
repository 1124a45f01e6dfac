//! The metrics' descriptions against what the evaluator gives, and answers as JSON.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sumlens_engine::metrics::UndefinedCode;
use sumlens_engine::metrics::rouge::Variant;
use sumlens_engine::{Evaluator, MeaningUse, Metric, Need, Request};

use crate::entailment::by_entailment;
use crate::meaning::by_meaning;
use crate::{evaluate, through_json, try_evaluate};

/// Every score is defined for it.
fn full_request() -> Value {
    json!({
        "source": "Cats chase mice. Rain fell today. Kings buy ships. Dogs bark loudly.",
        "recognised": "Cats chase rice. Rain fell today. Kings buy ships. Dogs bark loudly.",
        "references": ["Cats chase mice. Rain fell today.", "Cats chase mice. Kings buy ships."],
        "candidate": "Cats chase mice. Kings buy ships.",
        "utilities": [[10, 8, 5, 0], [10, 7, 6, 1]],
        "analysis": {"grammar": []},
        "metrics": Metric::all().collect::<Vec<_>>(),
        "yardsticks": true,
    })
}

#[test]
fn the_described_keys_are_those_of_an_answer() {
    let answer = by_entailment(full_request());
    let described = |metric: Metric| metric.description().keys.iter().map(move |key| metric.key(key.part));
    assert_eq!(
        Metric::all().flat_map(described).collect::<BTreeSet<_>>(),
        answer.scores.keys().cloned().collect()
    );
    assert!(Metric::all().filter_map(Metric::headline).all(|it| answer.scores.contains_key(&it.key)));
}

#[test]
fn a_row_has_the_scores_of_an_answer_under_the_keys_of_its_request() {
    let request = Request::from_value(full_request()).unwrap();
    let (answer, mut row) = (evaluate(full_request()), vec![Some(9.0); request.keys().count()]);
    let rest = Evaluator::default().evaluate_into(&request, &mut row).unwrap();
    assert_eq!(row, request.keys().map(|key| answer.scores.get(&key).copied()).collect::<Vec<_>>());
    assert_eq!((rest.undefined, rest.signature), (answer.undefined, answer.signature));
}

#[test]
fn a_metric_is_undefined_exactly_when_a_described_need_is_unmet() {
    for (field, needs) in [
        ("source", &[Need::Source][..]),
        ("references", &[Need::References, Need::ReferencesOrUnits]),
        ("recognised", &[Need::Recognised]),
        ("utilities", &[Need::Utilities]),
    ] {
        let mut request = full_request();
        request[field] = Value::Null;
        let answer = by_meaning(request);
        for metric in Metric::all() {
            let is_needed = metric.description().needs.iter().any(|need| needs.contains(need));
            assert_eq!(
                answer.undefined.contains_key(&metric.to_string()),
                is_needed,
                "{metric} without {field}"
            );
        }
    }
    let answer = evaluate(full_request());
    for metric in Metric::all() {
        let expected =
            (metric.description().meaning == MeaningUse::Required).then_some(&UndefinedCode::NoMeaning);
        assert_eq!(answer.undefined_codes.get(&metric.to_string()), expected);
    }
}

#[test]
fn each_reason_has_a_code() {
    let answer = evaluate(json!({"candidate": "cat"}));
    assert!(answer.undefined.keys().eq(answer.undefined_codes.keys()));
    let codes = &serde_json::to_value(answer).unwrap()["undefined_codes"];
    assert_eq!([&codes["js"], &codes["shape.length_ratio"]], ["no_source", "no_reference"]);
}

#[test]
fn answers_differences_and_errors_survive_json() {
    let transcript = "WEBVTT\n\n00:01.000 --> 00:02.000\nCats chase mice.";
    let changes = [
        ("id", "a"),
        ("candidate", ""),
        ("candidate", "the"),
        ("source", transcript),
        ("source", "WEBVTT\n\n00:01 --> x\nCats."),
    ];
    for (field, text) in changes {
        let mut request = full_request();
        request[field] = text.into();
        let answer = by_meaning(request.clone());
        assert_eq!(through_json(&answer), answer);
        let differences =
            Evaluator::default().differences(&Request::from_value(request).unwrap(), Variant::W);
        assert_eq!(through_json(&differences), differences);
    }
    let error = try_evaluate(json!({"candidate": "", "references": ["a ".repeat(20_001)]})).unwrap_err();
    assert_eq!(through_json(&error), error);
}
