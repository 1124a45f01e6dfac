use sumlens_engine::Input;
use sumlens_engine::metrics::pyramid::Standing;
use sumlens_formats::Document;
use sumlens_state::edits::{Amendment, Correction};
use sumlens_state::examples;

use crate::{answer, correct, document, evidence, place, unit};

const REFERENCES: [&str; 3] = [
    "The mayor promised new sea walls. Cafes stayed open.",
    "The mayor promised new jobs. Ferries resume on Monday.",
    "Employment will be created. Ferries resume on Monday.",
];
const JOBS: &str = "The mayor promised new jobs";

/// The guess takes the two promises for one unit.
fn mayor() -> Document {
    document(&REFERENCES, "The mayor promised new sea walls.")
}

/// Gives words of a reference to the unit that has the words `to`, or to a new one.
fn give(document: &mut Document, to: Option<&str>, reference: usize, words: &str) -> &'static str {
    let (to, place) = (to.map(|to| unit(document, to)), place(&document.references[reference].text, words));
    correct(document, Correction::Contribute(to, reference, place))
}

/// The contributors of the unit that has these words.
fn with(document: &Document, words: &str) -> Vec<String> {
    evidence(document)
        .units
        .swap_remove(unit(document, words))
        .contributors
        .into_iter()
        .map(|it| it.text)
        .collect()
}

#[test]
fn a_label_is_not_evidence() {
    let mut news = examples::all()[0].document.clone();
    let before = answer(&news).scores;
    assert_eq!(correct(&mut news, Correction::Rename(3, "Transport disruption".into())), "Renamed the unit.");
    assert_eq!((answer(&news).scores, before["pyramid.modified"]), (before.clone(), 12.0 / 15.0));
}

#[test]
fn added_words_bring_no_others_along() {
    let mut document = mayor();
    assert_eq!(give(&mut document, Some("Employment"), 1, JOBS), "Added to the unit.");
    assert_eq!(with(&document, "jobs"), [JOBS, "Employment will be created"]);
    // Weights 2, 2, 1 and 1, so Max(A) = 4, of which the sea walls earn 1.
    assert_eq!(answer(&document).scores["pyramid.modified"], 0.25);
}

#[test]
fn a_new_unit_is_made_of_the_selected_words_alone() {
    let mut document = mayor();
    assert_eq!(give(&mut document, None, 1, JOBS), "Made a unit.");
    assert_eq!((with(&document, "jobs"), evidence(&document).units.len()), (vec![JOBS.into()], 5));
    // Weights 2, 1, 1, 1 and 1, so Max(A) = 3. The two promises are now told apart, and only one is made.
    assert_eq!(answer(&document).scores["pyramid.modified"], 1.0 / 3.0);
    let made = document.clone();
    assert_eq!(give(&mut document, None, 1, JOBS), "Those words are a unit already.");
    assert_eq!(give(&mut document, Some("jobs"), 1, "new jobs"), "The unit has those words already.");
    assert_eq!(document, made);
}

#[test]
fn a_new_unit_says_what_became_of_those_in_its_place() {
    let mut document = mayor();
    assert!(give(&mut document, None, 0, "Cafes stayed open").ends_with("now confirmed."));
    assert!(give(&mut document, None, 0, "walls. Cafes stayed open").contains("in place of the one"));
    assert_eq!(evidence(&document).units.len(), 4);
}

#[test]
fn the_rest_of_a_contributor_stays_in_its_unit() {
    let mut document = mayor();
    give(&mut document, None, 2, "Ferries resume");
    assert_eq!(with(&document, "Monday"), ["Ferries resume on Monday", "on Monday"]);
}

#[test]
fn a_confirmed_unit_shares_its_subject() {
    let mut document = mayor();
    give(&mut document, None, 1, JOBS);
    give(&mut document, Some("Employment"), 1, "The mayor");
    assert_eq!(with(&document, "jobs"), [JOBS]);
}

#[test]
fn a_merge_outlasts_a_pasted_revision_and_takes_in_a_new_reference() {
    let mut document = mayor();
    let (cafes, employment) = (unit(&document, "Cafes"), unit(&document, "Employment"));
    correct(&mut document, Correction::Merge(cafes, employment));
    document
        .set_text(Input::Reference(0), "Today the mayor promised walls. Most cafes have stayed open!".into());
    document.references.push(Default::default());
    document.set_text(Input::Reference(3), "Cafes stayed open.".into());
    assert_eq!(
        with(&document, "Employment"),
        ["cafes have stayed open", "Employment will be created", "Cafes stayed open"]
    );
}

#[test]
fn a_step_that_changes_nothing_says_so() {
    let mut document = mayor();
    let label = evidence(&document).units[0].label.clone();
    for label in [label, " ".into()] {
        assert_eq!(correct(&mut document, Correction::Rename(0, label)), "The label is unchanged.");
    }
    assert_eq!(give(&mut document, None, 0, ". "), "There are no words in that selection.");
    assert_eq!(Amendment::RemoveIdea(0).apply(&mut document), "That idea is gone already.");
    assert_eq!(document, mayor());
}

#[test]
fn words_that_match_nothing_say_when_a_wider_match_stays() {
    let mut document = mayor();
    let walls = place(&document.candidate().text, "sea walls");
    assert!(correct(&mut document, Correction::Mark(None, walls)).ends_with("still counts."));
    assert_eq!(evidence(&document).expressed_weight, 2);
}

#[test]
fn a_marked_match_that_is_turned_down_is_not_doubted_at_once() {
    let mut document = document(&REFERENCES, "At last ferries resume on Monday.");
    let (ferries, all) =
        (unit(&document, "Ferries"), place(&document.candidate().text, "At last ferries resume on Monday"));
    correct(&mut document, Correction::Mark(Some(ferries), all));
    correct(&mut document, Correction::Reject(ferries));
    assert_eq!(evidence(&document).units[ferries].standing, Standing::Confirmed);
}
