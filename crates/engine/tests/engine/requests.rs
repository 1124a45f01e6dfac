use serde_json::{Value, json};
use sumlens_engine::WarningCode::*;
use sumlens_engine::{Request, WarningCode};

use crate::{evaluate, try_evaluate};

fn refusal(request: Value) -> String {
    try_evaluate(request).unwrap_err().to_string()
}

fn codes(request: Value) -> Vec<WarningCode> {
    evaluate(request).warnings.iter().map(|warning| warning.code).collect()
}

#[test]
fn a_faulty_request_is_told_its_fault() {
    for (request, named) in [
        (json!({"candidate": "a", "refs": []}), "`refs`"),
        (json!({"candidate": "a", "rouge": {"stemm": true}}), "`stemm`"),
        (json!({"candidate": "a", "metrics": ["rouge10"]}), "`rouge10`"),
        (json!({"candidate": "a", "references": "b"}), "references: invalid type"),
        (json!({"candidate": "a", "rouge": {"alpha": 2}}), "alpha must be from 0 to 1"),
        (json!({"candidate": "a", "rouge": {"word_limit": 1, "byte_limit": 1}}), "not both"),
        (json!({"candidate": "a", "units": [{"label": "a", "weight": 0}]}), "units[0].weight"),
        (json!({"candidate": "a", "meaning": true}), "`meaning`"),
        (json!({"references": ["a"]}), "`candidate`"),
        (json!(["a"]), "must be an object"),
    ] {
        let message = refusal(request);
        assert!(message.contains(named), "{message}");
    }
    assert!(Request::from_json("{\"candidate\": ").unwrap_err().to_string().contains("not valid JSON"));
}

#[test]
fn each_limit_holds_exactly_and_is_named() {
    let words = |count| "x ".repeat(count);
    let at_limits = json!({"candidate": words(20_000), "source": words(200_000), "references": vec!["a"; 50], "metrics": ["rouge1", "js"]});
    assert_eq!(evaluate(at_limits).scores["js.bits"], 0.0);
    assert_eq!(
        refusal(json!({"candidate": words(20_001)})),
        "The candidate has 20,001 words; the limit is 20,000 words."
    );
    assert!(refusal(json!({"candidate": "", "source": words(200_001)})).contains("200,000 words"));
    assert!(refusal(json!({"candidate": "", "source": ".".repeat(5_000_001)})).contains("5 MB"));
    assert!(
        refusal(json!({"candidate": "", "references": ["", ".".repeat(1_000_001)]}))
            .starts_with("Reference 2 has")
    );
    assert!(refusal(json!({"candidate": "", "references": vec!["a"; 51]})).contains("50"));
}

#[test]
fn past_its_own_limit_a_quadratic_variant_alone_is_undefined() {
    let text = "a b ".repeat(10_000);
    let answer = evaluate(
        json!({"candidate": text, "references": [text], "metrics": ["rougeL", "rougeS4", "rougeS*", "rougeW"]}),
    );
    assert_eq!((answer.scores["rougeL.f"], answer.scores["rougeS4.f"]), (1.0, 1.0));
    assert_eq!(answer.undefined.keys().collect::<Vec<_>>(), ["rougeS*", "rougeW"]);
}

#[test]
fn what_cannot_be_computed_has_a_reason_and_no_number() {
    let alone = evaluate(json!({"candidate": "A cat.", "source": null, "references": null}));
    assert_eq!(alone.scores.keys().collect::<Vec<_>>(), ["shape.repeated", "shape.words"]);
    assert_eq!(alone.undefined["rouge1"], "needs a reference summary");
    assert_eq!(alone.undefined["shape.copied"], "needs a source text");

    let wordless = evaluate(json!({"candidate": "… 😀 !", "source": "A cat.", "references": ["A cat."]}));
    assert_eq!(wordless.scores.keys().collect::<Vec<_>>(), ["shape.words"]);
    assert_eq!(wordless.warnings[0].code, NoWords);

    let unrelated =
        evaluate(json!({"candidate": "It is.", "source": "Rain fell.", "references": ["Cats nap."]}));
    assert!(
        unrelated.undefined["js"].contains("stop words")
            && unrelated.undefined["summary_accuracy"].contains("from the source")
    );
}

#[test]
fn shape_counts_words_in_runs_of_four() {
    let source = "we don't like rain at all, she said";
    let candidate = "We don't like rain. So she said: we don't like rain.";
    let scores =
        evaluate(json!({"source": source, "candidate": candidate, "references": ["a b c", "a b c d e"]}))
            .scores;
    assert_eq!(
        ["words", "length_ratio", "copied", "repeated"].map(|part| scores[&format!("shape.{part}")]),
        [11.0, 11.0 / 4.0, 8.0 / 11.0, 4.0 / 11.0]
    );
}

#[test]
fn warnings_come_with_their_metrics() {
    let source = "one two three four five six seven eight nine ten";
    let ask = |metric, candidate, reference| {
        codes(
            json!({"source": source, "candidate": candidate, "references": [reference], "metrics": [metric]}),
        )
    };
    assert_eq!(ask("shape", "one two three four", "a b c d"), [Copied]);
    assert_eq!(ask("shape", "a b c d a b c d", "a b c d"), [Repeated, TooLong]);
    assert_eq!(ask("shape", "a", "a b c d"), [TooShort]);
    assert_eq!(ask("pyramid", "cats", "cats nap"), [FewReferences]);
    assert_eq!(ask("rouge1", "one two three four", "a"), []);
}

#[test]
fn yardsticks_are_the_opening_and_each_reference_against_the_others() {
    let request = json!({"source": "a b c d e f", "candidate": "x y", "references": ["a b c d", "a b y z", "d q r s"], "yardsticks": true});
    let yardstick = evaluate(request).yardsticks.unwrap()["rouge1.recall"];
    // "a b" holds half of the first reference. The first two share two of four words; the third, one.
    assert_eq!(yardstick.opening, Some(0.5));
    assert_eq!(yardstick.references.map(|spread| (spread.low, spread.high)), Some((0.25, 0.5)));
}

#[test]
fn the_language_chooses_the_stemmer_and_the_stop_words() {
    let recall = |language| {
        let rouge = json!({"stem": true, "remove_stopwords": true});
        evaluate(json!({"candidate": "das Haus", "references": ["die Häuser"], "language": language, "rouge": rouge})).scores["rouge1.recall"]
    };
    assert_eq!((recall("german"), recall("english")), (1.0, 0.0));
}
