use sumlens_engine::metrics::pyramid::{Evidence, Standing};
use sumlens_engine::metrics::text::Place;
use sumlens_engine::{Evaluator, Input};
use sumlens_formats::{Document, Entry};
use sumlens_state::edits::{Amendment, Correction};
use sumlens_state::workbench::review_queue;

use super::attention::lost;
use super::selection;

const FIRST: &str = "Storms closed the harbour. Ferries resume on Monday.";
const SECOND: &str = "Storms closed the harbour. Boats sail next week.";
const CANDIDATE: &str = "Gales shut the port. Ferries resume on Monday.";

/// The guess: the harbour weighs 2, the ferries and the boats 1 each, and only the ferries match.
fn harbour() -> Document {
    let mut document = Document::default();
    document.references = vec![Entry::new("", FIRST), Entry::new("", SECOND)];
    document.candidates = vec![Entry::new("", CANDIDATE)];
    document
}

fn evidence(document: &Document) -> Evidence {
    let mut request = document.request(document.view.candidate);
    request.evidence = true;
    Evaluator::default().evaluate(&request).unwrap().evidence.unwrap().pyramid.unwrap()
}

fn correct(document: &mut Document, correction: Correction) {
    let evidence = evidence(document);
    correction.apply(document, Some(&evidence));
}

/// The index of the first unit with a contributor that has this word.
fn unit(document: &Document, word: &str) -> usize {
    let units = evidence(document).units;
    units.iter().position(|unit| unit.contributors.iter().any(|it| it.text.contains(word))).unwrap()
}

fn place(text: &str, words: &str) -> Place {
    let start = text.find(words).unwrap();
    Place(start as u32, (start + words.len()) as u32)
}

/// The weights, and the weight earned.
fn tally(document: &Document) -> (Vec<u32>, u64) {
    let evidence = evidence(document);
    (evidence.units.iter().map(|unit| unit.weight).collect(), evidence.expressed_weight)
}

#[test]
fn merging_keeps_a_match_and_splitting_takes_the_weight_back() {
    let mut document = harbour();
    let (ferries, boats) = (unit(&document, "Ferries"), unit(&document, "Boats"));
    correct(&mut document, Correction::Accept(ferries));
    correct(&mut document, Correction::Merge(boats, ferries));
    assert_eq!(tally(&document), (vec![2, 2], 2));
    let merged = unit(&document, "Boats");
    assert_eq!(evidence(&document).units[merged].standing, Standing::Confirmed);
    correct(&mut document, Correction::SplitOff(merged, 1));
    assert_eq!(tally(&document), (vec![2, 1, 1], 1));
}

#[test]
fn a_unit_keeps_its_label_when_another_joins_it() {
    for (kept, joining) in [(1, 2), (2, 1)] {
        let mut document = harbour();
        let label = evidence(&document).units[kept].label.clone();
        correct(&mut document, Correction::Merge(kept, joining));
        assert_eq!(evidence(&document).units[unit(&document, "Boats")].label, label);
    }
}

#[test]
fn a_reference_counts_once_in_a_merged_unit() {
    let mut document = harbour();
    let ferries = unit(&document, "Ferries");
    correct(&mut document, Correction::Merge(0, ferries));
    assert_eq!(tally(&document).0, [2, 1]);
    assert_eq!(evidence(&document).units[0].contributors[0].parts.len(), 2);
}

#[test]
fn selected_words_move_to_the_unit_that_they_are_added_to() {
    let mut document = harbour();
    let ferries = unit(&document, "Ferries");
    correct(&mut document, Correction::Contribute(Some(ferries), 1, place(SECOND, "Boats sail next week")));
    assert_eq!(tally(&document), (vec![2, 2], 2));
}

#[test]
fn what_is_deleted_is_not_guessed_again_until_it_is_restored() {
    let mut document = harbour();
    correct(&mut document, Correction::RemoveContributor(0, 1));
    assert_eq!(tally(&document).0, [1, 1, 1]);
    let ferries = unit(&document, "Ferries");
    correct(&mut document, Correction::Delete(ferries));
    assert_eq!(tally(&document), (vec![1, 1], 0));
    Amendment::RestoreDismissed.apply(&mut document);
    assert_eq!(tally(&document), (vec![2, 1, 1], 1));
}

#[test]
fn a_verdict_is_for_one_candidate_and_a_unit_for_all() {
    let mut document = harbour();
    document.candidates.push(Entry::new("", CANDIDATE));
    correct(&mut document, Correction::Mark(Some(0), place(CANDIDATE, "Gales shut the port")));
    correct(&mut document, Correction::Rename(0, "No way in".into()));
    assert_eq!(tally(&document).1, 3);
    document.view.candidate = 1;
    assert_eq!((tally(&document).1, &*evidence(&document).units[0].label), (1, "No way in"));
}

#[test]
fn words_that_match_nothing_lose_their_guessed_match() {
    let mut document = harbour();
    correct(&mut document, Correction::Mark(None, place(CANDIDATE, "Ferries resume on Monday")));
    assert_eq!(tally(&document).1, 0);
    let ferries = unit(&document, "Ferries");
    correct(&mut document, Correction::Unmark(0));
    correct(&mut document, Correction::GuessAgain(ferries));
    assert_eq!(tally(&document).1, 1);
}

#[test]
fn a_correction_whose_words_are_deleted_waits_for_them_or_is_discarded() {
    let mut document = harbour();
    correct(&mut document, Correction::Mark(Some(0), place(CANDIDATE, "Gales shut the port")));
    document.set_text(Input::Candidate, "Ferries resume on Monday.".into());
    assert_eq!((lost(&document).len(), tally(&document).1), (1, 1));

    let mut mended = document.clone();
    mended.set_text(Input::Candidate, "Ferries resume on Monday. Gales shut the port.".into());
    assert_eq!((lost(&mended).len(), tally(&mended).1), (0, 3));

    Amendment::Discard(lost(&document)[0].0.clone()).apply(&mut document);
    assert!(document.candidates[0].judgements.is_empty());
}

#[test]
fn removing_a_reference_moves_the_others_corrections_and_flags_its_own() {
    let mut document = harbour();
    correct(&mut document, Correction::Confirm(0));
    document.remove_reference(0);
    assert_eq!((lost(&document).len(), tally(&document).0), (1, vec![1, 1]));
    document.references.push(Entry::default());
    document.set_text(Input::Reference(1), FIRST.into());
    assert_eq!((lost(&document).len(), tally(&document).0), (0, vec![2, 1, 1]));
}

#[test]
fn the_review_starts_nearest_the_threshold_and_leaves_out_what_is_confirmed() {
    let mut document = harbour();
    document.set_text(Input::Candidate, "Storms closed the harbour. Boats sail.".into());
    correct(&mut document, Correction::Accept(0));
    assert_eq!(review_queue(&evidence(&document)), [unit(&document, "Boats"), unit(&document, "Ferries")]);
}

#[test]
fn a_selection_grows_to_whole_words_and_drops_punctuation() {
    let words = |place| selection::whole_words(FIRST, place).map(|(_, words)| words);
    assert_eq!(words(place(FIRST, "osed the harbour. ")).unwrap(), "closed the harbour");
    assert_eq!(words(place(FIRST, ". ")), None);
}
