//! The word error rate, and what recognition errors cost a summary.

use proptest::prelude::*;
use serde_json::json;

use crate::{assert_scores, edit_distance, evaluate, seeded};

const SAID: &str = "Storms closed the harbour today. Ferries resume sailing Monday.";
const HEARD: &str = "storms clothed the harbour ferries resume sailing on monday";

fn errors(said: &[String], heard: &[String]) -> usize {
    let request = json!({"metrics": ["recognition"], "source": said.join(" "), "recognised": heard.join(" "), "candidate": ""});
    (evaluate(request).scores["recognition.word_error_rate"] * said.len() as f64).round() as usize
}

#[test]
fn a_misrecognised_word_earns_nothing_whichever_transcript_is_quoted() {
    for (candidate, score, without_errors) in [
        ("storms clothed the harbour", 3.0 / 4.0, 1.0),
        ("Storms closed the harbour today.", 3.0 / 5.0, 1.0),
        // "on" was never said, and counts in the length: 4 votes of the best 5.
        ("ferries resume sailing on monday", 4.0 / 5.0, 4.0 / 5.0),
    ] {
        let answer = evaluate(json!({
            "metrics": ["recognition", "summary_accuracy", "extract"],
            "source": SAID, "recognised": HEARD, "references": [SAID], "candidate": candidate,
        }));
        assert_scores(&answer, "summary_accuracy", &[("score", score), ("without_errors", without_errors)]);
        assert_scores(&answer, "extract", &[("precision", 1.0), ("recall", 0.5)]);
        let counts =
            [("word_error_rate", 3.0 / 9.0), ("substitutions", 1.0), ("deletions", 1.0), ("insertions", 1.0)];
        assert_scores(&answer, "recognition", &counts);
    }
}

#[test]
fn a_missing_transcript_is_a_reason() {
    let answer = |recognised: &str| {
        evaluate(json!({
            "metrics": ["recognition", "summary_accuracy"],
            "source": SAID, "recognised": recognised, "references": [SAID], "candidate": SAID,
        }))
    };
    assert_eq!(answer(" ").undefined.keys().collect::<Vec<_>>(), ["recognition"]);
}

#[test]
fn times_do_not_count_towards_the_limit_of_words() {
    // 30,000 cues with one word and six numbers each.
    let cues = "00:00:01,000 --> 00:00:02,000\nstorms\n\n".repeat(30_000).replacen("-->", "->", 1);
    for (source, recognised) in [(SAID, &*cues), (&*cues, HEARD)] {
        let answer = evaluate(
            json!({"metrics": ["recognition"], "source": source, "recognised": recognised, "candidate": ""}),
        );
        assert!(answer.scores.contains_key("recognition.word_error_rate"), "{answer:?}");
    }
}

#[test]
fn a_sentence_that_the_recogniser_made_up_counts_and_matches_nothing() {
    let made_up = "Thanks for watching.";
    for (candidate, precision) in [(made_up.into(), 0.0), (format!("{SAID} {made_up}"), 2.0 / 3.0)] {
        let answer = evaluate(json!({
            "metrics": ["extract", "relative_utility"], "utilities": [[5, 5]],
            "source": SAID, "recognised": format!("{SAID} {made_up}"), "references": [SAID], "candidate": candidate,
        }));
        assert_scores(&answer, "extract", &[("precision", precision), ("weighted_precision", precision)]);
        assert!(answer.scores["relative_utility.system"].is_finite());
    }
}

#[test]
fn long_transcripts_keep_in_step_through_errors_and_a_long_gap() {
    let mut random = fastrand::Rng::with_seed(1);
    // Varied words give landmarks; a loop of fifty gives none.
    for (is_varied, gap) in [(true, 1000..3000), (false, 1000..1020)] {
        let said: Vec<_> =
            (0..4000).map(|at| format!("w{}", if is_varied { random.u32(..500) } else { at % 50 })).collect();
        let mut heard = Vec::new();
        for (_, word) in said.iter().enumerate().filter(|(at, _)| !gap.contains(at)) {
            match random.u32(..20) {
                0 => {}
                1 => heard.extend([word.clone(), "um".into()]),
                2 => heard.push("what".into()),
                _ => heard.push(word.clone()),
            }
        }
        assert_eq!(errors(&said, &heard), edit_distance(&said, &heard));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_errors_are_the_fewest(said in prop::collection::vec("[abc]", 1..25), heard in prop::collection::vec("[abcd]", 1..25)) {
        prop_assert_eq!(errors(&said, &heard), edit_distance(&said, &heard));
    }
}
