use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_engine::metrics::text::Language;
use sumlens_feedback::Assignment;
use sumlens_formats::ideas;

use super::*;
use crate::edits::Amendment;

const BEES: &str = "Bees carry pollen between flowers, and many of our crops depend on them.";
const VOLCANOES: &str = "A volcano erupts when the pressure of its magma breaks the rock above.";
const SUMMARY: &str = "Many crops need bees, since they take pollen from flower to flower.";

fn with_own_work() -> State {
    after(State::default(), [Action::Type(Input::Candidate, "my very own words".into())])
}

fn after<const N: usize>(mut state: State, actions: [Action; N]) -> State {
    actions.into_iter().for_each(|action| state.apply(action));
    state
}

fn example(at: usize) -> Action {
    Action::Open(examples::all()[at].document.clone().into(), String::new())
}

fn type_keys(state: &mut State, keys: &str) {
    for key in keys.chars() {
        state.apply(Action::Type(Input::Candidate, format!("{}{key}", summary(state)).into()));
    }
}

fn summary(state: &State) -> &str {
    &state.document.candidate().text
}

fn start_reading(state: &mut State, input: Input) -> Ticket {
    let ticket = Ticket::from("“a.txt”".to_owned());
    state.apply(Action::StartReading(ticket.clone(), Some(input)));
    ticket
}

/// A student who has followed a teacher's link, and pasted a summary.
fn with_assignment() -> State {
    let mut task = Document::default();
    (task.source, task.ideas, task.note) = (BEES.into(), ideas::read("Crops need bees"), "A note".into());
    (task.assignment.question, task.assignment.most_words) = ("Why do bees matter?".into(), Some(20));
    let link = Work { filing: Filing { id: None, origin: "link".into() }, document: task };
    let paste = Action::Type(Input::Candidate, SUMMARY.into());
    after(State::default(), [Action::Open(link, String::new()), Action::Navigate(Route::Check), paste])
}

#[test]
fn own_work_has_a_record_but_an_untouched_example_has_none() {
    let own = with_own_work();
    let mut state = after(own.clone(), [example(0), Action::DismissNote]);
    assert!(own.filing.id.is_some() && state.filing.id.is_none());
    type_keys(&mut state, "x");
    assert!(state.filing.id.is_some() && state.filing != own.filing);
    assert_eq!(after(state, [Action::Undo, Action::Undo, Action::Undo]).work(), own.work());
}

#[test]
fn undo_after_a_typo_keeps_what_was_pasted() {
    let mut state = after(with_own_work(), [Action::Clear, Action::Type(Input::Candidate, SUMMARY.into())]);
    type_keys(&mut state, " tpyo");
    state.apply(Action::Undo);
    assert_eq!(summary(&state), SUMMARY);
    assert_eq!(summary(&after(state.clone(), [Action::Redo])), format!("{SUMMARY} tpyo"));
    assert_eq!(summary(&after(state, [Action::Undo, Action::Undo])), "my very own words");
}

#[test]
fn a_sentence_is_one_step_and_deleting_is_another() {
    let mut state = State::default();
    type_keys(&mut state, "It fell. All see");
    state.apply(Action::Type(Input::Candidate, "It fell. All se".into()));
    for expected in ["It fell. All see", "It fell.", ""] {
        state.apply(Action::Undo);
        assert_eq!(summary(&state), expected);
    }
}

#[test]
fn undo_does_not_bring_back_a_deleted_record() {
    let mut state = with_own_work();
    type_keys(&mut state, " and more");
    let id = state.filing.id.as_deref().unwrap().to_owned();
    for mut state in [state.clone(), after(state, [Action::Clear])] {
        state.apply(Action::Forget(id.clone()));
        for action in [Action::Undo, Action::Undo, Action::Redo, Action::Redo] {
            state.apply(action);
            assert_eq!(summary(&state), "");
        }
    }
}

#[test]
fn a_file_that_replaces_a_text_leaves_its_record_as_it_was() {
    let (own, mut state) = (with_own_work(), with_own_work());
    for (input, is_same_record) in [(Input::Source, true), (Input::Candidate, false)] {
        let ticket = start_reading(&mut state, input);
        state.apply(Action::Fill(ticket, vec![Entry::new("a", BEES)], String::new()));
        assert_eq!(state.filing == own.filing, is_same_record);
    }
    assert!(state.filing.id.is_some() && summary(&state) == BEES);
}

#[test]
fn a_slow_file_lands_in_its_own_box_and_never_over_typing() {
    let mut state = with_own_work();
    let ticket = start_reading(&mut state, Input::Candidate);
    assert_eq!(state.reading(), Some(ticket.clone()));
    let file = || Action::Fill(ticket.clone(), vec![Entry::new("a", "the file")], String::new());
    let candidates =
        |state: State| state.document.candidates.iter().map(|it| it.text.to_string()).collect::<Vec<_>>();
    let other = Action::Add(Input::Candidate, vec![Entry::new("", "other")]);
    assert_eq!(candidates(after(state.clone(), [other, file()])), ["the file", "other"]);
    let typing = Action::Type(Input::Candidate, "typed".into());
    assert_eq!(candidates(after(state.clone(), [typing, file()])), ["typed", "the file"]);
    let elsewhere = after(state, [Action::Clear, file()]);
    assert!(summary(&elsewhere).is_empty() && elsewhere.notice.is_some_and(|it| it.failed));
}

