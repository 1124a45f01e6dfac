//! Check my summary: plain feedback from a source and a summary alone, and the screen where a teacher sets the task.

mod checking;
mod corrections;
mod estimate;
mod ideas;
mod map;
mod marking;
mod marks;
mod own_grader;
mod panes;
mod printout;
mod progress;
mod steps;
mod student;
mod task;
mod words;

use gloo::events::EventListener;
use gloo::utils::window;
use sumlens_controls::texts::TextPanel;
use sumlens_engine::Input;
use sumlens_feedback::{Assignment, Feedback};
use sumlens_formats::{Document, Entry, link};
use sumlens_state::edits::Revision;
use sumlens_state::highlights::Highlights;
use sumlens_state::{Action, Dispatch, Scene};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

pub use own_grader::needs_language;

/// Feedback with the document that it is about, which the student may have edited since.
struct Checked {
    pub document: Document,
    pub feedback: Feedback,
}

#[component]
pub fn CheckView(scene: &Scene) -> Html {
    let is_at_task = || window().location().hash().is_ok_and(|it| it == link::TASK);
    let is_setting_task = use_state_eq(is_at_task);
    use_effect_with(is_setting_task.setter(), move |is_setting_task| {
        let is_setting_task = is_setting_task.clone();
        let listener = EventListener::new(&window(), "hashchange", move |_| {
            is_setting_task.set(is_at_task());
            window().scroll_to_with_x_and_y(0.0, 0.0);
        });
        move || drop(listener)
    });
    html! { if *is_setting_task { {task::screen(scene)} } else { <student::StudentView ..scene.clone() /> } }
}

/// `plain` is its label and its placeholder.
fn text_box(
    scene: &Scene,
    input: Input,
    plain: (&'static str, &'static str),
    feedback: Option<&Feedback>,
    highlights: &Highlights,
) -> Html {
    let document = &scene.document;
    let (text, words) = match input {
        Input::Source => (&document.source, feedback.map(|it| it.length.source)),
        Input::Candidate => (&document.candidate().text, feedback.map(|it| it.length.summary)),
        _ => (&document.references[0].text, None),
    };
    html! {
        <TextPanel
            {input} {words}
            entry={Entry::new("", text.clone())}
            plain={Some(plain)}
            problem={input.check_bytes(text.len()).err().map(|error| error.to_string())}
            marked={highlights.of(input)}
            language={feedback.map_or("en", |it| it.language.code())}
            before={Html::default()}
            after={Html::default()}
            dispatch={scene.dispatch.clone()}
        />
    }
}

/// It grows to show the whole question.
fn question_box(scene: &Scene, label: &'static str) -> Html {
    /// For a browser without `field-sizing`.
    const BYTES_PER_ROW: usize = 40;
    let oninput = assign(scene, |it, event: InputEvent| {
        it.question = event.target_unchecked_into::<HtmlTextAreaElement>().value()
    });
    let question = &scene.document.assignment.question;
    let rows = (question.len() / BYTES_PER_ROW + 1).min(12).to_string();
    html! {
        <label class="asked">
            <span>{label}<small>{" if there is one"}</small></span>
            <textarea dir="auto" maxlength="600" spellcheck="false" value={question.clone()} {rows} {oninput} />
        </label>
    }
}

/// A part of the feedback that is folded away, with the gist of it beside its title.
fn fold(name: &'static str, title: &str, gist: &str, content: Html) -> Html {
    html! {
        <details id={format!("fold-{name}")} class="fold">
            <summary>{title}<small>{" "}{gist}</small></summary>
            <div>{content}</div>
        </details>
    }
}

fn revise<T: 'static>(dispatch: &Dispatch, revision: Revision) -> Callback<T> {
    dispatch.reform(move |_| Action::Revise(revision.clone()))
}

fn assign<T: 'static>(scene: &Scene, change: fn(&mut Assignment, T)) -> Callback<T> {
    let assignment = scene.document.assignment.clone();
    scene.dispatch.reform(move |value| {
        let mut assignment = assignment.clone();
        change(&mut assignment, value);
        Action::Revise(Revision::Assign(assignment))
    })
}
