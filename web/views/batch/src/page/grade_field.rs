//! Where a teacher types a grade.

use std::rc::Rc;

use gloo::utils::document;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Store;
use crate::messages::Command;

pub fn grading(store: &Store, row: usize) -> Callback<String> {
    store.sending(move |grade| Command::Grade(row, grade))
}

#[derive(Properties, PartialEq)]
pub struct GradeProps {
    pub id: String,
    pub label: String,
    pub grade: Rc<str>,
    pub on_grade: Callback<String>,
    pub on_enter: Callback<()>,
    /// Asked at each key, which may come before `readonly` is drawn.
    #[prop_or_else(|| Callback::from(|()| false))]
    pub is_locked: Callback<(), bool>,
}

/// Each keystroke is saved. The worker's copy lags behind, so it is shown only while nobody is typing here.
#[component]
pub fn GradeField(props: &GradeProps) -> Html {
    let typed = use_state(|| None::<AttrValue>);
    use_effect_with(props.grade.clone(), {
        let (typed, id) = (typed.setter(), props.id.clone());
        move |_| _ = document().active_element().is_none_or(|it| it.id() != id).then(|| typed.set(None))
    });
    let oninput = {
        let (typed, is_locked, on_grade) = (typed.setter(), props.is_locked.clone(), props.on_grade.clone());
        move |event: InputEvent| {
            if !is_locked.emit(()) {
                let grade = event.target_unchecked_into::<HtmlInputElement>().value();
                typed.set(Some(grade.clone().into()));
                on_grade.emit(grade)
            }
        }
    };
    let on_enter = props.on_enter.clone();
    let onkeydown = move |key: KeyboardEvent| {
        _ = (key.key() == "Enter" && !key.is_composing()).then(|| on_enter.emit(()))
    };
    let value = (*typed).clone().unwrap_or_else(|| props.grade.clone().into());
    html! {
        <input id={props.id.clone()} class="own-grade" aria-label={props.label.clone()} readonly={props.is_locked.emit(())} maxlength="30" autocomplete="off" spellcheck="false" {value} {oninput} {onkeydown} />
    }
}
