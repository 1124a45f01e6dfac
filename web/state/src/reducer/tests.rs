use sumlens_engine::Settings;

use super::*;

fn with_own_work() -> State {
    let mut state = State::default();
    state.apply(Action::Type(Input::Candidate, "my words".into()));
    state
}

fn open_example(state: &mut State) {
    state.apply(Action::Open(examples::all()[0].document.clone(), String::new()));
}

#[test]
fn typing_after_an_example_survives_undo_and_redo() {
    let mut state = with_own_work();
    open_example(&mut state);
    state.apply(Action::Type(Input::Source, "edited".into()));
    state.apply(Action::Undo);
    assert_eq!(&*state.document.candidates[0].text, "my words");
    state.apply(Action::Redo);
    assert_eq!(&*state.document.source, "edited");
}

#[test]
fn displaced_work_is_kept_but_an_untouched_example_is_not() {
    let mut state = with_own_work();
    open_example(&mut state);
    state.apply(Action::Open(Document::default(), String::new()));
    assert_eq!(state.earlier, [with_own_work().document]);
}

#[test]
fn undo_does_not_bring_back_forgotten_work() {
    let mut state = with_own_work();
    [Action::Clear, Action::ForgetEarlier, Action::Undo].into_iter().for_each(|action| state.apply(action));
    assert_eq!((&*state.document.candidate().text, state.earlier.len()), ("", 0));
}

#[test]
fn files_past_the_limit_change_nothing() {
    let mut state = with_own_work();
    state.apply(Action::Fill(Input::Candidate, vec![Entry::new("a", "b"); 51]));
    assert_eq!(state.document, with_own_work().document);
    assert!(state.notice.is_some_and(|notice| notice.failed && notice.text.contains("50")));
}

#[test]
fn clearing_keeps_the_users_settings_but_not_an_examples() {
    let mut state = State::new(examples::all()[5].document.clone(), Vec::new());
    let spanish = state.document.settings;
    state.apply(Action::Clear);
    assert_eq!(state.document.settings, Settings::default());
    state.apply(Action::Configure(spanish));
    state.apply(Action::Clear);
    assert_eq!(state.document.settings, spanish);
}

#[test]
fn the_last_box_of_a_kind_stays() {
    let mut state = with_own_work();
    state.apply(Action::Remove(Input::Candidate));
    state.apply(Action::Remove(Input::Reference(0)));
    assert_eq!(state.document, with_own_work().document);
}
