use proptest::prelude::*;
use sumlens_metrics::text::{Anchor, Place, Utf16Map};

fn anchor(text: &str, words: &str) -> Anchor {
    let units = |part: &str| part.encode_utf16().count() as u32;
    let start = units(&text[..text.find(words).unwrap()]);
    Anchor::new(None, Place(start, start + units(words)), words)
}

/// Marks words in the first text, and returns what is marked after editing it into each of the others.
fn after_edits(words: &str, texts: &[&str]) -> Option<String> {
    let mut anchor = anchor(texts[0], words);
    for edit in texts.windows(2) {
        Anchor::follow([&mut anchor], edit[0], edit[1]);
    }
    let last = texts[texts.len() - 1];
    anchor.locate(last, &Utf16Map::new(last)).map(|span| last[span.range()].into())
}

const TEXT: &str = "😀 Storms closed the harbour. Cafes opened.";
const WORDS: &str = "closed the harbour";

#[test]
fn typing_inside_is_taken_in_and_typing_beside_is_not() {
    let marked = |edited| after_edits(WORDS, &[TEXT, edited]).unwrap();
    assert_eq!(marked("😀 Storms closed the old harbour. Cafes opened."), "closed the old harbour");
    assert_eq!(marked("😀 Storms closed the harbour today. Cafes opened."), WORDS);
    assert_eq!(marked("😀 Storms closely closed the harbour. Cafes opened."), WORDS);
}

#[test]
fn an_anchor_is_lost_with_over_half_its_words() {
    assert_eq!(after_edits(WORDS, &[TEXT, "😀 Storms closed the. Cafes opened."]).unwrap(), "closed the");
    assert_eq!(after_edits(WORDS, &[TEXT, "😀 Storms closed. Cafes opened."]), None);
    assert_eq!(after_edits(WORDS, &[TEXT, "Something else entirely, and just as long."]), None);
}

#[test]
fn words_that_are_cut_and_pasted_elsewhere_are_found_again() {
    let texts = [TEXT, "Cafes opened.", "Cafes opened. Then storms closed the harbour."];
    assert_eq!(after_edits(WORDS, &texts[..2]), None);
    assert_eq!(after_edits(WORDS, &texts).unwrap(), WORDS);
}

/// Each state of [`TEXT`] while some words are replaced: typed over, or first erased a letter at a time.
fn keystrokes(old: &str, new: &str, is_erased: bool) -> Vec<String> {
    let erasing = (0..old.len()).rev().filter(|_| is_erased).map(|length| &old[..length]);
    let states = [old].into_iter().chain(erasing).chain((1..=new.len()).map(|length| &new[..length]));
    states.map(|state| TEXT.replace(old, state)).collect()
}

#[test]
fn a_retyped_word_stays_marked_and_what_is_typed_after_it_is_not() {
    for (old, new, marked) in [
        ("harbour", "port", "closed the port"),
        (" harbour", " hangar", "closed the hangar"),
        ("harbour", "theatre today", "closed the theatre"),
        ("harbour", "harbour too", WORDS),
        ("closed", "shut", "shut the harbour"),
        ("closed ", "struck ", "struck the harbour"),
        ("the", "our", "closed our harbour"),
    ] {
        for is_erased in [false, true] {
            let texts = keystrokes(old, new, is_erased);
            let texts: Vec<_> = texts.iter().map(String::as_str).collect();
            assert_eq!(after_edits(WORDS, &texts).as_deref(), Some(marked), "{texts:?}");
        }
    }
}

#[test]
fn words_are_found_in_a_pasted_revision_that_changed_them_too() {
    const WORDS: &str = "Storms closed the harbour";
    for (revision, marked) in [
        ("So storms closed the old harbour, and cafes shut!", Some("storms closed the old harbour")),
        ("Last night gales closed the harbour. Cafes shut.", Some("gales closed the harbour")),
        ("Storms closed the port. Cafes shut.", Some("Storms closed the port")),
        ("Cafes shut. A storm closes the harbour.", Some("storm closes the harbour")),
        ("Our harbour was closed by storms. Cafes shut.", Some("Our harbour was closed by storms")),
        ("Storms came. The harbour is old. Cafes closed.", None),
        ("Fog hid the harbour. Cafes shut.", None),
    ] {
        assert_eq!(after_edits(WORDS, &[TEXT, revision]).as_deref(), marked, "{revision}");
        assert_eq!(after_edits(WORDS, &[TEXT, "", revision]).as_deref(), marked, "{revision}");
    }
}

#[test]
fn a_pasted_revision_does_not_move_deleted_words_to_their_like() {
    let texts =
        ["A mayor promised new jobs. The mayor promised new walls.", "So! The mayor promised new walls!"];
    assert_eq!(after_edits("mayor promised new jobs", &texts), None);
}

#[test]
fn deleted_words_do_not_jump_to_a_twin() {
    let twins = "Storms closed the harbour. Cafes opened. Fog closed the harbour.";
    assert_eq!(after_edits(WORDS, &[twins, "Cafes opened. Fog closed the harbour."]), None);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn words_survive_any_edit_around_them(around in proptest::collection::vec(("[ab é😀]{0,8}", "[ab é😀]{0,8}"), 2..5)) {
        let texts: Vec<_> = around.iter().map(|(before, after)| format!("{before}{WORDS}{after}")).collect();
        let texts: Vec<_> = texts.iter().map(String::as_str).collect();
        prop_assert_eq!(after_edits(WORDS, &texts), Some(WORDS.into()));
    }

    #[test]
    fn any_edit_leaves_a_place_in_the_text(texts in proptest::collection::vec("(a|bb|cccc|é|😀| | |\\.){1,12}", 2..5), start in 0..9u32, length in 1..20u32) {
        let span = Utf16Map::new(&texts[0]).span(Place(start, start + length));
        let mut anchor = Anchor::new(None, Place(start, start + length), texts[0].get(span.range()).unwrap_or("a bb"));
        for edit in texts.windows(2) {
            Anchor::follow([&mut anchor], &edit[0], &edit[1]);
            prop_assert!(edit[1].get(Utf16Map::new(&edit[1]).span(anchor.place).range()).is_some());
        }
    }

    #[test]
    fn any_place_stays_within_the_text(old in "[ab é😀]{0,12}", new in "[ab é😀]{0,12}", start in 0..30u32, end in 0..30u32) {
        let mut anchor = Anchor::new(None, Place(start, end), "a b");
        Anchor::follow([&mut anchor], &old, &new);
        prop_assert!(anchor.place.0 <= anchor.place.1 && anchor.place.1 as usize <= new.encode_utf16().count());
    }
}
