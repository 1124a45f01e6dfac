//! Matching by meaning, with a toy model whose cosines can be worked out by hand.

use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use serde_json::{Value, json};
use sumlens_engine::metrics::meaning::{Embedder, Embedding};
use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Answer, Error, Evaluator, Models, Request, WarningCode};

use crate::{assert_scores, evaluate, seeded, through_json};

/// The words of a line have one direction, as opposites and numbers nearly do in a real model. Any other word has
/// the last direction, but "kitten" lies between the first two, at cosines of 0.8 and 0.6.
const AXES: [&str; 8] =
    ["cat", "dog", "king monarch", "bought purchased sold", "ships vessels", "3 5", "rain", "fell"];

#[derive(Default)]
pub struct Toy {
    asked: Mutex<Vec<String>>,
    refused: Mutex<Option<&'static str>>,
}

impl Embedder for Toy {
    fn name(&self) -> &str {
        "toy"
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        if self.refused.lock().unwrap().is_some_and(|word| text.contains(word)) {
            return Err("out of order".into());
        }
        self.asked.lock().unwrap().push(text.into());
        let (mut starts, mut vectors) = (Vec::new(), vec![[0.0_f32; 9]]);
        for word in text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            starts.push((word.as_ptr() as usize - text.as_ptr() as usize) as u32);
            let (word, mut vector) = (word.to_lowercase(), [0.0; 9]);
            match AXES.iter().position(|line| line.split(' ').any(|it| it == word)) {
                None if word == "kitten" => (vector[0], vector[1]) = (0.8, 0.6),
                axis => vector[axis.unwrap_or(8)] = 1.0,
            }
            vectors[0].iter_mut().zip(vector).for_each(|(sum, x)| *sum += x);
            vectors.push(vector);
        }
        let length = vectors[0].iter().map(|x| x * x).sum::<f32>().sqrt().max(1e-9);
        vectors[0] = vectors[0].map(|x| x / length);
        Ok(Embedding::new(starts, vectors.concat()))
    }
}

pub fn with_toy() -> (Evaluator, Arc<Toy>) {
    let (mut evaluator, toy) = (Evaluator::default(), Arc::new(Toy::default()));
    evaluator.set_models(Models::with_embedder(toy.clone()));
    (evaluator, toy)
}

fn with_meaning(mut request: Value) -> Request {
    (request["meaning"], request["evidence"]) = (true.into(), true.into());
    Request::from_value(request).unwrap()
}

pub fn by_meaning(request: Value) -> Answer {
    with_toy().0.evaluate(&with_meaning(request)).unwrap()
}

#[test]
fn a_denial_of_another_verb_still_denies_a_paraphrase() {
    let modified = |candidate| {
        by_meaning(
            json!({"candidate": candidate, "references": ["The king bought ships."], "metrics": ["pyramid"]}),
        )
        .scores["pyramid.modified"]
    };
    assert_eq!(modified("The king did go and get ships purchased."), 1.0);
    assert_eq!(modified("The king did not go to have ships purchased."), 0.0);
    assert_eq!(modified("The king purchased ships without delay."), 1.0);
}

#[test]
fn semantic_pairs_each_token_with_its_nearest() {
    let answer = by_meaning(
        json!({"candidate": "kitten rain", "references": ["ships", "cat dog fell rain"], "metrics": ["semantic"]}),
    );
    // Precision (0.8 + 1) / 2, recall (0.8 + 0.6 + 0 + 1) / 4.
    for (part, expected) in [("precision", 0.9), ("recall", 0.6), ("f", 0.72)] {
        assert!((answer.scores[&format!("semantic.{part}")] - expected).abs() < 1e-6, "{part}");
    }
    let evidence = answer.evidence.unwrap().semantic.unwrap();
    assert_eq!(evidence.reference, 1);
    assert_eq!(evidence.candidate_tokens.iter().map(|it| it.nearest).collect::<Vec<_>>(), [0, 3]);
    assert!(answer.signature.contains("|meaning:toy|"));
}

#[test]
fn a_sentence_finds_one_sentence_or_two_or_nothing_close() {
    let answer = by_meaning(
        json!({"source": "Cat. Rain. Fell.", "candidate": "Cat. Rain fell. Ships.", "metrics": ["closest_passage"]}),
    );
    let sentences = &answer.evidence.as_ref().unwrap().closest_passage.as_ref().unwrap().sentences;
    assert_eq!((sentences[0].passage, sentences[1].passage), (Place(0, 4), Place(5, 16)));
    assert_eq!(sentences.iter().map(|it| it.is_close).collect::<Vec<_>>(), [true, true, false]);
    assert_scores(&answer, "closest_passage", &[("close", 2.0 / 3.0)]);
}

