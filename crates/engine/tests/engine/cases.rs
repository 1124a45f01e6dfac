//! Replays requests whose right scores are known.

use serde_json::Value;

fn replay(cases: &str, count: usize) {
    assert_eq!(cases.lines().count(), count);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let answer = crate::evaluate(case["request"].clone());
        for (key, expected) in case["expect"].as_object().unwrap() {
            let holds = match (expected, answer.scores.get(key)) {
                (Value::String(_), _) => {
                    answer.warnings.iter().any(|warning| serde_json::json!(warning.code) == *expected)
                }
                (Value::Number(expected), Some(actual)) => {
                    (actual - expected.as_f64().unwrap()).abs() <= case["tolerance"].as_f64().unwrap()
                }
                (expected, actual) => expected.is_null() && actual.is_none(),
            };
            assert!(holds, "{key} should be {expected} for {}: {answer:?}", case["request"]);
        }
    }
}

#[test]
fn core_cases() {
    replay(include_str!("../cases/core.jsonl"), 24);
}

#[test]
fn extract_cases() {
    replay(include_str!("../cases/extracts.jsonl"), 4);
}

/// Scored by rouge-score, ROUGE-1.5.5 and sacreBLEU; `./x parity --sample` rewrites the file.
#[test]
fn the_reference_programs_agree() {
    replay(include_str!("../cases/parity.jsonl"), 168);
}
