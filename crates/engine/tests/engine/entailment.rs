//! Support, and the pyramid with entailment, by a toy model whose probabilities can be worked out by hand.

use std::sync::{Arc, Mutex};

use proptest::prelude::*;
use serde_json::{Value, json};
use sumlens_engine::metrics::UndefinedCode;
use sumlens_engine::metrics::meaning::{Entailer, Entailment, Logits, Pair};
use sumlens_engine::metrics::support::{Finding, Support};
use sumlens_engine::metrics::text::{Place, Utf16Map};
use sumlens_engine::{Answer, Error, Evaluator, Metric, Models, Request};

use crate::{evaluate, meaning, seeded, through_json, try_evaluate};

const SOURCE: &str = "The king bought ships. Rain fell.";

/// Two texts on one of [`TOPICS`] entail each other, unless only one of them has "never" or "sold", which is a
/// contradiction. The softened probabilities are 0.8, 0.1 and 0.1.
#[derive(Default)]
struct Toy(Mutex<Vec<Pair>>);

const TOPICS: [&[&str]; 2] = [&["king", "monarch"], &["rain"]];

impl Entailer for Toy {
    fn size(&self) -> Entailment {
        Entailment::Small
    }

    fn name(&self) -> &str {
        "toy-judge"
    }

    fn classify(&self, pairs: &[Pair]) -> Result<Vec<Logits>, String> {
        self.0.lock().unwrap().extend_from_slice(pairs);
        let logits = |pair: &Pair| {
            let has = |words: &[&str]| {
                [&pair.premise, &pair.hypothesis]
                    .map(|it| words.iter().any(|word| it.to_lowercase().contains(word)))
            };
            let [premise_denies, hypothesis_denies] = has(&["never", "sold"]);
            let label = match TOPICS.iter().any(|words| has(words) == [true; 2]) {
                true if premise_denies == hypothesis_denies => 0,
                true => 2,
                false => 1,
            };
            Logits([0, 1, 2].map(|at| if at == label { 3.0 * 8.0_f32.ln() } else { 0.0 }))
        };
        Ok(pairs.iter().map(logits).collect())
    }
}

fn with_toys() -> (Evaluator, Arc<Toy>) {
    let (mut evaluator, toy) = (meaning::with_toy().0, Arc::new(Toy::default()));
    evaluator.set_models(evaluator.models().clone().with_entailer(toy.clone()));
    (evaluator, toy)
}

fn request(mut request: Value) -> Request {
    (request["entailment"], request["evidence"]) = ("small".into(), true.into());
    request["metrics"] = request.get("metrics").cloned().unwrap_or(json!(["support"]));
    Request::from_value(request).unwrap()
}

pub fn by_entailment(json: Value) -> Answer {
    with_toys().0.evaluate(&request(json)).unwrap()
}

fn support(answer: &Answer) -> &Support {
    answer.evidence.as_ref().unwrap().support.as_ref().unwrap()
}

fn quoted<'a>(text: &'a str, places: &[Place]) -> Vec<&'a str> {
    places.iter().map(|&place| &text[Utf16Map::new(text).span(place).range()]).collect()
}

#[test]
fn each_claim_gets_a_finding_with_its_passage() {
    let candidate = "Rain fell. The monarch purchased vessels. The monarch sold vessels. Cat dog.";
    let answer = by_entailment(json!({"source": SOURCE, "candidate": candidate}));
    let claims = &support(&answer).claims;
    let findings: Vec<_> = claims.iter().map(|it| it.finding).collect();
    assert_eq!(findings, [Finding::Supported, Finding::Supported, Finding::Contradicted, Finding::NotFound]);
    assert_eq!(quoted(SOURCE, &claims[2].passages), ["The king bought ships."]);
    // A copy has 1. The balances are 0.8 − 0.1, 0.1 − 0.8, and 0.1 with no cosine to weigh a contradiction by.
    // 1 / (1 + e^(4 × (0.25 − balance))) then gives these.
    for (claim, expected) in claims.iter().zip([1.0, 0.8581, 0.0219, 0.3543]) {
        assert!((claim.support - expected).abs() < 1e-4, "{claim:?}");
    }
    let score = |part: &str| answer.scores[&format!("support.{part}")];
    assert!((score("score") - 2.2343 / 4.0).abs() < 1e-4 && (score("lowest") - 0.0219).abs() < 1e-4);
    assert_eq!([score("contradicted"), score("not_found"), score("unsourced")], [0.25, 0.25, 0.0]);
    assert!(answer.signature.contains("|meaning:toy|entailment:toy-judge|"));
}