#[test]
fn a_paraphrase_is_matched_but_not_its_denial_its_opposite_or_another_number() {
    let unit = |candidate: &str| {
        let request = json!({"candidate": candidate, "units": [{"label": "King bought 3 ships"}], "metrics": ["pyramid"]});
        by_meaning(request).evidence.unwrap().pyramid.unwrap().units.remove(0)
    };
    let paraphrase = unit("Rain fell. Monarch purchased 3 vessels.");
    assert!(paraphrase.expressed);
    assert_eq!(paraphrase.text.as_deref(), Some("Monarch purchased 3 vessels"));
    assert_eq!(paraphrase.by_meaning.as_deref(), Some("King bought 3 ships"));
    assert_eq!(unit("King bought 3 ships").by_meaning, None);
    for wrong in ["Monarch never purchased 3 vessels", "Monarch purchased 5 vessels", "King sold 3 ships"] {
        assert!(!unit(wrong).expressed, "{wrong}");
    }
}

#[test]
fn a_stop_word_is_an_opposite_beside_the_same_neighbour() {
    let recall = |candidate| {
        by_meaning(json!({"candidate": candidate, "references": ["Prices went up."]})).scores["pyramid.recall"]
    };
    assert_eq!((recall("Prices went down."), recall("Down here, prices went higher.")), (0.0, 1.0));
}

#[test]
fn clauses_that_mean_the_same_make_one_unit_and_coverage_follows() {
    let references = ["King bought ships.", "Monarch purchased vessels.", "Monarch sold vessels."];
    let request = json!({"candidate": "King bought ships.", "references": references, "metrics": ["pyramid", "coverage"], "coverage_reference": 1, "evidence": true});
    let weights = |answer: &Answer| {
        let units = &answer.evidence.as_ref().unwrap().pyramid.as_ref().unwrap().units;
        units
            .iter()
            .map(|it| it.contributors.iter().map(|it| it.reference).collect())
            .collect::<Vec<Vec<_>>>()
    };
    let (words, meaning) = (evaluate(request.clone()), by_meaning(request));
    assert!(weights(&words).contains(&vec![0]));
    assert_eq!(weights(&meaning), [vec![0, 1], vec![2]]);
    assert_eq!((words.scores["coverage.score"], meaning.scores["coverage.score"]), (0.0, 1.0));
}

#[test]
fn an_edit_embeds_only_its_sentence() {
    let (mut evaluator, toy) = with_toy();
    let request = |candidate| {
        with_meaning(
            json!({"source": "Rain fell.", "references": ["Cat dog."], "candidate": candidate, "metrics": ["pyramid", "semantic", "closest_passage"]}),
        )
    };
    evaluator.evaluate(&request("Cat fell. Dog fell.")).unwrap();
    toy.asked.lock().unwrap().clear();
    evaluator.evaluate(&request("Cat fell. King fell.")).unwrap();
    assert_eq!(*toy.asked.lock().unwrap(), ["King fell."]);
}

#[test]
fn a_failing_model_is_an_error_and_leaves_no_trace() {
    let request = with_meaning(
        json!({"candidate": "King bought ships.", "references": ["Monarch purchased vessels."]}),
    );
    let (mut evaluator, toy) = with_toy();
    *toy.refused.lock().unwrap() = Some("Monarch");
    assert_eq!(evaluator.evaluate(&request).unwrap_err().to_string(), "out of order");
    *toy.refused.lock().unwrap() = None;
    assert_eq!(evaluator.evaluate(&request).unwrap().scores["pyramid.recall"], 1.0);
}

#[test]
fn past_a_limit_the_score_is_undefined_and_nothing_is_embedded() {
    let words = |count: usize| "Cat fell. ".repeat(count / 2);
    let metrics = ["pyramid", "coverage", "semantic"];
    for (request, limit) in [
        (json!({"candidate": words(2002), "references": ["cat"], "metrics": metrics}), "2,000"),
        (json!({"candidate": "cat", "references": [words(5002), words(5000)], "metrics": metrics}), "10,000"),
        (json!({"candidate": "cat", "source": words(20_002), "metrics": ["closest_passage"]}), "20,000"),
    ] {
        let (mut evaluator, toy) = with_toy();
        let answer = evaluator.evaluate(&with_meaning(request)).unwrap();
        assert!(
            answer.scores.is_empty() && answer.undefined.values().all(|it| it.contains(limit)),
            "{answer:?}"
        );
        assert!(toy.asked.lock().unwrap().is_empty());
    }
    let at_limit = json!({"candidate": words(2000), "references": ["cat"], "metrics": metrics});
    assert!(by_meaning(at_limit).undefined.is_empty());
}

