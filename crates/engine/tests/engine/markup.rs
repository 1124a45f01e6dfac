//! Tags, Markdown, and what a language makes one word.

use proptest::prelude::*;
use serde_json::{Value, json};
use sumlens_engine::metrics::rouge::{Factor, Variant};
use sumlens_engine::{Answer, Evaluator, Pasted, Request, Settings, WarningCode};

use crate::{evaluate, seeded};

const PLAIN: &str = "Storms closed the café. Ferries don't sail & nobody knows why.";

fn scored(candidate: &str, reference: &str, more: Value) -> Answer {
    let mut request = json!({
        "candidate": candidate, "references": [reference], "source": reference, "evidence": true,
        "metrics": ["rouge1", "rouge2", "rougeLsum", "shape", "js"],
    });
    request.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    evaluate(request)
}

fn warning(answer: &Answer, code: WarningCode) -> Option<&str> {
    answer.warnings.iter().find(|it| it.code == code).map(|it| &*it.message)
}

#[test]
fn tags_and_references_score_as_the_text_that_they_show() {
    for marked in [
        "<t> Storms closed the café </t> <t> Ferries don't sail & nobody knows why </t>",
        "<pad> <s>storms closed the café<q>ferries don't sail<n>nobody knows why</s>",
        "<p dir=\"ltr\">Storms clo<b>sed</b>&nbsp;the caf&eacute;<br/></p><!-- a note --><P>Ferries don&#39;t sail &amp; \
         <span style=\"é\">nobody</span> knows <i><u>w</u></i>hy<o:p></o:p><style>p { x: y }</style>",
    ] {
        assert_eq!(
            scored(marked, PLAIN, json!({})).scores,
            scored(PLAIN, PLAIN, json!({})).scores,
            "{marked}"
        );
    }
    assert_eq!(scored("if a <b and c> d, or <unk> R&D;", "x", json!({})).scores["shape.words"], 10.0);
}

#[test]
fn a_sentence_marker_ends_a_sentence() {
    let lsum = |candidate| scored(candidate, "c d a b", json!({})).scores["rougeLsum.f"];
    assert_eq!([lsum("a b c d"), lsum("a b<q>c d")], [0.5, 1.0]);
}

#[test]
fn highlights_lie_on_the_untouched_text() {
    let evidence = json!(scored("😀<b>caf&eacute;</b> &Eacute;cole", "école café", json!({})).evidence);
    assert_eq!(evidence["markup"]["candidate"], json!([[2, 5], [16, 20]]));
    let shown = evidence["rouge"]["rouge1"].to_string();
    assert!(shown.contains("[5,16]") && shown.contains("[21,33]"), "{shown}");
}

#[test]
fn the_compatibility_profiles_count_markup_and_say_so() {
    for profile in ["rouge-score", "rouge-1.5.5"] {
        let answer =
            scored("<t> a </t>", "<t> b </t>", json!({"rouge": {"profile": profile}, "clean": true}));
        assert!((answer.scores["rouge1.f"] - 2.0 / 3.0).abs() < 1e-4);
        assert!(warning(&answer, WarningCode::Markup).unwrap().contains("“<t>”, “</t>”"));
    }
    let request =
        Request::from_value(json!({"candidate": "<t> a </t>", "references": ["<t> b </t>"]})).unwrap();
    for difference in &Evaluator::default().differences(&request, Variant::N(1)).unwrap()[1..] {
        assert_eq!(
            (difference.causes[0].factor, &*difference.causes[0].examples[0]),
            (Factor::Markup, "<t>")
        );
    }
}

