use sumlens_language::{Analyser, WordNet, compile_wordnet};
use sumlens_metrics::analysis::{Finding, PartOfSpeech, Question, Referent};
use sumlens_metrics::text::{Place, Utf16Map};

fn at(text: &str, place: Place) -> &str {
    &text[Utf16Map::new(text).span(place).range()]
}

fn with_wordnet() -> Analyser {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../wordnet/tests/tiny");
    let mut analyser = Analyser::new();
    analyser
        .set_wordnet(WordNet::from_bytes(&compile_wordnet(folder.as_ref(), "bought buy").unwrap()).unwrap());
    analyser
}

/// The text with each first suggestion taken.
fn mended(text: &str, findings: Vec<Finding>) -> String {
    let mut mended = text.to_owned();
    for finding in findings.iter().rev() {
        let bytes = Utf16Map::new(text).span(finding.place).range();
        mended.replace_range(bytes, finding.suggestions.first().map_or("?", String::as_str));
    }
    mended
}

fn spelled(text: &str, source: &str) -> String {
    mended(text, Analyser::new().spelling(text, source))
}

#[test]
fn spelling_mends_the_slips_of_young_writers() {
    for (typed, meant) in [
        ("😀 Becuase my freind didnt come.", "😀 Because my friend didn't come."),
        ("We runned alot and cant stop.", "We ran a lot and can't stop."),
        ("The elefant was realy hapy.Thier citys fell.", "The elephant was really happy.Their cities fell."),
        ("THE GOVERMENT FELL", "THE GOVERNMENT FELL"),
    ] {
        assert_eq!(spelled(typed, ""), meant);
    }
}

#[test]
fn a_plausible_word_of_the_source_wins() {
    assert_eq!(spelled("the peple", ""), "the people");
    // The Kelvin sign is a "k" in lower case, but not one byte.
    assert_eq!(spelled("King Khafree", "King \u{212a}hafre"), "King \u{212a}hafre");
    assert_eq!(spelled("the bettle", "A beetle crawled."), "the beetle");
    assert_eq!(spelled("the bettle", "A kettle boiled after the battle."), "the battle");
    assert_eq!(spelled("the harbr and its colr", "The harbour has colour."), "the harbour and its colour");
    assert_eq!(spelled("her favourit neighbur", "A favorite neighbor."), "her favorite neighbor");
    assert_eq!(spelled("We met Zorblatt and Quenby.", "Zorblat came."), "We met Zorblat and Quenby.");
}

#[test]
fn names_terms_and_both_dialects_are_not_errors() {
    let text = "Okonkwo saw the colour and color, the centre and center, etc. He realised that Okonkwo's \
        shadufs cost £3.50, e.g. at www.exmple.org, and that NATO’s café isn’t naïve.";
    assert_eq!(spelled(text, "A shaduf lifts water."), text);
}

#[test]
fn grammar_gives_replacements_and_does_not_nag() {
    let mut analyser = Analyser::new();
    let text = "😀 She ate a apple. then the the dog ran to egypt,and slept.";
    let findings = analyser.grammar(text);
    assert!(findings.iter().all(|finding| !finding.message.contains(['`', '*'])));
    assert_eq!(mended(text, findings), "😀 She ate an apple. Then the dog ran to Egypt, and slept.");
    for fine in [
        "My favourite lorry went towards the  car park. For example it has a herb and an herb.",
        "He said, \"The goverment is very good. It is kind of big.\"",
    ] {
        assert_eq!(analyser.grammar(fine), []);
    }
}

#[test]
fn each_word_has_a_tag() {
    use PartOfSpeech::*;
    let tags = Analyser::new().tags("The old farmer didn't sell 3 goats to Okonkwo, and he smiled.");
    let tags: Vec<_> = tags.into_iter().map(|tag| tag.1).collect();
    assert_eq!(tags[..7], [Determiner, Adjective, Noun, Auxiliary, Verb, Number, Noun]);
    assert_eq!(tags[8..], [Name, Conjunction, Pronoun, Verb]);
}

#[test]
fn tags_are_right_once_a_missing_space_is_typed() {
    use PartOfSpeech::*;
    let mut analyser = Analyser::new();
    analyser.tags("It rained.Then he smiled.");
    let tags: Vec<_> = analyser.tags("It rained. Then he smiled.").into_iter().map(|tag| tag.1).collect();
    assert_eq!(tags[2..], [Adverb, Pronoun, Verb]);
}

