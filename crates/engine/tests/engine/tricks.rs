use serde_json::json;
use sumlens_engine::Trick;
use sumlens_engine::metrics::text::Language;

#[test]
fn shuffling_keeps_every_word_and_loses_the_order() {
    let original = "Storms closed the harbour, so ferries didn't sail on Monday.";
    let shuffled = Trick::Shuffle.apply(original, "", Language::English);
    let scores = crate::evaluate(json!({"candidate": shuffled, "references": [original]})).scores;
    assert_eq!(scores["rouge1.f"], 1.0);
    assert!(scores["rouge2.f"] < 0.5, "{shuffled}");
}

#[test]
fn shuffling_moves_a_word_whole_where_normalising_splits_it() {
    let word = "co\u{200b}ŀlegi";
    assert_eq!(
        Trick::Shuffle.apply(&format!("{word} obert"), "", Language::Catalan),
        format!("obert {word}")
    );
}

#[test]
fn negating_turns_each_sentence_round() {
    for (original, negated) in [
        (
            "The wall was weak. Storms closed the port.",
            "The wall was not weak. Storms never closed the port.",
        ),
        ("It is not safe. They won't sail.", "It is safe. They will sail."),
        ("Can’t they sail? Won't it?", "Can they sail? Will it?"),
        ("They were in t-shirts.", "They were not in t-shirts."),
        ("It works. The river rose.", "It never works. The river never rose."),
        ("The town has a port.", "This is not true: The town has a port."),
    ] {
        assert_eq!(Trick::Negate.apply(original, "", Language::English), negated);
    }
    assert_eq!(Trick::Negate.apply("Llueve.", "", Language::Spanish), "No es cierto: Llueve.");
}

#[test]
fn the_opening_has_the_candidates_length() {
    assert_eq!(
        Trick::Opening.apply("one two three", "We don't know yet.", Language::English),
        "We don't know"
    );
}