#[test]
fn a_run_on_sentence_is_read_in_parts_to_its_end() {
    let answer = by_meaning(
        json!({"candidate": "cat ".repeat(400) + "rain", "references": ["rain"], "metrics": ["semantic"]}),
    );
    assert_scores(&answer, "semantic", &[("recall", 1.0), ("precision", 1.0 / 401.0)]);
}

#[test]
fn without_the_switch_or_in_another_language_it_says_so() {
    let answer = evaluate(json!({"candidate": "cat", "references": ["cat"], "metrics": ["semantic"]}));
    assert_eq!(answer.undefined["semantic"], "needs the model for matching by meaning");
    let answer = by_meaning(json!({"candidate": "gato", "references": ["gato"], "language": "spanish"}));
    assert!(answer.warnings.iter().any(|it| it.code == WarningCode::NotEnglish));
}

/// Evaluates as the page does, with JSON between the two sides. Also gives the number of inputs of each void pass.
fn deferred(evaluator: &mut Evaluator, request: &Request) -> (Answer, Vec<usize>) {
    let (worker, mut passes) = (Models::with_embedder(Arc::new(Toy::default())), Vec::new());
    loop {
        match evaluator.evaluate(request) {
            Ok(answer) => return (answer, passes),
            Err(error) => assert_eq!(error, Error::AwaitingModel),
        }
        let mut missing = through_json(&evaluator.models().take_missing());
        passes.push(missing.len());
        assert!(passes.len() < 5, "{passes:?}");
        while !missing.is_empty() {
            evaluator.models().supply(through_json(&worker.run(&missing.split_off_front(20)).unwrap()));
        }
    }
}

fn deferred_evaluator() -> Evaluator {
    let mut evaluator = Evaluator::default();
    evaluator.set_models(Models::deferred());
    evaluator
}

#[test]
fn deferred_models_need_one_void_pass_and_then_only_the_edited_sentence() {
    let references = ["King bought ships, and rain fell.", "Monarch purchased vessels.", "Kitten fell."];
    let request = |candidate| {
        let metrics = ["pyramid", "coverage", "semantic", "closest_passage"];
        with_meaning(
            json!({"source": "Rain fell. King sold ships. Cat fell.", "references": references, "candidate": candidate, "metrics": metrics, "yardsticks": true}),
        )
    };
    let mut evaluator = deferred_evaluator();
    let (first, edited) =
        (request("Cat fell. King bought vessels."), request("Dog fell. King bought vessels."));
    let (answer, passes) = deferred(&mut evaluator, &first);
    assert_eq!((&answer, passes.len()), (&with_toy().0.evaluate(&first).unwrap(), 1));
    assert!(answer.by_meaning);
    assert_eq!(deferred(&mut evaluator, &edited), (with_toy().0.evaluate(&edited).unwrap(), vec![1]));
}

#[test]
fn a_request_with_nothing_to_embed_still_learns_the_name_of_a_deferred_model() {
    let (answer, _) = deferred(&mut deferred_evaluator(), &with_meaning(json!({"candidate": ""})));
    assert!(answer.signature.contains("|meaning:toy|"));
}

#[test]
fn another_failure_leaves_nothing_missing() {
    let mut evaluator = deferred_evaluator();
    let error = evaluator.evaluate(&with_meaning(json!({"candidate": "cat ".repeat(20_001)}))).unwrap_err();
    assert!(matches!(error, Error::TooLarge { .. }) && evaluator.models().take_missing().is_empty());
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn meaning_leaves_the_word_scores_alone(texts in prop::collection::vec("((cat|King|sold|bought|not|3|½|é😀|the)[ .,\n]{1,2}){0,12}", 4)) {
        let metrics = ["rouge1", "js", "summary_accuracy", "pyramid", "coverage", "semantic", "closest_passage"];
        let request = json!({"source": texts[0], "references": texts[1..3], "candidate": texts[3], "metrics": metrics, "yardsticks": true});
        let (words, meaning) = (evaluate(request.clone()), by_meaning(request.clone()));
        prop_assert_eq!(&deferred(&mut deferred_evaluator(), &with_meaning(request)).0, &meaning);
        for (key, value) in &meaning.scores {
            prop_assert!(value.is_finite() && *value >= 0.0, "{key} is {value}");
            if metrics[..3].iter().any(|metric| key.starts_with(metric)) {
                prop_assert_eq!(words.scores[key], *value);
            }
        }
    }
}