#[test]
fn a_long_sentence_is_judged_clause_by_clause() {
    let candidate = "The monarch purchased many very large old vessels in the spring, but the rain never fell on the small town.";
    let answer = by_entailment(json!({"source": SOURCE, "candidate": candidate}));
    let claims: Vec<_> =
        support(&answer).claims.iter().map(|it| (&*it.text, it.finding == Finding::Supported)).collect();
    let expected = [
        ("The monarch purchased many very large old vessels in the spring", true),
        ("The rain never fell on the small town", false),
    ];
    assert_eq!(claims, expected);
}

#[test]
fn without_a_model_only_names_and_numbers_are_reported() {
    let source =
        "Ana Ruiz of Egypt raised 12 million, then $3,500 and 2.5 tonnes, from twenty firms in 36, 000 days.";
    let unsourced = |candidate: &'static str| {
        let answer = evaluate(
            json!({"source": source, "candidate": candidate, "metrics": ["support"], "evidence": true}),
        );
        assert_eq!(answer.undefined_codes["support.score"], UndefinedCode::NoEntailment);
        assert_eq!(answer.scores.keys().collect::<Vec<_>>(), ["support.unsourced"]);
        quoted(candidate, &support(&answer).unsourced)
    };
    assert_eq!(
        unsourced("So Ana Lopez raised 40 million, or 12 billion, from thirty firms."),
        ["Lopez", "40 million", "12 billion", "thirty"]
    );
    for sound in [
        "The Egyptian Ruiz raised $12m, or 12,000,000, and 3500 from 20 firms in 36,000 days.",
        "Key Points\n\n1. She gives three reasons (Smith 7) in paragraph 9.",
    ] {
        assert_eq!(unsourced(sound), [""; 0]);
    }
}

#[test]
fn a_claim_with_a_new_number_is_never_supported() {
    let answer = by_entailment(json!({"source": SOURCE, "candidate": "The king bought 40 ships."}));
    assert_eq!(support(&answer).claims[0].finding, Finding::NotFound);
}

#[test]
fn a_ruling_counts_while_the_claim_keeps_its_words() {
    let judgements = json!({"rulings": [{"claim": "The monarch sold vessels.", "finding": "supported"}]});
    let judged = |candidate| {
        by_entailment(json!({"source": SOURCE, "candidate": candidate, "judgements": judgements}))
    };
    let answer = judged("Rain fell. The monarch sold vessels.");
    assert_eq!(
        (answer.scores["support.lowest"], support(&answer).claims[1].proposed),
        (1.0, Finding::Contradicted)
    );
    assert_eq!(judged("The king sold vessels.").scores["support.contradicted"], 1.0);
}

#[test]
fn main_passages_that_no_claim_draws_on_are_listed() {
    let source = "The king bought ships. Rain fell. The king bought vessels.";
    let omitted = |candidate| {
        quoted(source, &support(&by_entailment(json!({"source": source, "candidate": candidate}))).omissions)
    };
    assert_eq!(omitted("Rain fell."), ["The king bought ships."]);
    assert_eq!(omitted("The king bought vessels."), [""; 0]);
}

#[test]
fn a_transcripts_speakers_are_read_with_their_words() {
    let (mut evaluator, toy) = with_toys();
    let source = "Ana: I bought ships.\nBen: Rain fell.\nAna: Good.\nBen: Yes.";
    let answer = evaluator
        .evaluate(&request(json!({"source": source, "candidate": "It was Ana who bought ships."})))
        .unwrap();
    assert_eq!(toy.0.lock().unwrap()[0].premise, "Ana: I bought ships.");
    assert_eq!(answer.scores["support.unsourced"], 0.0);
}

#[test]
fn claims_in_another_language_are_not_judged() {
    let answer =
        by_entailment(json!({"source": "Llueve mucho.", "candidate": "No llueve.", "language": "spanish"}));
    assert!(answer.undefined["support.score"].contains("English") && support(&answer).claims.is_empty());
}

#[test]
fn an_absent_model_is_an_error() {
    let json = json!({"source": SOURCE, "candidate": "Rain.", "entailment": "large"});
    let error = with_toys().0.evaluate(&Request::from_value(json.clone()).unwrap()).unwrap_err();
    assert!(error.to_string().contains("`entailment` needs the model"));
    assert_eq!(try_evaluate(json), Err(error));
}

