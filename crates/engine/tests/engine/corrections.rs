//! What a person decides about the pyramid and coverage. Every score is worked by hand.

use serde_json::{Value, json};
use sumlens_engine::metrics::pyramid::{Evidence, Standing};
use sumlens_engine::{Answer, WarningCode};

use crate::{evaluate, try_evaluate};

/// The guess: the harbour weighs 2, the ferries and the cafes 1 each. A = 4 / 2, so Max(A) = 3.
const REFERENCES: [&str; 2] =
    ["Storms closed the harbour. Ferries resume on Monday.", "Storms closed the harbour. Cafes stayed open."];
const CANDIDATE: &str = "Storms closed the harbour. Boats sail again soon.";

fn anchor(reference: Option<usize>, words: &str) -> Value {
    let start = reference.map_or(CANDIDATE, |at| REFERENCES[at]).find(words).unwrap();
    json!({"reference": reference, "place": [start, start + words.len()], "words": words})
}

fn mention(reference: Option<usize>, words: &str) -> Value {
    json!({"parts": [anchor(reference, words)]})
}

fn unit(id: u32, contributors: &[(usize, &str)]) -> Value {
    let contributors: Vec<_> = contributors.iter().map(|&(at, words)| mention(Some(at), words)).collect();
    json!({"id": id, "contributors": contributors, "confirmed": true})
}

