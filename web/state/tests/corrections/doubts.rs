use sumlens_engine::metrics::pyramid::{Doubt, GivenUnit, Standing};
use sumlens_engine::{Input, WarningCode};
use sumlens_formats::{Document, saved};
use sumlens_state::edits::Correction;
use sumlens_state::{Action, State};

use crate::{answer, correct, document, evidence, place};

const CANDIDATE: &str = "Gales hit the town. Boats sail from 2 open piers today.";
const IDEA: &str = "Ferries resume on Monday";

/// The one unit is expressed by words that no guess would find.
fn confirmed(mut document: Document) -> Document {
    correct(&mut document, Correction::Mark(Some(0), place(CANDIDATE, "Boats sail from 2 open piers")));
    document
}

fn with_idea() -> State {
    let mut state = State::default();
    state.apply(Action::Type(Input::Candidate, CANDIDATE.into()));
    state.apply(Action::AddIdeas(vec![GivenUnit::new(IDEA, 1)]));
    state
}

fn reword_idea(state: &mut State, label: &str) {
    let mut idea = state.document.ideas[0].clone();
    idea.label = label.into();
    state.apply(Action::SetIdea(0, idea));
}

/// After a reload. A doubted match earns nothing here, and is warned of.
fn doubt(document: &Document) -> Option<Doubt> {
    let document = saved::read(&saved::write(document)).unwrap();
    let unit = evidence(&document).units.swap_remove(0);
    let is_warned = answer(&document).warnings.iter().any(|it| it.code == WarningCode::NeedsAttention);
    let expected = if unit.doubt.is_some() {
        (Standing::Doubted, false, true)
    } else {
        (Standing::Confirmed, true, false)
    };
    assert_eq!((unit.standing, unit.expressed, is_warned), expected, "{}", document.candidate().text);
    unit.doubt
}

fn after_edit(old: &str, new: &str) -> Document {
    let mut document = confirmed(document(&[IDEA], CANDIDATE));
    document.set_text(Input::Candidate, CANDIDATE.replace(old, new).into());
    document
}

#[test]
fn a_match_is_doubted_while_its_sentence_is_reversed() {
    for (old, new) in [
        ("Boats sail", "Boats don't sail"),
        ("Boats", "No boats"),
        ("Boats", "It is not true that Boats"),
        ("Boats", "It is false that Boats"),
        ("today", "no longer"),
        ("2", "9"),
        ("open", "closed"),
    ] {
        let mut document = after_edit(old, new);
        assert_eq!(doubt(&document), Some(Doubt::WordsChanged), "{new}");
        document.set_text(Input::Candidate, CANDIDATE.into());
        assert_eq!(doubt(&document), None, "{new}");
    }
}

#[test]
fn a_match_is_doubted_when_a_name_in_it_becomes_another() {
    let mut document = document(&[IDEA], "Boats sail on Monday.");
    correct(&mut document, Correction::Mark(Some(0), place("Boats sail on Monday.", "Boats sail on Monday")));
    for (day, expected) in [("Friday", Some(Doubt::WordsChanged)), ("Mondey", None)] {
        let mut edited = document.clone();
        edited.set_text(Input::Candidate, format!("Boats sail on {day}.").into());
        assert_eq!(doubt(&edited), expected, "{day}");
    }
}

#[test]
fn other_edits_leave_it_confirmed() {
    for (old, new) in [
        ("Gales hit", "Gales never hit"),
        ("today", "today, and nobody was hurt"),
        ("piers", "jetties"),
        ("sail", "sail again"),
    ] {
        assert_eq!(doubt(&after_edit(old, new)), None, "{new}");
    }
}

#[test]
fn a_person_can_uphold_a_doubted_match() {
    let mut document = after_edit("Boats", "No wonder Boats");
    assert_eq!(correct(&mut document, Correction::Renew(0)), "Marked as expressed.");
    assert_eq!(doubt(&document), None);
    document.set_text(Input::Candidate, document.candidate().text.replace("sail", "never sail").into());
    assert_eq!(doubt(&document), Some(Doubt::WordsChanged));
}

#[test]
fn a_match_is_doubted_while_its_idea_is_another() {
    let mut state = with_idea();
    state.document = confirmed(state.document.clone());
    for (label, is_other) in [
        ("Cafes stayed shut", true),
        ("Ferries stop on Monday", true),
        ("Ferries do not resume on Monday", true),
        ("Ferries resume on Sunday", true),
        ("The feries will resume on Monday.", false),
        (IDEA, false),
    ] {
        reword_idea(&mut state, label);
        assert_eq!(doubt(&state.document), is_other.then_some(Doubt::UnitChanged), "{label}");
    }
}

#[test]
fn a_rejection_does_not_hold_for_another_idea() {
    let mut state = with_idea();
    correct(&mut state.document, Correction::Reject(0));
    reword_idea(&mut state, "Gales hit the town");
    let unit = evidence(&state.document).units.swap_remove(0);
    assert_eq!((unit.doubt, unit.expressed), (Some(Doubt::UnitChanged), true));
}

#[test]
fn a_match_is_doubted_when_its_reference_is_negated_but_not_when_it_is_reworded() {
    for (reference, expected) in
        [("No Ferries resume on Monday", Some(Doubt::UnitChanged)), ("Ferries restart on Monday", None)]
    {
        let mut document = confirmed(document(&[IDEA], CANDIDATE));
        document.set_text(Input::Reference(0), reference.into());
        assert_eq!(doubt(&document), expected, "{reference}");
    }
}
