use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Evaluator, Input};
use sumlens_formats::ratings::{self, Layout};
use sumlens_formats::{Document, Refusal};

const SOURCE: &str = "Ana: We start at nine.\nBen: Yeah.\nAna: Lunch 🍲 is late today.\nBen: Yeah.";
const FIRST: Input = Input::Reference(0);

fn meeting() -> Document {
    let mut document = Document::default();
    document.set_text(Input::Source, SOURCE.into());
    document
}

/// The last occurrence of some words.
fn place(document: &Document, words: &str) -> Place {
    let start = document.source[..document.source.rfind(words).unwrap()].encode_utf16().count() as u32;
    Place(start, start + words.encode_utf16().count() as u32)
}

fn click(document: &mut Document, input: Input, words: &str) -> Result<bool, Refusal> {
    let caret = place(document, words).0;
    document.toggle_marks(input, Place(caret, caret)).map(|(_, is_marked)| is_marked)
}

#[test]
fn clicks_and_drags_write_the_summary_without_names() {
    let mut document = meeting();
    assert_eq!(click(&mut document, FIRST, "Ana: Lunch"), Ok(true));
    document.toggle_marks(FIRST, place(&document, "ine.\nBen: Ye")).unwrap();
    assert_eq!(&*document.references[0].text, "nine.\nYeah.\nLunch 🍲 is late today.");
    document.toggle_marks(FIRST, place(&document, "late")).unwrap();
    assert_eq!(click(&mut document, FIRST, "\nAna: Lunch"), Ok(false));
    assert_eq!(&*document.references[0].text, "nine.\nLunch 🍲 is today.");
    assert_eq!(document.toggle_marks(FIRST, place(&document, "Ben")), Err(Refusal::NoWords));
}

#[test]
fn a_pasted_extract_becomes_marks_but_an_abstract_is_kept() {
    let mut document = meeting();
    document.set_text(FIRST, "Ana: Lunch is late today. Yeah.".into());
    assert_eq!(click(&mut document, FIRST, "Yeah"), Ok(false));
    assert_eq!(&*document.references[0].text, "Lunch 🍲 is late today.");
    document.set_text(Input::Candidate, "We begin at nine.".into());
    assert_eq!(click(&mut document, Input::Candidate, "Yeah"), Err(Refusal::OwnWords));
    assert_eq!(&*document.candidates[0].text, "We begin at nine.");
}

#[test]
fn marks_follow_edits_and_return_to_their_own_occurrence() {
    let mut document = meeting();
    for words in ["We", "Yeah"] {
        click(&mut document, FIRST, words).unwrap();
    }
    document.set_text(Input::Source, SOURCE.replace("at nine", "at half past nine").into());
    assert_eq!(&*document.references[0].text, "We start at half past nine.\nYeah.");
    document.set_text(Input::Source, "".into());
    assert_eq!(&*document.references[0].text, "");
    document.set_text(Input::Source, format!("Ben: Hello.\n{SOURCE}").into());
    assert_eq!(&*document.references[0].text, "We start at nine.\nYeah.");
    assert_eq!(document.references[0].marks[1].place, place(&document, "Yeah."));
}

#[test]
fn ratings_stay_with_their_sentences() {
    let mut document = meeting();
    let (source, table) = (document.source_text(), ratings::read("8 1 4 2", 4, Layout::RowIsJudge).unwrap());
    std::sync::Arc::make_mut(&mut document.grid).fill(&source, 1, &table);
    document.set_text(Input::Source, SOURCE.replace("Ana: Lunch", "Ben: Wait.\nAna: Lunch").into());
    document.set_text(Input::Candidate, "Lunch is late today.".into());
    let mut request = document.request(0);
    assert_eq!(request.utilities, Some(vec![vec![8.0, 1.0, 0.0, 4.0, 2.0]]));
    request.metrics = Some(vec![sumlens_engine::Metric::RelativeUtility]);
    assert_eq!(Evaluator::default().evaluate(&request).unwrap().scores["relative_utility.system"], 0.5);
}
