//! Replacements, readability and the estimate.

use proptest::prelude::*;
use serde_json::json;
use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Evaluator, Request, WarningCode};

use crate::{assert_scores, evaluate, seeded};

#[test]
fn a_replaced_word_is_scored_as_its_replacement_and_highlighted_as_typed() {
    let request = json!({
        "metrics": ["rouge1", "shape"], "references": ["Ana Lee sang"], "candidate": "😀 She sagn", "evidence": true,
        "replacements": {"candidate": [{"place": [7, 11], "with": "sang"}, {"place": [3, 6], "with": "Ana Lee"}]},
    });
    let answer = evaluate(request);
    assert_eq!((answer.scores["rouge1.f"], answer.scores["shape.words"]), (1.0, 2.0));
    assert!(answer.signature.contains("words:replaced"));
    let grams = answer.evidence.unwrap().rouge["rouge1"].references[0].grams.clone().unwrap();
    assert_eq!(
        grams.iter().map(|it| it.candidate[0][0]).collect::<Vec<_>>(),
        [Place(3, 6), Place(3, 6), Place(7, 11)]
    );
}

#[test]
fn readability_counts_repeats_strays_and_links() {
    let candidate =
        "Storms closed the harbour. The harbour lost money. Storms closed that harbour. Cats chase mice.";
    let answer = evaluate(json!({"metrics": ["readability"], "candidate": candidate}));
    // The first three sentences have 3 content words each, and each shares 1 with the next.
    assert_scores(
        &answer,
        "readability",
        &[
            ("repeated", 4.0 / 15.0),
            ("off_topic", 1.0 / 4.0),
            ("similarity", (1.0 / 3.0 + 1.0 / 3.0) / 3.0),
            ("continuity", 2.0 / 3.0),
        ],
    );
    assert!(answer.undefined["readability.faults"].contains("analysis"));
}

#[test]
fn the_entity_grid_has_roles_and_follows_pronouns() {
    let tags = json!([
        [[0, 3], "name"],
        [[4, 7], "verb"],
        [[8, 12], "noun"],
        [[13, 15], "preposition"],
        [[16, 20], "name"],
        [[22, 25], "pronoun"],
        [[26, 31], "verb"],
        [[32, 34], "pronoun"],
    ]);
    let pronouns = json!([{"place": [22, 25], "referent": {"known": [[0, 3], "Ana"]}}, {"place": [32, 34], "referent": "missing"}]);
    let answer = evaluate(json!({
        "metrics": ["readability"], "candidate": "Ana ate fish in Rome. She liked it.", "evidence": true,
        "analysis": {"tags": tags, "pronouns": pronouns, "grammar": []},
    }));
    assert_scores(&answer, "readability", &[("continuity", 1.0), ("unclear_pronouns", 0.5), ("faults", 0.0)]);
    let transitions = answer.evidence.unwrap().readability.unwrap().grid.transitions;
    assert_eq!(json!(transitions), json!({"SS": 1, "O–": 1, "X–": 1}));
}

#[test]
fn the_estimate_brings_the_warnings_of_shape() {
    let source = "Storms closed the harbour on Friday. Ferries will resume sailing on Monday morning.";
    let answer = evaluate(json!({"metrics": ["estimate"], "source": source, "candidate": source}));
    assert_eq!(answer.scores.keys().collect::<Vec<_>>(), ["estimate.content", "estimate.wording"]);
    assert_eq!(
        answer.warnings.iter().map(|it| it.code).collect::<Vec<_>>(),
        [WarningCode::Copied, WarningCode::TooLong]
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_replacements_leave_every_metric_sound_and_uncached(
        texts in prop::array::uniform3("(Rain |fell |not |the |don't |1,2|½|é😀|\\. |, |\n){0,14}"),
        lists in prop::array::uniform3(prop::collection::vec((0..40u32, 0..40u32, "(the |town |3|'s){0,3}"), 0..4)),
    ) {
        let [source, reference, candidate] = lists.map(|list| {
            list.into_iter().map(|(start, end, with)| json!({"place": [start, end], "with": with})).collect::<Vec<_>>()
        });
        let mut request = json!({
            "source": texts[0], "references": [texts[1]], "candidate": texts[2], "evidence": true, "yardsticks": true,
            "metrics": ["rouge2", "rougeLsum", "bleu", "pyramid", "coverage", "summary_accuracy", "js", "shape", "extract",
                "word_network", "word_pyramid", "readability", "estimate"],
        });
        let mut used = Evaluator::default();
        used.evaluate(&Request::from_value(request.clone()).unwrap()).unwrap();
        request["replacements"] = json!({"source": source, "references": [reference], "candidate": candidate});
        let answer = used.evaluate(&Request::from_value(request.clone()).unwrap()).unwrap();
        prop_assert!(answer.scores.values().all(|score| score.is_finite()));
        prop_assert_eq!(answer, evaluate(request));
    }
}
