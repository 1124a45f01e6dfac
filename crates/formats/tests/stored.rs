//! The fixtures are what released versions wrote. They never change, and must always open whole.

use base64::Engine;
use serde_json::Value;
use sumlens_engine::Metric;
use sumlens_formats::{Document, Entry, View, link, saved};

const DOCUMENT_V1: &str = include_str!("fixtures/document-v1.json");
const LINK_V1: &str = include_str!("fixtures/link-v1.txt");

#[test]
fn version_1_opens_whole() {
    let (document, earlier) = saved::read_with_earlier(DOCUMENT_V1).unwrap();
    assert_eq!(
        serde_json::to_value(&document).unwrap(),
        serde_json::from_str::<Value>(DOCUMENT_V1).unwrap()["document"]
    );
    assert_eq!((&*earlier[0].candidates[0].text, earlier[0].references.len()), ("An older draft.", 1));
    assert_eq!(link::read(LINK_V1.trim()), Some(Ok(document)));
}

#[test]
fn later_versions_open_whole() {
    for stored in [include_str!("fixtures/document-v2.json"), include_str!("fixtures/document-v3.json")] {
        let written: Value = serde_json::from_str(&saved::write(&saved::read(stored).unwrap())).unwrap();
        assert_eq!(written["document"], serde_json::from_str::<Value>(stored).unwrap()["document"]);
    }
}

#[test]
fn what_is_written_is_read_back() {
    let document = saved::read(DOCUMENT_V1).unwrap();
    assert_eq!(saved::read(&saved::write(&document)).as_ref(), Ok(&document));
    assert_eq!(link::read(&link::write(&document).unwrap()), Some(Ok(document)));
}

#[test]
fn unreadable_work_says_why() {
    assert_eq!(
        saved::read(&DOCUMENT_V1.replace("\"version\": 1", "\"version\": 4")),
        Err(saved::Error::Newer(4))
    );
    assert_eq!(saved::read("{\"a\": 1}"), Err(saved::Error::Foreign));
    for damaged in [&DOCUMENT_V1[..200], &DOCUMENT_V1.replace("0.25", "7")] {
        assert!(matches!(saved::read(damaged), Err(saved::Error::Damaged(_))));
    }
    let mut crowded = Document::default();
    crowded.references = vec![Entry::default(); 51];
    assert_eq!(
        saved::read(&saved::write(&crowded)).unwrap_err().to_string(),
        "has 51 references; the limit is 50"
    );
}

#[test]
fn line_ends_become_what_a_textarea_holds() {
    let document = saved::read(&DOCUMENT_V1.replace("\\n", "\\r\\n")).unwrap();
    assert_eq!(&*document.candidates[1].text, "Der Hafen\nist zu.");
}

#[test]
fn a_link_cut_anywhere_is_called_cut() {
    let whole = LINK_V1.trim();
    for length in "#/?share=".len()..whole.len() {
        assert_eq!(link::read(&whole[..length]), Some(Err(link::Error::Cut)), "{length}");
    }
    assert_eq!(link::read("#/"), None);
    assert_eq!(link::read("#/?share=2.abc"), Some(Err(link::Error::Newer)));
}

#[test]
fn a_link_survives_wrapping_and_the_end_of_a_sentence() {
    let (start, end) = LINK_V1.trim().split_at(70);
    assert_eq!(link::read(&format!("{start}%20{end}).")), link::read(LINK_V1.trim()));
}

#[test]
fn links_are_bounded_packed_and_unpacked() {
    let mut long = Document::default();
    long.source = (0..30_000u64)
        .map(|number| format!("{:x} ", number * number * 7919 % 1_000_003))
        .collect::<String>()
        .into();
    assert_eq!(link::write(&long), Err(link::Error::TooLong));
    assert_eq!(link::read(&format!("#/?share=1.{}", "A".repeat(40_000))), Some(Err(link::Error::TooLong)));
    let bomb = base64::engine::general_purpose::URL_SAFE_NO_PAD
        .encode(miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 4_000_000], 6));
    assert_eq!(link::read(&format!("#/?share=1.{bomb}")), Some(Err(link::Error::TooLarge)));
}

#[test]
fn matching_by_meaning_is_kept_and_handed_to_a_class() {
    let document = saved::read(include_str!("fixtures/document-v2-meaning.json")).unwrap();
    assert_eq!((document.meaning, document.view.lens), (true, sumlens_formats::Lens::ClosestPassage));
    assert!(saved::read(&saved::write(&document.handout())).unwrap().meaning);
}

#[test]
fn any_card_can_be_chosen_and_is_stored() {
    for metric in Metric::all().filter(|it| it.headline().is_some()) {
        let mut document = Document::default();
        document.view.choose(metric);
        assert_eq!(saved::read(&saved::write(&document)).unwrap().view.metric(), metric);
    }
    let view: View = serde_json::from_str(r#"{"lens": "other", "other": "js"}"#).unwrap();
    assert_eq!(view.metric(), Metric::Js);
}
