//! Sentence precision and recall, relative utility, marks and Galley's pyramid.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{assert_scores, evaluate, seeded, try_evaluate};

const SENTENCES: [&str; 6] = [
    "Storms closed the harbour.",
    "Ferries resume sailing Monday.",
    "Cafes stayed open.",
    "Insurers expect large claims.",
    "Schools reopen next week.",
    "Nobody was hurt.",
];

fn text(numbers: &[usize]) -> String {
    numbers.iter().map(|&at| SENTENCES[at]).collect::<Vec<_>>().join(" ")
}

fn request(metric: &str, references: &[&[usize]], candidate: &[usize]) -> Value {
    let references: Vec<_> = references.iter().map(|numbers| text(numbers)).collect();
    json!({"metrics": [metric], "source": text(&[0, 1, 2, 3]), "references": references, "candidate": text(candidate)})
}

fn with(mut request: Value, field: &str, value: Value) -> Value {
    request[field] = value;
    request
}

#[test]
fn precision_and_recall_are_averaged_and_weighted() {
    // The candidate shares 1 of 1, 1 of 3 and 2 of 2 sentences. The weights are 3, 1, 1 and 1.
    let answer = evaluate(request("extract", &[&[0], &[0, 1, 2], &[0, 3]], &[0, 3]));
    let (precision, recall) = (4.0 / 6.0, (1.0 + 1.0 / 3.0 + 1.0) / 3.0);
    assert_scores(
        &answer,
        "extract",
        &[
            ("precision", precision),
            ("recall", recall),
            ("f", 2.0 * precision * recall / (precision + recall)),
            ("weighted_precision", 4.0 / (3.0 * 2.0)),
            ("weighted_recall", 4.0 / 6.0),
            ("lowest_recall", 1.0 / 3.0),
            ("highest_recall", 1.0),
            // The three pairs share 1 sentence each, of 4, 3 and 5.
            ("overlap", 2.0 * 3.0 / 12.0),
        ],
    );
}

#[test]
fn a_shortened_sentence_is_chosen_and_an_invented_one_costs_precision() {
    let base = request("extract", &[&[0, 1, 3]], &[]);
    let candidate = "Storms closed the harbour. Ferries resume sailing Monday. Insurers. Oh dear.";
    assert_scores(
        &evaluate(with(base, "candidate", candidate.into())),
        "extract",
        &[("precision", 0.75), ("recall", 1.0)],
    );
}

#[test]
fn an_abstract_gets_a_reason_and_no_zero() {
    let paraphrase = "Bad weather shut the port, and boats will run again soon.";
    for metric in ["extract", "relative_utility", "word_network", "word_pyramid"] {
        let base = with(request(metric, &[&[0]], &[0]), "utilities", json!([[1, 2, 3, 4]]));
        let answer = evaluate(with(base.clone(), "candidate", paraphrase.into()));
        assert!(
            answer.scores.is_empty() && answer.undefined[metric].contains("the candidate is not one"),
            "{answer:?}"
        );
        let answer = evaluate(with(base, "references", json!([SENTENCES[0], paraphrase])));
        let reason = answer.undefined.get(metric);
        assert_eq!(
            reason.is_some_and(|it| it.contains("reference 2 is not one")),
            metric != "relative_utility"
        );
    }
}

#[test]
fn substitutes_earn_once_at_the_higher_rating_and_leave_the_bounds_alone() {
    let base =
        with(request("relative_utility", &[], &[0, 2]), "utilities", json!([[10, 8, 2, 0], [4, 8, 6, 2]]));
    let (plain, marked) =
        (evaluate(base.clone()), evaluate(with(base, "substitutes", json!([[0, 3], [3, 2]]))));
    assert_scores(&plain, "relative_utility", &[("system", (12.0 / 18.0 + 10.0 / 14.0) / 2.0)]);
    assert_scores(
        &marked,
        "relative_utility",
        &[
            ("system", (10.0 / 18.0 + 6.0 / 14.0) / 2.0),
            ("random", (10.0 / 18.0 + 10.0 / 14.0) / 2.0),
            ("judges", (12.0 / 14.0 + 10.0 / 18.0) / 2.0),
        ],
    );
}

#[test]
fn a_faulty_grid_is_named() {
    let rated = |grid| try_evaluate(with(request("relative_utility", &[], &[0]), "utilities", grid));
    let reason = |grid, key: &str| rated(grid).unwrap().undefined[key].clone();
    assert!(
        rated(json!([[1, 2, 3, 4], [1, 2, 11, 4]]))
            .unwrap_err()
            .to_string()
            .contains("judge 2, sentence 3) is 11")
    );
    assert!(reason(json!([[1, 2, 3, 4], [1, 2, 3]]), "relative_utility").contains("4 sentences, but row 2"));
    assert!(reason(json!([[0, 0, 0, 0]]), "relative_utility").contains("judge 1"));
    assert_eq!(reason(json!([[1, 2, 3, 4]]), "relative_utility.judges"), "needs two judges or more");
    assert!(reason(json!([[9, 0, 0, 0], [0, 9, 0, 0]]), "relative_utility.normalised").contains("chance"));
}

