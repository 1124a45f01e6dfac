//! Saves a student's work as a file to hand in.

use sumlens_formats::Document;
use sumlens_formats::hand_in::{HandIn, Work};
use sumlens_services::files;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub task: Document,
    pub work: Work,
}

#[component]
pub fn HandInForm(Props { task, work }: &Props) -> Html {
    let (field, saved) = (use_node_ref(), use_state(|| None::<(Work, String)>));
    let onsubmit = {
        let (field, saved, task, work) = (field.clone(), saved.setter(), task.clone(), work.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let student = field.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default();
            let name =
                format!("{}.hand-in.json", student.trim().replace(|it: char| !it.is_alphanumeric(), "-"));
            files::download(
                &name,
                &HandIn::new(student.trim().into(), js_sys::Date::now(), &task, work.clone()).write(),
            );
            saved.set(Some((work.clone(), name)));
        }
    };
    let told = saved.as_ref().map(|(then, name)| match then == work {
        true => format!("Saved as “{name}”. Give that file to your teacher."),
        false => "You have changed something since, so save it again.".into(),
    });
    html! {
        <form class="hand-in" {onsubmit}>
            <label>{"Your name"}<input ref={field} required=true pattern=".*\\S.*" maxlength="80" dir="auto" autocomplete="off" /></label>
            <button class="primary">{"Save hand-in"}</button>
            <p class="aside" role="status">{told}</p>
        </form>
    }
}
