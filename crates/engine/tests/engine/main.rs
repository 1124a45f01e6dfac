mod cases;
mod corrections;
mod descriptions;
mod differences;
mod entailment;
mod extracts;
mod language;
mod markup;
mod meaning;
mod network;
mod pasted;
mod properties;
mod recognition;
mod requests;
mod transcripts;
mod tricks;

use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use sumlens_engine::{Answer, Error, Evaluator, Request};

fn try_evaluate(request: Value) -> Result<Answer, Error> {
    Evaluator::default().evaluate(&Request::from_value(request)?)
}

fn evaluate(request: Value) -> Answer {
    try_evaluate(request).unwrap()
}

fn through_json<T: serde::Serialize + serde::de::DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

#[track_caller]
fn assert_scores(answer: &Answer, metric: &str, expected: &[(&str, f64)]) {
    for (part, expected) in expected {
        let actual = answer.scores.get(&format!("{metric}.{part}"));
        assert!(
            actual.is_some_and(|it| (it - expected).abs() < 1e-12),
            "{part} should be {expected}: {answer:?}"
        );
    }
}

/// Levenshtein's, by the whole table.
fn edit_distance<T: PartialEq>(a: &[T], b: &[T]) -> usize {
    let mut row: Vec<usize> = (0..=b.len()).collect();
    for x in a {
        let mut diagonal = row[0];
        row[0] += 1;
        for (at, y) in b.iter().enumerate() {
            let best = (diagonal + usize::from(x != y)).min(row[at] + 1).min(row[at + 1] + 1);
            diagonal = std::mem::replace(&mut row[at + 1], best);
        }
    }
    row[b.len()]
}
