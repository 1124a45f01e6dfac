use proptest::prelude::*;
use sumlens_metrics::text::{Language, Lexicon, Stemmer, Text, Tokenizer, Utf16Map};

fn tokens(raw: &str, tokenizer: Tokenizer) -> String {
    let mut lexicon = Lexicon::default();
    let text = Text::new(raw, tokenizer, &mut lexicon);
    text.terms().iter().map(|&term| lexicon.spelling(term)).collect::<Vec<_>>().join(" ")
}

/// Each sentence's first token.
fn openings(raw: &str) -> String {
    let text = Text::new(raw, Tokenizer::Unicode, &mut Lexicon::default());
    text.sentences()
        .iter()
        .map(|sentence| text.slice(text.spans()[sentence.start]))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn unicode_tokens_are_normalised_and_split_at_inner_punctuation() {
    for (raw, expected) in [
        ("State-of-the-art U.S. don't $3.50 a_b", "state of the art u s don t 3 50 a b"),
        ("don’t “quote”—dash", "don t quote dash"),
        ("cafe\u{301} CAFÉ Straße ΟΔΟΣ οδος", "café café strasse οδοσ οδοσ"),
        ("ﬁne ＡＢＣ ½", "fine abc 1 2"),
        ("har\u{ad}bour har\u{200b}bour \u{feff}wall", "harbour harbour wall"),
        ("猫在睡觉2020", "猫 在 睡 觉 2020"),
        ("שלום, עולם! हिन्दी", "שלום עולם हिन्दी"),
        ("hi👩‍👩‍👧there ❤️ ... !", "hi there"),
        ("Pneumonoultramicroscopic", "pneumonoultramicroscopic"),
    ] {
        assert_eq!(tokens(raw, Tokenizer::Unicode), expected, "{raw}");
    }
}

#[test]
fn the_reference_programs_drop_letters_and_differ_in_lower_casing() {
    let raw = "café Straße Привет İstanbul \u{212a}elvin";
    assert_eq!(tokens(raw, Tokenizer::RougeScore), "caf stra e i stanbul kelvin");
    assert_eq!(tokens(raw, Tokenizer::Ascii), "caf stra e stanbul elvin");
}

#[test]
fn words_are_counted_as_people_count_them() {
    let text = Text::new("I don't owe 1,200.50, l’ami; 猫在", Tokenizer::Unicode, &mut Lexicon::default());
    assert_eq!((text.word_count(), text.opening(2)), (7, "I don't"));
}

#[test]
fn sentences_end_where_a_reader_would_end_them() {
    for (raw, expected) in [
        ("Dr. Lee paid 3.5 dollars. Then she left! Why? Nobody knows.", "Dr Then Why Nobody"),
        ("J. R. Smith joined the U.S. Army in the U.S. He is No. 5. She said no. Fine.", "J He She Fine"),
        ("a cat . it sat . the end", "a it the"),
        ("the cat sat. the dog ran.", "the the"),
        ("one line\nanother line\r\na third", "one another a"),
        ("“Stop!” he said. Well… perhaps.", "Stop Well"),
        (
            "Title\n\nBody text\n\n- first item\n- second item\n1. Third item\n2) Fourth",
            "Title Body first second 1 2",
        ),
        ("Storm damage\nThe wall fell during the night, and nobody was hurt.", "Storm The"),
        (
            "The harbour wall was built by the people of Port\nEllery in the year of the great flood, and it has\nstood ever since. It fell.",
            "The It",
        ),
        ("It ended last season.The club agreed. See example.com now.", "It The See"),
        ("猫在睡觉。狗在叫！好", "猫 狗 好"),
        ("Am 3. Oktober regnete es. Dann nicht.", "Am Dann"),
    ] {
        assert_eq!(openings(raw), expected, "{raw}");
    }
}

#[test]
fn each_stemmer_keeps_its_own_accidents() {
    for (word, nltk, perl) in [
        ("dies", "die", "di"),
        ("days", "day", "dai"),
        ("news", "news", "new"),
        ("using", "use", "us"),
        ("geology", "geolog", "geologi"),
        ("agreement", "agreement", "agreem"),
        ("professional", "profession", "profess"),
        ("children", "children", "child"),
        ("studied", "studi", "study"),
        ("byyed", "by", "byi"),
        ("was", "was", "was"),
    ] {
        assert_eq!(
            (Stemmer::Of(Language::English).stem(word), Stemmer::Perl.stem(word)),
            (nltk.into(), perl.into())
        );
    }
}

#[test]
fn every_irregular_form_survives_packing() {
    for (form, base) in
        include_str!("../../data/wordnet-exceptions.txt").lines().filter_map(|line| line.split_once(' '))
    {
        assert_eq!(Stemmer::Perl.stem(form), base);
    }
}

const AWKWARD: &str = "([a-cA-C1 .,'\n\r-]|é|e\u{301}|\u{ad}|😀|👩‍👧|猫|ש|İ|½|ﷺ|\u{200b}|…|。|\\PC){0,90}";

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn spans_are_ordered_and_name_the_same_text_in_utf16(raw in AWKWARD) {
        let units: Vec<u16> = raw.encode_utf16().collect();
        for tokenizer in [Tokenizer::Unicode, Tokenizer::RougeScore, Tokenizer::Ascii] {
            let text = Text::new(raw.as_str(), tokenizer, &mut Lexicon::default());
            prop_assert!(text.spans().windows(2).all(|pair| pair[0] == pair[1] || pair[0].range().end <= pair[1].range().start));
            for &span in text.spans() {
                let place = text.place(span);
                prop_assert_eq!(String::from_utf16(&units[place.0 as usize..place.1 as usize])?, text.slice(span));
                prop_assert_eq!(Utf16Map::new(&raw).span(place), span);
            }
            prop_assert!(text.sentences().into_iter().flatten().eq(0..text.terms().len()));
        }
    }

    #[test]
    fn on_ascii_every_tokenizer_keeps_runs_of_letters_and_digits(raw in "[ -~\n]{0,200}") {
        prop_assume!(sumlens_metrics::text::Markup::of(&raw, false).is_empty());
        let lower = raw.to_lowercase();
        let runs: Vec<_> = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|run| !run.is_empty()).collect();
        for tokenizer in [Tokenizer::Unicode, Tokenizer::RougeScore, Tokenizer::Ascii] {
            prop_assert_eq!(tokens(&raw, tokenizer), runs.join(" "));
        }
    }

    #[test]
    fn no_stemmer_panics(word in "[\\p{L}1]{1,12}|[a-zàéßıяع]{1,14}") {
        for &language in Language::ALL {
            prop_assert!(Stemmer::Of(language).stem(&word).len() <= 3 * word.len());
        }
    }
}
