use proptest::prelude::*;
use serde_json::{Value, json};
use sumlens_engine::metrics::rouge::{Factor, Variant};
use sumlens_engine::{Difference, Evaluator, Metric, Preset, Request};

use crate::{evaluate, seeded};

const CHAT: &str =
    "Amanda: I baked cookies. Do you want some?\nJerry: Sure!\nAmanda: I'll bring them tomorrow.";

fn against(preset: Preset, variant: Variant, request: Value) -> Difference {
    let differences =
        Evaluator::default().differences(&Request::from_value(request).unwrap(), variant).unwrap();
    differences.into_iter().find(|difference| difference.preset == Some(preset)).unwrap()
}

fn causes(difference: &Difference) -> Vec<(Factor, String)> {
    difference.causes.iter().map(|cause| (cause.factor, cause.examples.join("; "))).collect()
}

#[test]
fn dropped_letters_are_named() {
    let difference =
        against(Preset::HuggingFace, Variant::N(1), json!({"candidate": "Väter", "references": ["Täter"]}));
    assert_eq!(causes(&difference), [(Factor::Letters, "väter → v ter; täter → t ter".into())]);
    assert_eq!(difference.score.unwrap().f, 0.5);
}

#[test]
fn words_that_one_stemmer_joins_and_the_other_parts_are_named() {
    let request = json!({"candidate": "children went studied", "references": ["child goes studies home"], "rouge": {"stem": true}});
    let difference = against(Preset::Duc, Variant::N(1), request);
    assert_eq!(
        causes(&difference)[0],
        (Factor::Stemmer, "children = child; went = goes; studied ≠ studies".into())
    );
}

#[test]
fn sentence_breaks_are_named() {
    let request = json!({"candidate": "Dogs bark. Cats nap.", "references": ["Cats nap. Dogs bark."]});
    let difference = against(Preset::HuggingFace, Variant::Lsum, request);
    assert_eq!(causes(&difference), [(Factor::Sentences, "bark ¶ Cats; nap ¶ Dogs".into())]);
    assert_eq!(difference.score.unwrap().f, 0.5);
}

#[test]
fn the_perl_programs_rouge_l_is_shown_even_under_its_own_settings() {
    let rouge = json!({"profile": "rouge-1.5.5", "stem": true});
    let difference = against(
        Preset::Duc,
        Variant::L,
        json!({"candidate": "c d\na b", "references": ["a b\nc d"], "rouge": rouge}),
    );
    assert_eq!(
        (causes(&difference), difference.score.unwrap().f),
        (vec![(Factor::Variant, String::new())], 1.0)
    );
}

#[test]
fn the_rule_for_several_references_is_named() {
    let difference = against(
        Preset::Perl,
        Variant::N(1),
        json!({"candidate": "a b c d e", "references": ["a b", "a b c d e f"]}),
    );
    assert_eq!(difference.causes[0].factor, Factor::References);
    assert_eq!(difference.score.unwrap().f, 0.77778);
}