#[test]
fn pronouns_go_back_to_the_first_mention() {
    let mut analyser = with_wordnet();
    for (text, expected) in [
        ("John loves to go mountain biking. He enjoys being outdoors.", "He=John"),
        ("A tall girl came. The girl sat down. She’d lost her key.", "She=A tall girl, her=A tall girl"),
        ("Tom and Mary left. They were late.", "They=Tom and Mary"),
        ("Tom met Peter. Peter thanked him.", "him=Tom"),
        ("The potter bought a car. He washed it.", "He=The potter, it=a car"),
        ("Tom and Peter left. He was late.", "He=Unsure"),
        ("They sold it.", "They=Missing, it=Missing"),
        ("It is raining. It is important to eat. It seems that we won.", ""),
    ] {
        let describe = |pronoun: sumlens_metrics::analysis::Pronoun| match pronoun.referent {
            Referent::Known(place, words) => {
                assert_eq!(at(text, place), words);
                format!("{}={words}", at(text, pronoun.place))
            }
            other => format!("{}={other:?}", at(text, pronoun.place)),
        };
        assert_eq!(
            analyser.pronouns(text).into_iter().map(describe).collect::<Vec<_>>().join(", "),
            expected
        );
    }
}

#[test]
fn synonyms_are_for_words_that_the_other_text_lacks() {
    let (text, other) = ("The dogs bought a small automobeel.", "A dog purchased two big Cars.");
    assert_eq!(Analyser::new().synonyms(text, other), []);
    let found = with_wordnet().synonyms(text, other);
    let pairs: Vec<_> =
        found.iter().map(|each| (at(text, each.place), &*each.words[0].0, each.words[0].1)).collect();
    assert_eq!(pairs, [("bought", "purchased", 1.0), ("automobeel", "Cars", 1.0)]);
}

#[test]
fn lesk_relates_every_word_to_all_that_share_its_gloss() {
    let mut question = Question::default();
    question.text = "The dogs bought a lorry, a car and an automobeel.".into();
    question.synonyms = Some("A dog purchased a car, Cars and a cat.".into());
    question.lesk = true;
    let found = with_wordnet().answer(&question).synonyms;
    let words = found.iter().map(|it| it.words.iter().map(|word| &*word.0).collect::<Vec<_>>().join(" "));
    // "Lorry" and "car" share only part of their glosses.
    assert_eq!(words.collect::<Vec<_>>(), ["dog", "purchased", "cars", "car cars"]);
    let typed: Vec<_> = found.iter().map(|it| at(&question.text, it.place)).collect();
    assert_eq!(typed, ["dogs", "bought", "car", "automobeel"]);
}

#[test]
fn answers_do_not_depend_on_earlier_calls() {
    let all = |analyser: &mut Analyser, text: &str, source: &str| {
        (
            analyser.spelling(text, source),
            analyser.tags(text),
            analyser.pronouns(text),
            analyser.synonyms(text, source),
        )
    };
    let (text, source) = ("The bettle bought a car. It was hapy.", "A beetle purchased an automobile.");
    let mut used = with_wordnet();
    for end in 0..text.len() {
        all(&mut used, &text[..end], if end % 2 == 0 { source } else { "A battle." });
    }
    assert_eq!(all(&mut used, text, source), all(&mut with_wordnet(), text, source));
}

#[test]
fn odd_input_gives_places_within_the_text() {
    let mut analyser = with_wordnet();
    let long = [
        "he sold the dog and it and teh cat ".repeat(600),
        "a".repeat(10_000),
        "'.-".repeat(3000),
        "a-".repeat(3000),
    ];
    let short = [
        "",
        " \n",
        "😀👨‍👩‍👧",
        "HE SAID IT'S İT’S ẞ'S",
        "½ ﬁne it'ſ 日本語。 x's 's",
        "e\u{301}\u{0}.a:b_c",
        "K's K’S dog‘s it",
    ];
    for text in long.iter().map(String::as_str).chain(short) {
        let mut places: Vec<Place> =
            analyser.spelling(text, "A dog.").iter().map(|each| each.place).collect();
        places.extend(analyser.spelling("Teh dog", text).iter().map(|_| Place(0, 0)));
        places.extend(analyser.grammar(text).iter().map(|each| each.place));
        places.extend(analyser.tags(text).iter().map(|each| each.0));
        places.extend(analyser.pronouns(text).iter().map(|each| each.place));
        places.extend(analyser.synonyms(text, "A dog.").iter().map(|each| each.place));
        analyser.synonyms("A dog.", text);
        places.extend(analyser.related(text, "Dogs.").iter().map(|each| each.place));
        analyser.related("A dog.", text);
        let length = text.encode_utf16().count() as u32;
        assert!(places.iter().all(|place| place.0 <= place.1 && place.1 <= length), "{text:.40}");
    }
}
