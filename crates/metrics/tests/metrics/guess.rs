//! How units are guessed and matched. The texts are made up.

use proptest::prelude::*;
use sumlens_metrics::pyramid::{Corrections, Evidence, GivenUnit, Pyramid, UnitMatch};
use sumlens_metrics::text::{Language, Lexicon, Text, Tokenizer};

fn built_in(language: Language, references: &[&str], candidate: &str) -> Option<Evidence> {
    let mut lexicon = Lexicon::default();
    let mut read = |raw: &str| Text::new(raw, Tokenizer::Unicode, &mut lexicon);
    let (references, candidate): (Vec<_>, _) =
        (references.iter().map(|raw| read(raw)).enumerate().collect(), read(candidate));
    let pyramid = Pyramid::build(None, &references, &Corrections::default(), language, &mut lexicon).ok()?;
    Some(pyramid.assess(candidate, &mut lexicon).evidence())
}

fn units(references: &[&str], candidate: &str) -> Vec<UnitMatch> {
    built_in(Language::English, references, candidate).unwrap().units
}

fn labels(reference: &str) -> Vec<String> {
    units(&[reference], "x").into_iter().map(|unit| unit.label).collect()
}

fn weights(references: &[&str]) -> Vec<u32> {
    units(references, "x").iter().map(|unit| unit.weight).collect()
}

fn matched_in(language: Language, unit: GivenUnit, candidate: &str) -> UnitMatch {
    let mut lexicon = Lexicon::default();
    let pyramid = Pyramid::from_units(&[unit], 0, language, &mut lexicon).unwrap();
    let candidate = Text::new(candidate, Tokenizer::Unicode, &mut lexicon);
    pyramid.assess(candidate, &mut lexicon).evidence().units.remove(0)
}

fn matched(label: &str, candidate: &str) -> UnitMatch {
    matched_in(Language::English, GivenUnit::new(label, 1), candidate)
}

#[track_caller]
fn assert_confidence(unit: UnitMatch, expected: f64) {
    assert!(
        (unit.confidence - expected).abs() < 1e-9,
        "{}: {} is not {expected}",
        unit.label,
        unit.confidence
    );
}

#[test]
fn an_interval_stays_with_the_event_that_it_counts_from() {
    assert_eq!(
        labels("The old bridge collapsed, two years after inspectors warned of rust."),
        ["The old bridge collapsed", "The old bridge collapsed, two years after inspectors warned of rust"]
    );
    assert_eq!(
        labels("The driver was jailed for two years after he robbed a bank."),
        ["The driver was jailed for two years", "He robbed a bank"]
    );
}

#[test]
fn a_second_verb_borrows_the_subject() {
    assert_eq!(
        labels("The driver fled the scene and was arrested on Monday."),
        ["The driver fled the scene", "The driver was arrested on Monday"]
    );
    assert_eq!(
        labels("In May, Ann Lee, 34, sold her farm, but kept the horses."),
        ["In May, Ann Lee, 34, sold her farm", "Ann Lee kept the horses"]
    );
}

#[test]
fn a_second_verb_borrows_the_auxiliary_that_it_needs() {
    assert_eq!(labels("The thief was caught and charged with fraud.")[1], "The thief was charged with fraud");
    assert_eq!(labels("The city will sell the pier and build a school.")[1], "The city will build a school");
    assert_eq!(labels("The thief was caught and blamed his brother.")[1], "The thief blamed his brother");
}

#[test]
fn a_relative_clause_borrows_its_noun() {
    assert_eq!(
        labels("Engineers closed the old bridge, which opened in 1932."),
        ["Engineers closed the old bridge", "The old bridge opened in 1932"]
    );
    assert_eq!(
        labels("The bridge, which opened in 1932, carries freight trains."),
        ["The bridge opened in 1932", "The bridge carries freight trains"]
    );
}

#[test]
fn a_label_drops_its_conjunction_and_gains_a_capital() {
    assert_eq!(
        labels("However, the pier collapsed because the timber was rotten. but iPhones survived."),
        ["The pier collapsed", "The timber was rotten", "iPhones survived"]
    );
    assert_eq!(
        labels("Although the rain stopped, the river kept rising."),
        ["The rain stopped", "The river kept rising"]
    );
}

#[test]
fn a_phrase_is_labelled_with_the_clause_that_it_follows() {
    let units = units(&["A storm hit the coast, leaving many farms flooded."], "x");
    assert_eq!(units[1].label, "A storm hit the coast, leaving many farms flooded");
    assert_eq!(units[1].contributors[0].text, "leaving many farms flooded");
}

