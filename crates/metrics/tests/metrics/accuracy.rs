use proptest::prelude::*;
use sumlens_metrics::accuracy::{Alignment, Relevance};
use sumlens_metrics::text::{Language, Lexicon, SourceIndex, Text, Tokenizer};

/// The source with the words that the summary was placed on in brackets, and the share placed.
fn placed(source: &str, summary: &str) -> (String, f64) {
    let mut lexicon = Lexicon::default();
    let index = SourceIndex::new(Text::new(source, Tokenizer::Unicode, &mut lexicon));
    let summary = Text::new(summary, Tokenizer::Unicode, &mut lexicon);
    let alignment = Alignment::new(&summary, &index, Language::English, &mut lexicon);
    let mut shown = source.to_owned();
    for stretch in Relevance::new([&alignment])
        .evidence(index.text(), (&summary, &alignment), &[])
        .relevance
        .iter()
        .rev()
    {
        shown.insert(stretch.place.1 as usize, ']');
        shown.insert(stretch.place.0 as usize, '[');
    }
    (shown, alignment.aligned())
}

#[test]
fn a_compression_stays_inside_its_sentence() {
    let source = "The old town slept. The old stone bridge near the town finally reopened today.";
    let expected = "The old town slept. [The old] stone [bridge] near the town finally [reopened] today.";
    assert_eq!(placed(source, "The old bridge reopened."), (expected.into(), 1.0));
}

#[test]
fn a_lone_yeah_lands_beside_its_neighbour() {
    let source = "Yeah. We start at nine. Yeah, maybe. The budget is fixed. Yeah. Lunch is late. Yeah.";
    let expected = "Yeah. We start at nine. Yeah, maybe. [The budget is fixed. Yeah]. Lunch is late. Yeah.";
    assert_eq!(placed(source, "The budget is fixed. Yeah.").0, expected);
}

#[test]
fn a_compression_may_be_one_stop_word() {
    assert_eq!(placed("No, I did not.", "No.").0, "[No], I did not.");
}

#[test]
fn a_sentence_said_twice_takes_both_places() {
    assert_eq!(
        placed("Stop now. Rain fell. Stop now.", "Stop now. Stop now.").0,
        "[Stop now]. Rain fell. [Stop now]."
    );
}

#[test]
fn a_shared_possessive_ending_places_no_word() {
    assert_eq!(
        placed("It broke the town's wall.", "It broke Ellery's wall.").0,
        "[It broke] the town's [wall]."
    );
}

#[test]
fn stray_words_of_an_abstract_find_no_place() {
    assert_eq!(placed("Rain fell on the town.", "A deluge hit the village.").1, 0.0);
}

#[test]
fn a_text_of_one_repeated_word_still_aligns() {
    assert_eq!(placed(&"x ".repeat(5000), &"x ".repeat(300)).1, 1.0);
}

proptest! {
    #![proptest_config(crate::seeded())]

    /// Four words only, so that every one of them is too common to try everywhere.
    #[test]
    fn an_extract_aligns_in_full(sentences in prop::collection::vec(("((so|we|plan|cost) ){1,9}", 0..6), 80)) {
        let join = |keep: fn(i32) -> bool| sentences.iter().filter(|s| keep(s.1)).map(|s| format!("{}. ", s.0)).collect::<String>();
        prop_assert_eq!(placed(&join(|_| true), &join(|lot| lot == 0)).1, 1.0);
    }
}