#[test]
fn clean_sets_markdown_aside_and_is_offered_without() {
    for written in [
        "## Summary\n\n**Key points:**\n\n1. Storms closed the **café**.\n2) Ferries don't sail & nobody knows why.",
        "Here is a short summary of the article that you gave me:\n```text\nStorms closed the café [1]\n- Ferries don't sail & nobody knows why\n```",
        "Here is a summary of the article: Storms closed the café.\n**2. Ferries don't sail & nobody knows why.**",
        "**TL;DR:** Storms closed the [café](https://example.org/a?b=c). Ferries don't sail & nobody knows why.\nSource: www.example.org",
    ] {
        let clean = scored(written, PLAIN, json!({"clean": true}));
        assert_eq!(clean.scores, scored(PLAIN, PLAIN, json!({})).scores, "{written}");
        assert!(Pasted::read(&clean.signature, Settings::default()).unwrap().settings.clean);
        let as_written = scored(written, PLAIN, json!({}));
        assert!(as_written.scores["rouge1.f"] < 1.0 && !as_written.signature.contains("clean"));
        assert!(
            warning(&as_written, WarningCode::Markdown).is_some()
                && warning(&clean, WarningCode::Markdown).is_none()
        );
    }
    for prose in [
        "The harbour closed:\n- Boats stayed.",
        "**It closed**\n**Boats stayed**",
        "Costs: 12 million.\n1998. It fell.",
        "**Storms closed it.**\nThe plan of the town council is now this:",
    ] {
        assert_eq!(warning(&scored(prose, PLAIN, json!({})), WarningCode::Markdown), None, "{prose}");
    }
}

#[test]
fn a_language_decides_which_spellings_are_one_word() {
    let mut evaluator = Evaluator::default();
    for (language, candidate, reference, expected) in [
        ("turkish", "IŞIK İstanbul KIRK", "ışık istanbul kırk", 1.0),
        ("english", "KIRK İstanbul", "kirk istanbul", 1.0),
        ("turkish", "KIR", "kir", 0.0),
        ("other", "كـتــاب جَمِيلٌ שָׁלוֹם", "كتاب جميل שלום", 1.0),
    ] {
        let request = json!({"language": language, "candidate": candidate, "references": [reference]});
        assert_eq!(
            evaluator.evaluate(&Request::from_value(request).unwrap()).unwrap().scores["rouge1.f"],
            expected
        );
    }
}

#[test]
fn german_abbreviations_end_no_sentence() {
    let first = "Viele, z.\u{a0}B. Störche, d. h. Zugvögel, ziehen i. d. R. fort, vgl. Abb. 3 zum 2. Zug.";
    let source = format!("{first} Es kostet 3 Mio. Euro. Das Dach ist neu.");
    let answer = evaluate(
        json!({"metrics": ["extract"], "source": source, "references": [source], "candidate": first}),
    );
    assert_eq!(answer.scores["extract.recall"], 1.0 / 3.0);
}

#[test]
fn words_that_spaces_set_apart_are_kept_on_request() {
    let (candidate, reference) = ("北京 大学 的 学生 很 多", "北京 大 学生 很 多");
    let kept = scored(candidate, reference, json!({"segmented": true}));
    assert_eq!((kept.scores["rouge1.recall"], kept.scores["shape.words"]), (4.0 / 5.0, 6.0));
    assert!(kept.signature.contains("segmented:yes") && warning(&kept, WarningCode::Segmented).is_none());
    for (text, is_split) in [
        (candidate, true),
        ("ฉัน ชอบ กิน ข้าว ผัด", true),
        ("北京大学的学生很多。 他们来自各地。", false),
        ("北 京 大 学 的", false),
        ("ฉันชอบกินข้าวผัด เพราะมันอร่อยมาก และราคาไม่แพง ที่ร้านใกล้บ้าน", false),
    ] {
        assert_eq!(
            warning(&scored(text, text, json!({})), WarningCode::Segmented).is_some(),
            is_split,
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_markup_breaks_a_metric_or_puts_a_place_outside_its_text(
        text in "(<p>|</b>|<b é=1>|<t>|<|>|<!--|-->|&eacute;|&#x1F600;|&lt;|&#0;|&|\\*\\*|# |1\\. |\\[1\\]|www\\.|Ana: |:|é|😀|word| |\n|\\.){0,24}",
        clean: bool,
        limit in prop::option::of(1..30u32),
    ) {
        let metrics = ["rouge2", "rougeLsum", "pyramid", "summary_accuracy", "js", "shape", "extract", "estimate", "readability"];
        let answer = scored(&text, &text, json!({"metrics": metrics, "clean": clean, "rouge": {"byte_limit": limit}, "yardsticks": true}));
        let places = answer.evidence.unwrap().markup.map(|it| it.candidate).unwrap_or_default();
        prop_assert!(places.windows(2).all(|pair| pair[0].1 <= pair[1].0));
        prop_assert!(places.iter().all(|place| place.1 as usize <= text.encode_utf16().count()));
    }
}