#[test]
fn a_whole_clause_names_a_unit_before_a_phrase_does() {
    for phrased in [
        "A storm hit the coast, leaving many farms flooded.",
        "Storms hit the coast, leaving many farms flooded.",
    ] {
        assert_eq!(units(&[phrased, "Many farms flooded."], "x")[0].label, "Many farms flooded");
    }
}

#[test]
fn items_of_two_words_are_units() {
    let units = units(&["The town has narrow streets, cheap hotels, and clean beaches."], "x");
    let items: Vec<_> = units.iter().map(|unit| unit.contributors[0].text.as_str()).collect();
    assert_eq!(items, ["The town has narrow streets", "cheap hotels", "and clean beaches"]);
}

#[test]
fn what_cannot_stand_alone_is_not_cut_off() {
    for sentence in [
        "If the river rises, the council will close the road",
        "Old boats, torn nets, and rusty anchors were sold",
        "The man who found the wreck was rewarded",
        "The pier (it was rotten, and nobody used it) collapsed",
    ] {
        assert_eq!(labels(sentence), [sentence]);
    }
}

#[test]
fn quotes_brackets_and_signs_stay_whole_or_go() {
    for sentence in ["Critics called it \"a folly\"", "Rents rose 5%", "$40 bought a ticket (one way)"] {
        assert_eq!(labels(&format!("{sentence}.")), [sentence]);
    }
    assert_eq!(labels("She called it “a folly.”"), ["She called it “a folly.”"]);
    assert_eq!(labels("The sailors' union won't strike."), ["The sailors' union won't strike"]);
    assert_eq!(
        labels("“The pier is unsafe; the beach is open.”"),
        ["The pier is unsafe", "The beach is open"]
    );
}

#[test]
fn one_shared_word_or_another_number_makes_no_unit() {
    assert_eq!(weights(&["Prices rose.", "Prices fell."]), [1, 1]);
    assert_eq!(weights(&["Fire destroyed three homes.", "The fire destroyed 3 homes."]), [2]);
    assert_eq!(weights(&["Fire destroyed three homes.", "The fire destroyed 30 homes."]), [1, 1]);
}

#[test]
fn confidence_follows_the_formula() {
    let curve = |x: f64| 3.0 * x * x - 2.0 * x * x * x;
    // All three words in one sentence, and neither pair.
    assert_confidence(matched("Storms closed harbours", "Harbours were closed by storms."), curve(0.75));
    // Two of the three words in one sentence, all three somewhere, and one of the two pairs.
    assert_confidence(
        matched("Storms closed harbours", "Storms closed roads. Harbours flooded."),
        curve(0.375 * 2.0 / 3.0 + 0.375 + 0.25 / 2.0),
    );
    // The phrasings' likenesses are 0.75 and 0, so their mean is 0.375.
    let mut unit = GivenUnit::new("Storms closed harbours", 1);
    unit.phrasings.push("Gales shut ports".into());
    assert_confidence(
        matched_in(Language::English, unit, "Harbours were closed by storms."),
        curve(0.375 + 0.375 * 0.75 * 0.75),
    );
}

#[test]
fn a_number_is_the_same_however_it_is_written() {
    for (one, other) in [
        ("three", "3"),
        ("twenty-five", "25"),
        ("1,200", "1200"),
        ("two hundred and six", "206"),
        ("four thousand", "4,000"),
        ("third", "3rd"),
    ] {
        assert_confidence(matched(&format!("{one} boats sank"), &format!("{other} boats sank")), 1.0);
    }
    assert_eq!(matched("1200 boats sank", "Then 1,200 boats sank.").text.unwrap(), "1,200 boats sank");
    assert_eq!(matched("It cost 1200", "It cost 1,200 then.").text.unwrap(), "cost 1,200");
}

#[test]
fn another_number_counts_for_less_than_none() {
    let unit = "The storm sank three boats";
    assert!(matched(unit, "The storm sank boats.").expressed);
    assert!(!matched(unit, "The storm sank five boats.").expressed);
    assert!(!matched("Rents rose 3.5 percent", "Rents rose 5.3 percent.").expressed);
    assert!(matched(unit, "The storm sank 3 boats in 1990.").expressed);
}

#[test]
fn a_negation_counts_only_against_the_word_that_it_denies() {
    let unit = "The team won the final";
    for denial in ["The team didn't win the final.", "The team failed to win the final."] {
        assert!(!matched(unit, denial).expressed, "{denial}");
        assert!(!matched(denial, unit).expressed, "{denial}");
    }
    assert!(!matched("The bridge is safe", "The bridge is not considered entirely safe.").expressed);
    assert!(matched(unit, "The team, not the favourite, won the final.").expressed);
    assert!(matched(unit, "The team not only won the final.").expressed);
    assert!(matched("The team did not win the final", "The team never won the final.").expressed);
}

