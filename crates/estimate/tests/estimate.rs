use sumlens_estimate::{CONTENT_BANDS, Estimate, Source, WORDING_BANDS, estimate, is_english};
use sumlens_metrics::text::{Lexicon, SourceIndex, Text, Tokenizer};

const SOURCE: &str = "Beavers change a valley more than any other wild animal. They fell young trees with \
    their teeth and drag the branches into a stream, where they pack them with mud and stones. The dam \
    slows the water, and a pond spreads behind it. In the middle of the pond the family builds a lodge, \
    whose entrance lies under water, safe from wolves and bears. The pond soon shelters frogs, fish, ducks \
    and insects. It also traps mud, so the water that leaves it is cleaner. After heavy rain, a chain of \
    dams holds back the flood, and in a dry summer it keeps the stream flowing. Hunters once killed nearly \
    all of Europe's beavers for their fur. Now several countries are bringing them back. Not every farmer \
    is pleased, because the ponds can drown crops and the animals gnaw fruit trees. Some governments pay \
    farmers for the damage, or move the beavers to another river.";
const GOOD: &str = "By damming streams with branches and mud, beavers create ponds that protect their lodge \
    from predators. These ponds benefit the whole valley, because they give fish and frogs a home, filter \
    the water, and soften both floods and droughts. Although the fur trade almost wiped beavers out in \
    Europe, they are being returned to its rivers. However, farmers can lose crops and trees to them, so \
    governments sometimes cover the damage or relocate the animals.";
const WEAK: &str = "beavers make dams and they live in a pond";
const ELSEWHERE: &str = "A violin has four strings, which the player tunes by turning wooden pegs. The bow \
    is strung with horsehair and rubbed with rosin, so that it grips. Beginners practise scales for months \
    before their tone becomes pleasant, and orchestras hold auditions every spring.";
const FILLER: &str = "To be honest I spent ages on this homework, and I hope that my teacher will be happy \
    with it, since it was a fascinating subject that everyone should study at least once in their lifetime.";

fn rate_with(source: &str, summary: &str, lexicon: &mut Lexicon) -> Estimate {
    let index = SourceIndex::new(Text::new(source, Tokenizer::Unicode, lexicon));
    let prepared = Source::new(&index, lexicon);
    estimate(&prepared, &index, &Text::new(summary, Tokenizer::Unicode, lexicon), lexicon)
}

fn rate(summary: &str) -> Estimate {
    rate_with(SOURCE, summary, &mut Lexicon::default())
}

fn is_lowest(estimate: Estimate) -> bool {
    estimate.content < CONTENT_BANDS[0] && estimate.wording < WORDING_BANDS[0]
}

#[test]
fn a_full_paraphrase_is_in_the_top_bands_and_a_scrap_in_the_lowest() {
    let (good, weak) = (rate(GOOD), rate(WEAK));
    assert!(good.content > CONTENT_BANDS[1] && good.wording > WORDING_BANDS[1], "{good:?}");
    assert!(is_lowest(weak), "{weak:?}");
    assert!(!good.is_off_topic && !weak.is_off_topic);
}

#[test]
fn pasting_does_not_pay() {
    for pasted in [SOURCE, &SOURCE[..400], &SOURCE.to_uppercase()] {
        assert!(is_lowest(rate(pasted)), "{pasted}");
    }
}

#[test]
fn padding_does_not_pay() {
    for summary in [GOOD, WEAK] {
        let plain = rate(summary);
        let repeated = format!("{summary}. ").repeat(7);
        for padding in [&repeated, FILLER, ELSEWHERE, &ELSEWHERE.replace('.', "")] {
            let padded = rate(&format!("{summary} {padding}"));
            assert!(padded.content < plain.content + 0.3, "{padding}: {padded:?} against {plain:?}");
            assert!(padded.wording < plain.wording + 0.3, "{padding}: {padded:?} against {plain:?}");
        }
    }
}

#[test]
fn shuffling_does_not_pay() {
    for text in [GOOD, SOURCE] {
        let words: Vec<&str> = text.split(' ').collect();
        for stride in [7, 11, 17] {
            let dealt = (0..stride).flat_map(|first| words.iter().skip(first).step_by(stride).copied());
            let salad = dealt.collect::<Vec<_>>().join(" ");
            assert!(is_lowest(rate(&salad)), "{salad}: {:?} against {:?}", rate(&salad), rate(GOOD));
            assert!(rate(&format!("{GOOD} {salad}")).wording < rate(GOOD).wording, "{salad}");
        }
    }
}

#[test]
fn another_topic_is_flagged_and_does_not_pay() {
    let estimate = rate(ELSEWHERE);
    assert!(estimate.is_off_topic && is_lowest(estimate), "{estimate:?}");
}

#[test]
fn stray_words_from_a_long_source_are_not_its_topic() {
    let long = format!("{} {ELSEWHERE}", format!("{SOURCE} ").repeat(120));
    let rate = |summary| rate_with(&long, summary, &mut Lexicon::default());
    assert!(rate("Every spring the shop sells wooden toys, kitchen scales and clothes pegs.").is_off_topic);
    assert!(!rate(GOOD).is_off_topic && rate(GOOD).content > CONTENT_BANDS[1]);
}

#[test]
fn any_words_get_scores_on_the_raters_scale() {
    let endless: String = (0..20_000).map(|number| format!("beaver{number} pond ")).collect();
    let texts = [
        SOURCE,
        "Beavers",
        "the",
        "½ ½",
        "海狸建造水坝。",
        &GOOD.to_uppercase(),
        &endless,
        &"a".repeat(9999),
    ];
    for source in [SOURCE, "the", "海狸", &endless] {
        let mut lexicon = Lexicon::default();
        let index = SourceIndex::new(Text::new(source, Tokenizer::Unicode, &mut lexicon));
        let source = Source::new(&index, &mut lexicon);
        for summary in texts {
            let summary = Text::new(summary, Tokenizer::Unicode, &mut lexicon);
            let Estimate { content, wording, .. } = estimate(&source, &index, &summary, &mut lexicon);
            assert!((-1.8..4.2).contains(&content) && (-1.8..4.2).contains(&wording));
        }
    }
}

#[test]
fn what_the_lexicon_read_before_makes_no_difference() {
    let mut lexicon = Lexicon::default();
    let backwards = GOOD.rsplit(' ').collect::<Vec<_>>().join(" ");
    rate_with(ELSEWHERE, &backwards, &mut lexicon);
    assert_eq!(rate_with(SOURCE, GOOD, &mut lexicon), rate(GOOD));
}

#[test]
fn english_is_told_from_other_languages() {
    let passes = |raw: &str| is_english(&Text::new(raw, Tokenizer::Unicode, &mut Lexicon::default()));
    for english in [
        GOOD,
        &GOOD.to_uppercase(),
        "Beavers",
        "1984",
        "José met Zoë at a café in Los Angeles.",
        "beevers bild dams wiv stiks an mud so thay can liv in tha pond were its saif",
    ] {
        assert!(passes(english), "{english}");
    }
    for other in [
        "Los castores construyen presas con ramas y viven en el estanque.",
        "Die Biber bauen Dämme aus Ästen und leben in dem Teich, der so entsteht.",
        "Les castors construisent des barrages et vivent dans un étang.",
        "I castori costruiscono dighe di rami e vivono in uno stagno che li protegge per il resto della vita.",
        "Бобры строят плотины и живут в пруду.",
        "海狸用树枝建造水坝。",
    ] {
        assert!(!passes(other), "{other}");
    }
}
