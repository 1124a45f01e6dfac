use proptest::prelude::*;
use serde_json::{Value, json};
use sumlens_engine::{Evaluator, Request};

use crate::evaluate;

const TEXT: &str =
    "((storm|storms|closed|the|harbour|not|ferries|café|don't|12|and|but|😀|猫|x)( |, |\\. |\r\n)){0,30}";
const METRICS: [&str; 13] = [
    "rouge1",
    "rouge2",
    "rougeL",
    "rougeLsum",
    "rougeW",
    "rougeS4",
    "rougeSU*",
    "rouge9",
    "bleu",
    "pyramid",
    "summary_accuracy",
    "js",
    "shape",
];

fn request(profiles: &'static [&'static str]) -> impl Strategy<Value = Value> {
    let rule = prop::sample::select(&["best_f", "best_recall", "pooled", "mean", "jackknife"][..]);
    let rouge =
        (prop::sample::select(profiles), rule, any::<[bool; 2]>(), prop::option::weighted(0.2, 1..60));
    (TEXT, TEXT, prop::collection::vec(TEXT, 0..5), rouge).prop_map(|(source, candidate, references, (profile, rule, [stem, stop], limit))| {
        let rouge = json!({"profile": profile, "combine": rule, "stem": stem, "remove_stopwords": stop, "byte_limit": limit});
        json!({"source": source, "candidate": candidate, "references": references, "rouge": rouge, "metrics": METRICS, "yardsticks": true})
    })
}

fn any_request() -> impl Strategy<Value = Value> {
    request(&["unicode", "rouge-score", "rouge-1.5.5"])
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn every_metric_has_scores_in_range_or_a_reason(request in any_request()) {
        let answer = evaluate(request);
        for (key, &value) in &answer.scores {
            let unbounded = ["pyramid.modified", "pyramid.soft", "shape.words", "shape.length_ratio", "js.kl", "js.smoothed"];
            prop_assert!(value.is_finite() && (value >= 0.0 || key.starts_with("js.kl")), "{key} is {value}");
            prop_assert!(value <= 1.0 || unbounded.iter().any(|prefix| key.starts_with(prefix)), "{key} is {value}");
        }
        for metric in METRICS {
            prop_assert_ne!(answer.scores.keys().any(|key| key.starts_with(&format!("{metric}."))), answer.undefined.contains_key(metric));
        }
    }

    #[test]
    fn the_order_of_the_references_changes_no_bit(mut request in request(&["unicode"]), turn in 0..4usize) {
        let before = evaluate(request.clone());
        let references = request["references"].as_array_mut().unwrap();
        let turn = turn % references.len().max(1);
        references.rotate_left(turn);
        references.reverse();
        let after = evaluate(request);
        prop_assert_eq!((before.scores, before.yardsticks), (after.scores, after.yardsticks));
    }

    #[test]
    fn an_answer_does_not_depend_on_earlier_requests(earlier in any_request(), mut request in any_request(), shared in 0..3usize) {
        request["evidence"] = true.into();
        for field in &["source", "references"][..shared] {
            request[field] = earlier[field].clone();
        }
        let mut evaluator = Evaluator::default();
        evaluator.evaluate(&Request::from_value(earlier)?)?;
        prop_assert_eq!(evaluator.evaluate(&Request::from_value(request.clone())?)?, evaluate(request));
    }

    #[test]
    fn an_answer_after_one_edit_is_that_of_a_fresh_evaluator(mut request in any_request(), other in any_request(), field in prop::sample::select(&["/source", "/references/0", "/rouge"][..])) {
        request["evidence"] = true.into();
        let mut evaluator = Evaluator::default();
        evaluator.evaluate(&Request::from_value(request.clone())?)?;
        if let (Some(old), Some(new)) = (request.pointer_mut(field), other.pointer(field)) {
            *old = new.clone();
        }
        prop_assert_eq!(evaluator.evaluate(&Request::from_value(request.clone())?)?, evaluate(request));
    }

    #[test]
    fn evidence_adds_up_to_the_scores(mut request in any_request()) {
        let scores = evaluate(request.clone()).scores;
        request["evidence"] = true.into();
        let answer = evaluate(request);
        prop_assert_eq!(&answer.scores, &scores);
        let evidence = answer.evidence.unwrap();
        for (_, rouge) in evidence.rouge.iter().filter(|(metric, _)| *metric != "rougeW") {
            for comparison in &rouge.references {
                prop_assert_eq!(comparison.grams.iter().flatten().map(|gram| gram.hits).sum::<usize>() as f64, comparison.overlap.hits);
            }
        }
        if let Some(js) = evidence.js {
            prop_assert!((js.words.iter().map(|word| word.bits).sum::<f64>() - scores["js.bits"]).abs() < 1e-12);
        }
        if let Some(accuracy) = evidence.summary_accuracy.filter(|_| scores.contains_key("summary_accuracy.score")) {
            let earned: usize = accuracy.candidate.iter().map(|passage| passage.words * passage.votes).sum();
            let best: usize = accuracy.best.iter().map(|tally| tally.words * tally.votes).sum();
            prop_assert_eq!(earned as f64 / best as f64, scores["summary_accuracy.score"]);
        }
        if let Some(pyramid) = evidence.pyramid.filter(|_| scores.contains_key("pyramid.modified")) {
            let earned: u32 = pyramid.units.iter().filter(|unit| unit.expressed).map(|unit| unit.weight).sum();
            prop_assert_eq!(f64::from(earned) / pyramid.average_max as f64, scores["pyramid.modified"]);
        }
    }
}