#[test]
fn a_borrowed_subject_is_searched_for_but_not_highlighted() {
    let reference = "The driver fled the scene and was arrested on Monday.";
    assert_eq!(units(&[reference], reference)[1].text.as_deref(), Some("arrested on Monday"));
    let confidence = |candidate| units(&[reference], candidate)[1].confidence;
    assert!(confidence("The driver was arrested on Monday.") > confidence("A nurse was arrested on Monday."));
}

#[test]
fn saying_it_twice_earns_no_more() {
    let once = "Harbours were closed by storms. ";
    let confidence = |candidate: &str| matched("Storms closed harbours", candidate).confidence;
    assert_eq!(confidence(&once.repeat(5)), confidence(once));
}

#[test]
fn other_languages_are_cut_at_punctuation_and_can_deny() {
    let reference = "Der Sturm schloss den Hafen, aber große Fähren fuhren weiter; viele Läden öffneten.";
    let units = built_in(Language::German, &[reference], reference).unwrap().units;
    assert_eq!(
        units.iter().map(|unit| unit.label.as_str()).collect::<Vec<_>>(),
        [
            "Der Sturm schloss den Hafen",
            "Der Sturm schloss den Hafen, aber große Fähren fuhren weiter",
            "Viele Läden öffneten"
        ]
    );
    let unit = GivenUnit::new("Der Sturm schloss den Hafen", 1);
    assert!(!matched_in(Language::German, unit, "Der Sturm schloss den Hafen nicht.").expressed);
}

#[test]
fn chinese_is_cut_even_when_it_is_read_as_english() {
    assert_eq!(labels("暴风雨关闭了港口，渡轮继续航行。").len(), 2);
}

#[test]
fn repetitive_text_at_the_size_limit_is_scored() {
    for phrase in
        ["storms closed ports and ", "the man, who was not, ", "one hundred and 1,000 ", "(\"it fell, but "]
    {
        let text = phrase.repeat(10_000);
        assert!(!units(&[&text, &text], &text).is_empty());
    }
}

/// Strings of the words and marks that the rules look at.
fn jumble() -> impl Strategy<Value = String> {
    let pieces: Vec<_> =
        "the storm closed ports boats Ann was will be sold sinking and but which who that if \
        after in of to not didn't no 3 1,200 twenty five it however é ½ 港 's , , , ; : . ( ) \" ' —"
            .split(' ')
            .collect();
    prop::collection::vec(prop::sample::select(pieces), 1..90).prop_map(|pieces| pieces.join(" "))
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_copy_of_a_reference_expresses_all_its_units(copied in jumble(), other in jumble()) {
        let units = built_in(Language::English, &[&copied, &other], &copied).map_or(Vec::new(), |it| it.units);
        for unit in units {
            prop_assert!((0.0..=1.0).contains(&unit.confidence));
            prop_assert!(unit.contributors[0].reference != 0 || unit.confidence > 0.99, "{unit:?}");
        }
    }

    #[test]
    fn labels_are_tidy_and_contributors_never_overlap(reference in jumble()) {
        let units = built_in(Language::English, &[&reference], "x").map_or(Vec::new(), |it| it.units);
        for UnitMatch { label, .. } in &units {
            prop_assert_eq!(label.matches('(').count(), label.matches(')').count(), "{}", label);
            prop_assert_eq!(label.matches('"').count() % 2, 0, "{}", label);
            prop_assert!(!label.is_empty() && !label.starts_with(char::is_lowercase), "{label}");
        }
        for pair in units.windows(2) {
            let (first, second) = (pair[0].contributors[0].place, pair[1].contributors[0].place);
            // The two tokens of "½" share a character.
            prop_assert!(first.1 <= second.0 || reference.contains('½'));
        }
    }

    #[test]
    fn the_order_of_references_changes_nothing(a in jumble(), b in jumble(), c in jumble(), candidate in jumble()) {
        let outcome = |references: [&str; 3]| {
            let units = built_in(Language::English, &references, &candidate).map_or(Vec::new(), |it| it.units);
            units.into_iter().map(|unit| (unit.label, unit.weight, unit.confidence)).collect::<Vec<_>>()
        };
        prop_assert_eq!(outcome([&a, &b, &c]), outcome([&c, &a, &b]));
    }
}
