//! The fixture has units of weight 3, 2, 1 and 1 from three references. Its candidate expresses the first
//! two, repeats one and says one thing more.

use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::{Evaluator, Input, Metric};
use sumlens_formats::ducview::{self, Error, Kind};
use sumlens_formats::{Document, Entry};

const HARBOUR: &str = include_str!("fixtures/harbour.pan");

fn opened(xml: &str) -> Document {
    let opened = ducview::read(xml).unwrap();
    assert_eq!(opened.warnings, [""; 0]);
    opened.document
}

fn saved(document: &Document, kind: Kind) -> String {
    ducview::write(document, kind).unwrap().xml
}

fn scores(document: &Document) -> [f64; 3] {
    let mut request = document.request(0);
    request.metrics = Some(vec![Metric::Pyramid]);
    let scores = Evaluator::default().evaluate(&request).unwrap().scores;
    ["modified", "original", "recall"].map(|key| scores[&format!("pyramid.{key}")])
}

fn refusal(xml: &str) -> String {
    ducview::read(xml).unwrap_err().to_string()
}

#[test]
fn an_annotation_is_scored_as_annotated() {
    let document = opened(HARBOUR);
    // D = 5; A = 7 / 3, so Max(A) = 3 + 2; X = 4.
    assert_eq!(scores(&document), [1.0, 5.0 / 7.0, 5.0 / 7.0]);
    assert_eq!(
        document.references[1],
        Entry::new("HARBOUR.B", "The port was shut by gales. Bars & cafes stayed open.")
    );
}

#[test]
fn saving_loses_no_annotation() {
    let document = opened(HARBOUR);
    let xml = saved(&document, Kind::Annotation);
    for kept in ["Any cause will do", "Passive", "Near enough", "Boats [ferries] sail again", "uid=\"7\""] {
        assert!(xml.contains(kept), "{kept}");
    }
    assert_eq!(opened(&xml), document);
    let alone = opened(&saved(&document, Kind::Pyramid));
    assert_eq!((alone.references, alone.corrections), (document.references, document.corrections));
}

#[test]
fn a_file_opens_however_it_was_saved() {
    let with_pattern = "<pyramid><startDocumentRegEx>-+\\nHARBOUR\\.\\w\\n-+</startDocumentRegEx>";
    for variant in [
        HARBOUR.replace('\n', "\r\n"),
        format!("\u{feff}{HARBOUR}\n\n"),
        HARBOUR.replace('"', "'"),
        HARBOUR.replace("<pyramid>", with_pattern),
        HARBOUR.replace("<line></line>", "<line/>").replace("&amp;", "&#38;"),
    ] {
        assert_eq!(opened(&variant), opened(HARBOUR));
    }
}

#[test]
fn a_wrong_offset_is_repaired_from_its_label() {
    for wrong in [r#"start="3" end="9""#, r#"start="9000" end="2""#, r#"start="x""#] {
        let repaired = ducview::read(&HARBOUR.replace(r#"start="127" end="144""#, wrong)).unwrap();
        assert_eq!(repaired.document, opened(HARBOUR));
        assert!(
            matches!(&repaired.warnings[..], [it] if it.starts_with("Line 31:") && it.contains("wrong offsets"))
        );
    }
}

#[test]
fn a_part_that_is_not_in_the_text_is_kept_but_not_counted() {
    let opened =
        ducview::read(&HARBOUR.replace("part label=\"The port was shut", "part label=\"Elsewhere")).unwrap();
    assert!(opened.warnings[0].contains("not in the text"));
    assert_eq!(opened.document.corrections.units[0].contributors[1].parts[0].words, "Elsewhere");
    assert_eq!(scores(&opened.document)[2], 4.0 / 6.0);
}

#[test]
fn malformed_xml_names_its_line() {
    for (old, new, line) in [
        ("end=\"61\"/>", "end=\"61\">", 29),
        ("<scu uid=\"2\"", "<scu", 38),
        ("<scu uid=\"3\"", "<b/><scu uid=\"3\"", 46),
        ("comment=\"Passive\"", "comment=Passive", 30),
    ] {
        let message = refusal(&HARBOUR.replace(old, new));
        assert!(message.starts_with(&format!("Line {line}:")), "{message}");
    }
    assert!(refusal("Just a summary.").contains("not a DUCView file"));
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for length in 0..HARBOUR.trim_end().len() {
        assert!(matches!(ducview::read(&HARBOUR[..length]), Err(Error::Malformed { .. })), "{length}");
    }
}

#[test]
fn entities_are_never_expanded() {
    let declared = HARBOUR.replace("]>", "<!ENTITY e \"words\"> <!ENTITY f SYSTEM \"other.txt\">]>");
    assert_eq!(opened(&declared), opened(HARBOUR));
    for (old, new) in [("<line>#3", "<line>&e;"), ("<line>#3", "<line>&f;"), ("\"Passive", "\"&e;")] {
        assert!(refusal(&declared.replace(old, new)).contains("never expanded"));
    }
}

#[test]
fn guesses_and_awkward_text_come_back_with_the_same_scores() {
    let mut document = Document::default();
    let rule = "-".repeat(15);
    document.references = vec![
        Entry::new(
            "<A> & \"B\"",
            format!("😀 Storms closed the <b>harbour</b>.\n{rule}\nNews\n{rule}\nFerries resume."),
        ),
        Entry::new("Second", "Storms closed the harbour. Cafés stayed\topen ]]> &amp; busy."),
    ];
    document.set_text(
        Input::Candidate,
        "😀 Storms closed the harbour. Prices rose. Storms closed the harbour.".into(),
    );
    let again = opened(&saved(&document, Kind::Annotation));
    assert_eq!((&again.references, scores(&again)), (&document.references, scores(&document)));
    assert!(again.corrections.units.iter().all(|unit| !unit.confirmed));
    assert!(again.candidates[0].judgements.is_empty());
}

#[test]
fn a_guess_that_was_changed_in_the_file_counts_as_the_file_has_it() {
    let mut document = Document::default();
    document.set_text(Input::Reference(0), "Storms closed the harbour. Cafes stayed open.".into());
    document.set_text(Input::Candidate, "Bars were busy.".into());
    let cafes = r#"label="(1) Cafes stayed open" comment="Guessed by Sumlens">"#;
    let marked =
        format!(r#"{cafes}<contributor label="Bars"><part label="Bars" start="0" end="4"/></contributor>"#);
    let opened = ducview::read(&saved(&document, Kind::Annotation).replace(cafes, &marked)).unwrap();
    assert_eq!(scores(&opened.document)[2], 0.5);
    assert!(matches!(&opened.warnings[..], [it] if it.contains("count as confirmed")));
}

#[test]
fn key_ideas_cannot_be_saved() {
    let mut document = opened(HARBOUR);
    document.ideas.push(GivenUnit::new("The harbour closed", 1));
    assert_eq!(ducview::write(&document, Kind::Pyramid), Err(Error::KeyIdeas));
}