fn request(more: Value) -> Value {
    let mut request =
        json!({"candidate": CANDIDATE, "references": REFERENCES, "metrics": ["pyramid"], "evidence": true});
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

fn pyramid(answer: &Answer) -> &Evidence {
    answer.evidence.as_ref().unwrap().pyramid.as_ref().unwrap()
}

fn weights(answer: &Answer) -> Vec<u32> {
    pyramid(answer).units.iter().map(|unit| unit.weight).collect()
}

fn needs_attention(answer: &Answer) -> bool {
    answer.warnings.iter().any(|warning| warning.code == WarningCode::NeedsAttention)
}

#[test]
fn a_marked_paraphrase_earns_its_unit() {
    assert_eq!(evaluate(request(json!({}))).scores["pyramid.modified"], 2.0 / 3.0);
    let answer = evaluate(request(json!({
        "corrections": {"units": [unit(1, &[(0, "Ferries resume on Monday")])]},
        "judgements": {"verdicts": [{"unit": 1, "mentions": [mention(None, "Boats sail again")]}]},
    })));
    let scores = ["modified", "original", "recall"].map(|key| answer.scores[&format!("pyramid.{key}")]);
    assert_eq!(scores, [1.0, 1.0, 0.75]);
    let ferries = pyramid(&answer).units.iter().find(|unit| unit.id == Some(1)).unwrap();
    assert_eq!((ferries.standing, ferries.confidence), (Standing::Confirmed, 1.0));
    assert!(answer.signature.contains("units:corrected|matches:corrected"), "{}", answer.signature);
}

#[test]
fn a_rejection_holds_but_is_doubted_when_other_words_match() {
    let rejecting = |words: &str| {
        evaluate(request(json!({
            "corrections": {"units": [unit(1, &[(0, "Storms closed the harbour")])]},
            "judgements": {"verdicts": [{"unit": 1, "rejected": words}]},
        })))
    };
    let (same, other) = (rejecting("Storms closed the harbour"), rejecting("The harbour shut"));
    assert_eq!([same.scores["pyramid.modified"], other.scores["pyramid.modified"]], [0.0, 0.0]);
    assert_eq!(
        [&same, &other].map(|it| pyramid(it).units[0].standing),
        [Standing::Confirmed, Standing::Doubted]
    );
    assert_eq!([&same, &other].map(needs_attention), [false, true]);
}

#[test]
fn a_repeat_and_unmatched_words_take_room_but_earn_nothing() {
    let answer = evaluate(request(json!({
        "corrections": {"units": [unit(1, &[(0, "Storms closed the harbour")])]},
        "judgements": {"verdicts": [
            {"unit": 1, "mentions": [mention(None, "Storms closed"), mention(None, "the harbour")]},
            {"unit": null, "mentions": [mention(None, "Boats sail")]},
        ]},
    })));
    // X = 3, and Max(3) = 2 + 1 + 1.
    assert_eq!((pyramid(&answer).candidate_units, answer.scores["pyramid.original"]), (3, 0.5));
}

#[test]
fn units_are_joined_parted_and_dismissed() {
    let corrected = |corrections: Value| weights(&evaluate(request(json!({"corrections": corrections}))));
    let harbour = |id, reference| unit(id, &[(reference, "Storms closed the harbour")]);
    assert_eq!(
        corrected(json!({"units": [unit(1, &[(0, "Ferries resume on Monday"), (1, "Cafes stayed open")])]})),
        [2, 2]
    );
    assert_eq!(corrected(json!({"units": [harbour(1, 0), harbour(2, 1)]})), [1, 1, 1, 1]);
    assert_eq!(corrected(json!({"dismissed": [anchor(Some(1), "Cafes stayed open")]})), [2, 1]);
    // The other reference's clause is still guessed to belong with it, unless guessing is off.
    assert_eq!(corrected(json!({"units": [harbour(1, 0)]})), [2, 1, 1]);
    assert_eq!(corrected(json!({"units": [harbour(1, 0)], "complete": true})), [1]);
}

#[test]
fn a_clause_that_joins_another_unit_leaves_its_guessed_partner_behind() {
    let moved = unit(1, &[(1, "Cafes stayed open"), (1, "Storms closed the harbour")]);
    assert_eq!(weights(&evaluate(request(json!({"corrections": {"units": [moved]}})))), [2, 1, 1]);
}

#[test]
fn a_fixed_units_label_matches_nothing_but_a_given_ones_does() {
    let mut named = unit(1, &[(1, "Cafes stayed open")]);
    named["label"] = "Boats sail again soon".into();
    let named = evaluate(request(json!({"corrections": {"units": [named]}})));
    assert_eq!(named.scores, evaluate(request(json!({}))).scores);
    let given = evaluate(request(json!({"units": [{"label": "Boats sail again soon"}]})));
    assert_eq!(given.scores["pyramid.recall"], 1.0);
}

#[test]
fn a_correction_without_its_words_is_reported_and_not_counted() {
    let answer = evaluate(request(json!({
        "candidate": "Storms closed the harbour.",
        "corrections": {"units": [unit(1, &[(0, "Ferries resume on Monday")])]},
        "judgements": {"verdicts": [{"unit": 1, "mentions": [mention(None, "Boats sail again")]}]},
    })));
    assert_eq!((answer.scores["pyramid.modified"], needs_attention(&answer)), (2.0 / 3.0, true));
}

#[test]
fn the_score_is_worked_out_for_fewer_references() {
    let answer = evaluate(request(json!({"candidate": "Ferries resume on Monday."})));
    let points: Vec<_> = pyramid(&answer).by_references.iter().map(|it| (it.low, it.mean, it.high)).collect();
    // One of the first reference's two units, and none of the second's.
    assert_eq!(points, [(0.0, 0.25, 0.5), (1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0)]);
}

#[test]
fn coverage_is_the_mean_rating_of_the_chosen_reference() {
    let covering = |reference: usize, percent: u8| {
        try_evaluate(request(json!({
            "metrics": ["coverage"],
            "coverage_reference": reference,
            "judgements": {"ratings": [{"clause": anchor(Some(0), "Ferries resume on Monday"), "percent": percent}]},
        })))
    };
    let scores =
        |answer: Answer| ["score", "lowest", "highest"].map(|key| answer.scores[&format!("coverage.{key}")]);
    // (100 + 60) / 2 against the first, and (100 + 0) / 2 against the second.
    assert_eq!(scores(covering(0, 60).unwrap()), [0.8, 0.5, 0.8]);
    assert_eq!(scores(covering(1, 60).unwrap()), [0.5, 0.5, 0.8]);
    assert!(covering(0, 50).unwrap_err().to_string().contains("ratings[0].percent"));
    assert!(covering(2, 60).unwrap_err().to_string().contains("coverage_reference"));
}