#[test]
fn files_past_the_limit_change_nothing() {
    let mut state = with_own_work();
    let ticket = start_reading(&mut state, Input::Candidate);
    state.apply(Action::Fill(ticket, vec![Entry::new("a", "b"); 51], String::new()));
    assert_eq!(state.document, with_own_work().document);
    assert!(state.notice.is_some_and(|notice| notice.failed && notice.text.contains("50")));
}

#[test]
fn clearing_keeps_the_users_settings_but_not_another_persons() {
    let (mut own, mut theirs) = (Settings::default(), Document::default());
    own.rouge.stem = true;
    (theirs.settings.language, theirs.settings.rouge.word_limit) = (Language::Spanish, Some(5));
    let mut amended = theirs.settings;
    amended.rouge.remove_stopwords = true;
    let link = Action::Open(theirs.into(), String::new());
    let state =
        after(State::default(), [Action::Configure(own), link, Action::Configure(amended), Action::Clear]);
    assert_eq!(state.document.settings, own);
    assert_eq!(after(State::default(), [example(5), Action::Clear]).document.settings, Settings::default());
}

#[test]
fn a_new_source_leaves_the_old_task_in_its_own_record() {
    let old = with_assignment();
    let source = |text: &str| Action::Type(Input::Source, text.into());
    for new in [after(old.clone(), [source(VOLCANOES)]), after(old.clone(), [source(""), source(VOLCANOES)])]
    {
        let document = &new.document;
        assert_eq!(
            (&document.assignment, &document.ideas),
            (&Assignment::default(), &Vec::<GivenUnit>::new())
        );
        assert_eq!((&*document.note, &*document.candidate().review.draft, summary(&new)), ("", "", SUMMARY));
        assert!(new.filing.origin.is_empty() && new.filing.id != old.filing.id);
    }
}

#[test]
fn an_edited_source_keeps_its_task() {
    let old = with_assignment();
    let source = |text: &str| Action::Type(Input::Source, text.into());
    let corrected = format!("Wild {}, mostly.", BEES.to_lowercase().trim_end_matches('.'));
    for new in [after(old.clone(), [source(&corrected)]), after(old.clone(), [source(""), source(BEES)])] {
        assert_eq!((&new.filing, &new.document.assignment), (&old.filing, &old.document.assignment));
        assert_eq!(&*new.document.candidate().review.draft, SUMMARY);
    }
}

#[test]
fn a_question_typed_beside_the_example_is_for_the_source_that_follows() {
    let mut assignment = Assignment::default();
    assignment.question = "Why do bees matter?".into();
    let state = after(
        State::new(examples::school().clone().into()),
        [Action::Revise(Revision::Assign(assignment.clone())), Action::Type(Input::Source, BEES.into())],
    );
    assert_eq!((state.document.assignment, &*state.document.note), (assignment, ""));
}

#[test]
fn two_clicks_before_a_redraw_remove_one_thing() {
    for remove in [|| Action::Amend(Amendment::RemoveIdea(2)), || Action::Remove(Input::Reference(0))] {
        let state = after(State::default(), [example(0), Action::AddIdeas(ideas::read("One\nTwo\nThree"))]);
        let click = || Action::AsDrawn(Box::new((state.document.clone(), remove())));
        let document = after(state.clone(), [click(), click()]).document;
        assert_eq!(document.ideas.len() + document.references.len(), 3 + 4 - 1);
    }
}

#[test]
fn the_last_box_of_a_kind_stays() {
    let state =
        after(with_own_work(), [Action::Remove(Input::Candidate), Action::Remove(Input::Reference(0))]);
    assert_eq!(state.document, with_own_work().document);
}

#[test]
fn an_assignment_returns_to_a_draft_that_the_library_does_not_list_yet() {
    let mut task = with_assignment().work();
    task.filing.id = None;
    task.document.set_text(Input::Candidate, "".into());
    let state = after(with_assignment(), [Action::OpenAssignment((task, None).into())]);
    assert_eq!((summary(&state), state.records_made), (SUMMARY, 1));
}

#[test]
fn support_leads_while_there_is_a_source_but_no_reference() {
    let mut state = State::default();
    let mut chosen_after = |input, text: &str| {
        state.apply(Action::Type(input, text.into()));
        state.document.view.metric()
    };
    assert_eq!(chosen_after(Input::Source, "Storms closed the harbour."), Metric::Support);
    assert_eq!(chosen_after(Input::Reference(0), "Storms came.").to_string(), "rouge1");
}