#[test]
fn an_edit_costs_only_the_pairs_of_its_sentence() {
    let (mut evaluator, toy) = with_toys();
    for last in ["Cat dog.", "Cat cat."] {
        toy.0.lock().unwrap().clear();
        evaluator
            .evaluate(&request(
                json!({"source": SOURCE, "candidate": format!("The monarch sold vessels. {last}")}),
            ))
            .unwrap();
    }
    assert_eq!(toy.0.lock().unwrap().iter().map(|it| &*it.hypothesis).collect::<Vec<_>>(), ["Cat cat."; 2]);
}

#[test]
fn deferred_findings_arrive_one_by_one_and_end_as_in_process() {
    let (mut in_process, mut evaluator) = (with_toys().0, Evaluator::default());
    evaluator.set_models(Models::deferred());
    let request = request(json!({
        "source": SOURCE, "candidate": "The monarch sold vessels. Cat dog.", "metrics": ["support", "pyramid"],
        "references": ["The king bought ships.", "A monarch purchased vessels."], "yardsticks": true,
    }));
    let mut claims_read = Vec::new();
    let last = loop {
        let answer = evaluator.evaluate_so_far(&request);
        claims_read.extend(answer.iter().map(|it| support(it).claims.len()));
        let mut missing = through_json(&evaluator.models().take_missing());
        if missing.is_empty() {
            break answer;
        }
        assert_eq!(
            answer.map(|it| it.signature.starts_with("provisional")),
            if missing.has_texts() { Err(Error::AwaitingModel) } else { Ok(true) }
        );
        evaluator
            .models()
            .supply(through_json(&in_process.models().run(&missing.split_off_front(0)).unwrap()));
    };
    claims_read.dedup();
    assert_eq!(claims_read, [0, 1, 2]);
    assert_eq!(last, in_process.evaluate(&request));
}

#[test]
fn a_contradiction_vetoes_a_match_and_entailment_makes_one() {
    let judged = |candidate| {
        let answer = by_entailment(
            json!({"references": ["The king bought ships."], "candidate": candidate, "metrics": ["pyramid", "coverage"]}),
        );
        let unit = answer.evidence.as_ref().unwrap().pyramid.as_ref().unwrap().units[0].clone();
        (unit, answer.scores["coverage.score"])
    };
    // The words have it in full, and the model 0.8 / 0.85 of it.
    assert!((judged("The king bought ships.").0.confidence - (0.45 + 0.55 * 0.8 / 0.85)).abs() < 1e-6);
    let (unit, coverage) = judged("The king bought ships, or so they never said.");
    assert_eq!((unit.expressed, unit.contradicted, unit.confidence, coverage), (false, true, 0.25, 0.0));
    let weak = json!({"references": ["The king bought ships."], "candidate": "The king fell.", "metrics": ["pyramid"]});
    assert_eq!(meaning::by_meaning(weak).scores["pyramid.modified"], 0.0);
    let (unit, _) = judged("The king fell.");
    assert!(unit.expressed && unit.by_meaning.is_some());
}

#[test]
fn entailment_joins_clauses_and_contradiction_parts_them() {
    let units = |second| {
        let json = json!({"references": ["The king bought ships.", second], "candidate": "Cat.", "metrics": ["pyramid"]});
        [meaning::by_meaning(json.clone()), by_entailment(json)]
            .map(|it| it.evidence.unwrap().pyramid.unwrap().units.len())
    };
    assert_eq!(units("The monarch fell."), [2, 1]);
    assert_eq!(units("The king bought ships that are sold."), [1, 2]);
}

#[test]
fn lower_is_better_for_the_faults_of_support_alone() {
    let keys = ["support.score", "support.contradicted", "support.not_found", "js.bits", "rouge1.f", "grade"];
    assert_eq!(keys.map(Metric::is_lower_better), [false, true, true, true, false, false]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn claims_lie_in_order_within_any_text(
        source in "(The|king|rain|which|and|12|,|\\.|\n|😀|é| ){0,60}",
        candidate in "(The |king |sold |that |and |but |who |Oslo |3|, |\\. |\\(|½|😀){0,80}",
    ) {
        let answer = by_entailment(json!({"source": source, "candidate": candidate}));
        prop_assert!(answer.scores.iter().all(|(key, it)| key.ends_with("unsourced") || (0.0..=1.0).contains(it)));
        let claims = answer.evidence.unwrap().support.unwrap_or_default().claims;
        prop_assert!(claims.is_sorted_by_key(|it| it.place));
        for claim in claims {
            prop_assert!(claim.place.1 as usize <= candidate.encode_utf16().count());
            prop_assert!(!quoted(&source, &claim.passages)[0].is_empty());
        }
    }
}
