//! The assignment: its question, a teacher's key ideas and length, and the link that hands them out.

use sumlens_controls::fields::NumberField;
use sumlens_controls::workbench;
use sumlens_feedback::Assignment;
use sumlens_formats::{Document, link};
use sumlens_services::browser;
use sumlens_state::{Action, Dispatch, Scene, clipboard};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Revision, fold, own_grader};

fn assign<T: 'static>(scene: &Scene, change: fn(&mut Assignment, T)) -> Callback<T> {
    let assignment = scene.document.assignment.clone();
    scene.dispatch.reform(move |value| {
        let mut assignment = assignment.clone();
        change(&mut assignment, value);
        Action::Revise(Revision::Assign(assignment))
    })
}

pub fn question(scene: &Scene) -> Html {
    let oninput = assign(scene, |it, event: InputEvent| {
        it.question = event.target_unchecked_into::<HtmlInputElement>().value()
    });
    html! {
        <label class="asked">
            <span>{"The question you were given "}<small>{"if there is one"}</small></span>
            <input dir="auto" maxlength="600" spellcheck="false" value={scene.document.assignment.question.clone()} {oninput} />
        </label>
    }
}

#[component]
pub fn TeacherPanel(scene: &Scene) -> Html {
    let Assignment { least_words, most_words, .. } = scene.document.assignment;
    let field = |label, value: Option<u32>, change: fn(&mut Assignment, Option<f64>)| {
        html! { <NumberField {label} value={value.map(f64::from)} range={1.0..=20_000.0} blank="by the source" on_change={assign(scene, change)} /> }
    };
    let (document, dispatch) = (scene.document.clone(), scene.dispatch.clone());
    let copy = move |_| hand_out(&document, &dispatch);
    fold(
        "teacher",
        "For teachers",
        "",
        html! { <>
            <p class="aside">{"Your key ideas replace the guessed ones. The heaviest, or else the first, is the main idea. Students can read them."}</p>
            {workbench::idea_list(scene)}
            {field("Fewest words", least_words, |it, words| it.least_words = words.map(|it| it as u32))}
            {field("Most words", most_words, |it, words| it.most_words = words.map(|it| it as u32))}
            {own_grader::buttons(&scene.document, &scene.dispatch)}
            <button onclick={copy}>{"Copy link for students"}</button>
        </> },
    )
}

/// Ideas that were typed but not yet added go in the link too.
fn hand_out(document: &Document, dispatch: &Dispatch) {
    let typed = match workbench::take_typed_ideas(document.ideas.len()) {
        Ok(typed) => typed,
        Err(problem) => return dispatch.emit(Action::Fail(problem)),
    };
    let mut handout = document.handout();
    handout.ideas.extend_from_slice(&typed);
    dispatch.emit(Action::AddIdeas(typed));
    match link::write_to(link::CHECK, &handout) {
        Ok(fragment) => clipboard::copy(
            browser::page_address() + &fragment,
            "Link copied. It holds no summary.".into(),
            dispatch.clone(),
        ),
        Err(error) => {
            let remedy =
                if document.grader.is_empty() { "Use a shorter source" } else { "Remove the grader" };
            dispatch.emit(Action::Fail(format!("This link {error}. {remedy}.")))
        }
    }
}