#[test]
fn calls_quote_the_texts_and_exist_only_where_the_program_has_the_score() {
    let request = json!({"candidate": "it's \"$HOME\"\n", "references": ["b"]});
    let code = |preset, variant| against(preset, variant, request.clone()).call.map(|call| call.code);
    assert!(code(Preset::HuggingFace, Variant::L).unwrap().contains(r#"candidate = "it's \"$HOME\"\n""#));
    assert!(
        code(Preset::Duc, Variant::W).unwrap().contains("printf %s 'it'\\''s \"$HOME\"\n' > candidate.txt")
    );
    assert_eq!(code(Preset::HuggingFace, Variant::W), None);
}

/// Both scores are rouge-score's.
#[test]
fn only_the_pairs_that_change_the_chosen_variant_are_named() {
    let request = json!({
        "references": ["Storms and floods hit homes, schools, roads, bridges, walls and shops. The ferries sailed."],
        "candidate": "A storm or flood can harm a home, a school, a road, a bridge, a wall or a shop. Then one ferry sails.",
        "rouge": {"stem": true},
    });
    let bigrams = against(Preset::HuggingFace, Variant::N(2), request.clone());
    assert_eq!(causes(&bigrams), [(Factor::Stemmer, "ferry ≠ ferries; sails ≠ sailed".into())]);
    let cause = &bigrams.causes[0];
    assert!((cause.before.f - 0.057_142_857).abs() < 1e-9 && cause.after.f == 0.0 && !cause.is_partial);

    let cause = &against(Preset::HuggingFace, Variant::N(1), request).causes[0];
    assert!(cause.is_partial && cause.examples.len() == 8, "ten pairs change ROUGE-1: {cause:?}");
}

#[test]
fn words_of_a_reference_that_does_not_count_are_not_named() {
    let references = ["Big storms and the naïve rain came by", "Ferries sailed from a café"];
    let named = |preset, candidate: &str, rouge: Value| {
        let request = json!({"candidate": candidate, "references": references, "rouge": rouge});
        causes(&against(preset, Variant::N(1), request)).remove(0).1
    };
    let candidate = "storm ferry sails from";
    assert_eq!(named(Preset::RougeScoreStemmed, candidate, json!({})), "ferry = ferries; sails = sailed");
    assert_eq!(named(Preset::Sumlens, "ferries sailed", json!({"remove_stopwords": true})), "from; a");
    assert_eq!(named(Preset::Sumlens, "ferries sailed", json!({"word_limit": 2})), "from a café …");
    assert_eq!(named(Preset::HuggingFace, "ferries sailed from a caf", json!({})), "café → caf");
}

#[test]
fn a_change_that_leaves_the_matches_as_they_were_is_not_named() {
    let named = |preset, variant, candidate: &str, reference: &str| {
        causes(&against(preset, variant, json!({"candidate": candidate, "references": [reference]})))
            .remove(0)
            .1
    };
    let stemmed = Preset::RougeScoreStemmed;
    // The one "cat" of the reference is matched already.
    assert_eq!(named(stemmed, Variant::N(1), "cats cat dogs", "cat dog"), "dogs = dog");
    assert_eq!(named(stemmed, Variant::N(2), "sailing off ferry sails", "ferry sailed"), "sails = sailed");
    // "cats" and "cat" are on opposite sides of the common subsequence.
    assert_eq!(named(stemmed, Variant::L, "cats a b dogs", "a b dog cat"), "dogs = dog");
    assert_eq!(named(Preset::HuggingFace, Variant::N(1), "café olé", "café ol"), "olé → ol");
    assert_eq!(
        named(
            Preset::HuggingFace,
            Variant::Lsum,
            "Dogs bark. Cats nap. Rain fell.",
            "Cats nap and dogs bark"
        ),
        "bark ¶ Cats"
    );
}

/// Without the names 2 of 3 and 4 words are shared; with them 3 of 4 and 5.
#[test]
fn names_that_a_transcript_takes_out_are_a_step_in_either_direction() {
    let mut request = json!({"source": CHAT, "candidate": "Amanda: baked cookies today", "references": ["Amanda: baked cookies for Jerry"]});
    for (profile, preset, recalls) in
        [("unicode", Preset::HuggingFace, (0.5, 0.6)), ("rouge-score", Preset::Sumlens, (0.6, 0.5))]
    {
        request["rouge"] = json!({"profile": profile});
        let difference = against(preset, Variant::N(1), request.clone());
        assert_eq!(causes(&difference), [(Factor::Unspoken, "Amanda:".into())]);
        assert_eq!((difference.causes[0].before.recall, difference.causes[0].after.recall), recalls);
    }
}

#[test]
fn replaced_words_are_a_step_and_hold_under_a_length_limit() {
    let mut request = json!({
        "candidate": "teh strom hit us", "references": ["a storm hit us"], "metrics": ["rouge1"],
        "replacements": {"candidate": [{"place": [0, 3], "with": "the"}, {"place": [4, 9], "with": "storm"}]},
    });
    let difference = against(Preset::HuggingFace, Variant::N(1), request.clone());
    assert_eq!(causes(&difference), [(Factor::Replacements, "storm → strom".into())]);
    assert_eq!((difference.causes[0].before.f, difference.causes[0].after.f), (0.75, 0.5));
    request["rouge"] = json!({"word_limit": 2});
    assert_eq!(evaluate(request).scores["rouge1.f"], 0.5);
}

#[test]
fn a_search_through_long_texts_stops_and_says_so() {
    let text = |word: &str| format!("{}{word}", "a b c d ".repeat(1_150));
    let request = json!({"candidate": text("cats dogs"), "references": [text("cat dog")]});
    let cause = &against(Preset::Duc, Variant::S(None), request).causes[0];
    assert!(cause.factor == Factor::Stemmer && cause.is_partial, "{cause:?}");
}

const SUMMARY: &str = "((\nAmanda: |\nJerry: |\nMethods: |\n00:01.000 --> 00:02.000\n|<i>)?\
    (storm|Storms|closed|the|The|went|goes|ferry|ferries|café|caf|don't|12|½|😀|猫)( |, |\\. |\r\n)){0,16}";
const SOURCES: [&str; 5] = [
    "",
    "Storms closed the harbour.",
    CHAT,
    "WEBVTT\n\n00:01.000 --> 00:02.000\nAmanda: Storms closed\n\n00:02.000 --> 00:03.000\n<v Jerry>the café",
    "Background: Storms closed the café.\nMethods: The ferry went.\nResults: It goes.",
];

fn any_request() -> impl Strategy<Value = Value> {
    let profile = prop::sample::select(&["unicode", "unicode", "rouge-score", "rouge-1.5.5"][..]);
    let rule = prop::sample::select(&["best_f", "best_recall", "pooled", "mean", "jackknife"][..]);
    let limit =
        prop::option::weighted(0.3, (prop::sample::select(&["byte_limit", "word_limit"][..]), 1..60u32));
    let rouge = (profile, rule, any::<[bool; 3]>(), limit).prop_map(|(profile, rule, [stem, stop, even], limit)| {
        let alpha = if even { 0.5 } else { 0.2 };
        let mut rouge =
            json!({"profile": profile, "combine": rule, "stem": stem, "remove_stopwords": stop, "alpha": alpha});
        limit.into_iter().for_each(|(name, size)| rouge[name] = size.into());
        rouge
    });
    let replacements = prop::collection::vec((0..40u32, "storm|the ferry|"), 0..3).prop_map(|all| {
        all.into_iter().map(|(at, with)| json!({"place": [at, at + 1], "with": with})).collect::<Vec<_>>()
    });
    let texts = (prop::sample::select(&SOURCES[..]), SUMMARY, prop::collection::vec(SUMMARY, 1..4));
    (texts, rouge, replacements, prop::sample::select(&["english", "german"][..])).prop_map(
        |((source, candidate, references), rouge, replacements, language)| {
            json!({
                "source": source, "candidate": candidate, "references": references, "rouge": rouge,
                "replacements": {"candidate": replacements, "references": [replacements]}, "language": language,
            })
        },
    )
}

/// Each is a stem of its own letter, with or without an ending.
const FORMS: &str = "((ask|boil|cook|dock)(s|ed|) |x ){1,9}";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_steps_lead_from_the_score_shown_to_each_other_score(
        request in any_request(),
        name in "rouge(1|2|L|Lsum|W|S4|SU\\*)",
        in_editor: bool,
    ) {
        let (mut request, variant) = (Request::from_value(request)?, Variant::from_name(&name).unwrap());
        request.metrics = Some(vec![Metric::Rouge(variant)]);
        let mut evaluator = if in_editor { Evaluator::for_editor() } else { Evaluator::default() };
        let shown = evaluator.evaluate(&request)?.scores.get(&format!("{name}.f")).copied();
        let differences = evaluator.differences(&request, variant)?;
        prop_assert_eq!(differences[0].score.as_ref().ok().map(|it| it.f), shown);
        for difference in &differences {
            let (Ok(mut reached), Ok(other)) = (differences[0].score.clone(), &difference.score) else {
                prop_assert_eq!(&difference.causes, &[]);
                continue;
            };
            for cause in &difference.causes {
                use Factor::*;
                prop_assert_eq!(std::mem::replace(&mut reached, cause.after), cause.before);
                let is_about_words = !matches!(cause.factor, Variant | References | Alpha | Arithmetic);
                prop_assert_eq!(!cause.examples.is_empty(), is_about_words, "{:?}", cause);
            }
            prop_assert_eq!(&reached, other);
        }
    }

    /// Stemming the named words by hand gives the stemmed score, and sparing any one of them does not.
    #[test]
    fn the_pairs_named_are_enough_and_each_is_needed(candidate in FORMS, reference in FORMS, name in "rouge(1|2|L|S4)") {
        let request = json!({"candidate": candidate, "references": [reference]});
        let difference = against(Preset::RougeScoreStemmed, Variant::from_name(&name).unwrap(), request);
        let Some(cause) = difference.causes.first().filter(|it| !it.is_partial) else { return Ok(()) };
        let named: Vec<&str> = cause.examples.iter().flat_map(|pair| pair.split(" = ")).collect();
        let score_sparing = |spared: &str| {
            let [candidate, reference] = [&candidate, &reference].map(|text| {
                let stem = |word| if named.contains(&word) && word != spared { &word[..1] } else { word };
                text.split(' ').map(stem).collect::<Vec<&str>>().join(" ")
            });
            evaluate(json!({"candidate": candidate, "references": [reference], "metrics": [name]})).scores[&format!("{name}.f")]
        };
        prop_assert_eq!(score_sparing(""), cause.after.f);
        for word in &named {
            prop_assert!(score_sparing(word) < cause.after.f, "{} is not needed", word);
        }
    }
}
