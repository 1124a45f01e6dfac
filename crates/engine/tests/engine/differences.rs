use serde_json::{Value, json};
use sumlens_engine::metrics::rouge::{Factor, Variant};
use sumlens_engine::{Difference, Evaluator, Preset, Request};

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