const REPEATS: &str = "Yeah. We start at nine. Yeah. Lunch is late. Yeah.";

fn yeah(start: usize) -> Value {
    json!([{"place": [start, start + 5], "words": "Yeah."}])
}

#[test]
fn marks_choose_among_repeats_and_stand_for_a_blank_text() {
    for (candidate, score) in [(24, 1.0), (45, 0.0)] {
        let answer = evaluate(json!({
            "metrics": ["extract", "summary_accuracy", "rouge1"], "source": REPEATS, "references": [""], "candidate": "",
            "marks": {"references": [yeah(24)], "candidate": yeah(candidate)},
        }));
        assert_eq!(
            ["extract.f", "summary_accuracy.score", "rouge1.f"].map(|key| answer.scores[key]),
            [score, score, 1.0]
        );
    }
}

#[test]
fn a_mark_holds_its_words_when_more_is_typed_and_warns_when_it_is_lost() {
    let mut request = json!({
        "metrics": ["extract"], "source": REPEATS, "references": ["Yeah."], "candidate": "We start at nine. Yeah.",
        "marks": {"references": [yeah(45)], "candidate": yeah(45)},
    });
    assert_scores(&evaluate(request.clone()), "extract", &[("recall", 1.0), ("precision", 0.5)]);
    request["marks"]["candidate"] = yeah(9);
    let answer = evaluate(request);
    assert_eq!((answer.scores["extract.recall"], answer.warnings[0].message.contains("lost")), (0.0, true));
}

#[test]
fn galleys_pyramid_credits_another_copy_in_the_same_utterance_only() {
    let scores = |candidate: [usize; 2]| {
        let answer = evaluate(json!({
            "metrics": ["word_pyramid", "summary_accuracy"], "source": "Rain and more rain. Then rain.",
            "references": [""], "candidate": "",
            "marks": {"references": [[{"place": [0, 4], "words": "Rain"}]], "candidate": [{"place": candidate, "words": "rain"}]},
        }));
        ["word_pyramid.score", "summary_accuracy.score"].map(|key| answer.scores[key])
    };
    assert_eq!((scores([14, 18]), scores([25, 29])), ([1.0, 0.0], [0.0, 0.0]));
}

fn subsets(size: usize) -> impl Iterator<Item = Vec<usize>> {
    let sets = (0..1u32 << SENTENCES.len()).filter(move |bits| bits.count_ones() as usize == size);
    sets.map(|bits| (0..SENTENCES.len()).filter(|at| bits >> at & 1 == 1).collect())
}

fn choices() -> impl Strategy<Value = Vec<usize>> {
    prop::sample::subsequence((0..SENTENCES.len()).collect::<Vec<_>>(), 1..=SENTENCES.len())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_random_bound_is_the_mean_over_every_extract(
        grid in prop::collection::vec(prop::collection::vec(1..=10u32, SENTENCES.len()), 1..4),
        chosen in choices(),
    ) {
        let utility = |row: &[u32], extract: &[usize]| f64::from(extract.iter().map(|&at| row[at]).sum::<u32>());
        let best = |row: &[u32]| subsets(chosen.len()).map(|it| utility(row, &it)).fold(0.0, f64::max);
        let share = |extract: &[usize]| grid.iter().map(|row| utility(row, extract) / best(row)).sum::<f64>() / grid.len() as f64;
        let all: Vec<f64> = subsets(chosen.len()).map(|it| share(&it)).collect();
        let answer = evaluate(json!({
            "metrics": ["relative_utility"], "source": SENTENCES.join(" "), "candidate": text(&chosen), "utilities": grid,
        }));
        let random = all.iter().sum::<f64>() / all.len() as f64;
        assert_scores(&answer, "relative_utility", &[("system", share(&chosen)), ("random", random)]);
    }

    #[test]
    fn on_whole_sentences_galleys_pyramid_is_summary_accuracy(
        references in prop::collection::vec(choices(), 1..4),
        chosen in choices(),
    ) {
        let references: Vec<_> = references.iter().map(|it| text(it)).collect();
        let answer = evaluate(json!({
            "metrics": ["word_pyramid", "summary_accuracy"], "source": SENTENCES.join(" "),
            "references": references, "candidate": text(&chosen),
        }));
        prop_assert_eq!(answer.scores["word_pyramid.score"], answer.scores["summary_accuracy.score"]);
    }
}
