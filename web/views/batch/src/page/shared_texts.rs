//! Whether a table is a class, and the texts that all its rows share.

use std::sync::Arc;

use sumlens_batch::MAX_IN_CLASS;
use sumlens_controls::buttons::FileButton;
use sumlens_engine::Input;
use sumlens_engine::limits::{MAX_REFERENCES, grouped};
use sumlens_formats::ideas;
use sumlens_services::files::{carries_files, files_of};
use sumlens_services::prose;
use sumlens_tables::Role;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::Store;
use super::planner::Planner;
use crate::messages::Notice;

const SOURCE: &str = "Source";

pub fn texts(planner: &Planner, store: &Store, rows: usize) -> Html {
    let plan = &planner.plan;
    let kind = |is_class: bool, title: &str, detail: &str| {
        let onchange = planner.editing(move |plan, _| plan.is_class = is_class);
        html! {
            <label class="check">
                <input type="radio" name="kind" checked={plan.is_class == is_class} {onchange} />
                <span><b>{title}</b>{" "}<small>{detail}</small></span>
            </label>
        }
    };
    let on_problem = store.changing(|state, problem| state.notice = Some(Notice::Failed(problem)));
    let text_box = |label: String, hint: &'static str, text: Arc<str>, on_text: Callback<String>| {
        html! { <TextBox key={label.clone()} label={label.clone()} {hint} {text} {on_text} on_problem={on_problem.clone()} /> }
    };
    let reference = |(at, text): (usize, &Arc<str>)| {
        let on_text = planner.editing(move |plan, text: String| plan.references[at] = text.into());
        text_box(format!("Reference {}", at + 1), "A model summary, for every row.", text.clone(), on_text)
    };
    let source_hint = match plan.column(Role::Source) {
        Some(_) => "Only for rows that have none in the table.",
        None if plan.is_class => "Paste the text that the class summarised.",
        None => "Optional: one text that every row summarises.",
    };
    let ideas_hint = match plan.is_class {
        true => "One a line, as a short sentence. Leave this empty to have them guessed.",
        false => "Optional: one a line, for every row. They replace the pyramid of the references.",
    };
    html! { <>
        <div class="kinds" role="radiogroup" aria-label="What the summaries are">
            {kind(true, "A class", "on one source: key ideas, copying and grades")}
            {kind(false, "Systems or other work", "on any documents: scores and statistics")}
        </div>
        if rows > MAX_IN_CLASS {
            <p class="aside">{format!("A class can have up to {} rows. Split this table to get key ideas, copying and suggested grades.", grouped(MAX_IN_CLASS))}</p>
        }
        <div class="boxes">
            {text_box(SOURCE.into(), source_hint, plan.source.clone(), planner.editing(|plan, text: String| plan.source = text.into()))}
            {text_box("Key ideas".into(), ideas_hint, ideas::write(&plan.ideas).into(), planner.editing(|plan, text: String| plan.ideas = ideas::read(&text)))}
            <>{for plan.references.iter().enumerate().map(reference)}</>
        </div>
        if plan.references.len() < MAX_REFERENCES {
            <p><button class="link" onclick={planner.editing(|plan, _| plan.references.push(Arc::default()))}>{"Add reference"}</button></p>
        }
    </> }
}

#[derive(Properties, PartialEq)]
struct TextBoxProps {
    label: String,
    hint: &'static str,
    /// What it starts with, or is filled with while it is blank. Otherwise the box is the user's.
    text: Arc<str>,
    on_text: Callback<String>,
    on_problem: Callback<String>,
}

#[component]
fn TextBox(props: &TextBoxProps) -> Html {
    let (typed, latest) =
        (use_state(|| AttrValue::from(props.text.to_string())), use_mut_ref(Callback::noop));
    use_effect_with(props.text.clone(), {
        let typed = typed.clone();
        move |text| {
            _ = (typed.trim().is_empty() && !text.trim().is_empty())
                .then(|| typed.set(text.to_string().into()))
        }
    });
    // A file arrives later, when the plan may have changed.
    latest.replace(props.on_text.clone());
    let set = {
        let typed = typed.setter();
        Callback::from(move |text: String| {
            typed.set(text.clone().into());
            let on_text = latest.borrow().clone();
            on_text.emit(text);
        })
    };
    let takes_several = props.label == SOURCE;
    let on_files = {
        let (set, on_problem) = (set.clone(), props.on_problem.clone());
        Callback::from(move |files: Vec<web_sys::File>| {
            let (set, on_problem, limit) = (set.clone(), on_problem.clone(), Input::Source.max_bytes());
            let fill = async move {
                if files.len() > 1 && !takes_several {
                    return Err("This box holds one text, so give it one file.".into());
                }
                let all = prose::read_all(files, limit).await?;
                if !all.is_empty() {
                    set.emit(prose::joined(&all, limit)?);
                }
                Ok(prose::notes(&all))
            };
            wasm_bindgen_futures::spawn_local(async move {
                let (Ok(message) | Err(message)): Result<String, String> = fill.await;
                _ = (!message.is_empty()).then(|| on_problem.emit(message));
            });
        })
    };
    let ondrop = {
        let on_files = on_files.clone();
        move |event: DragEvent| {
            if carries_files(&event) {
                event.prevent_default();
                event.stop_propagation();
                on_files.emit(files_of(event.data_transfer().and_then(|it| it.files())));
            }
        }
    };
    let oninput =
        set.reform(|event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value());
    let id = format!("shared-{}", props.label.to_lowercase().replace(' ', "-"));
    html! {
        <div class="box" {ondrop}>
            <label for={id.clone()}>{&props.label}</label>
            <FileButton class="link" multiple={takes_several} {on_files}>{"From a file"}<span class="unseen">{": "}{&props.label}</span></FileButton>
            <textarea {id} rows="5" dir="auto" spellcheck="false" placeholder={props.hint} value={(*typed).clone()} {oninput} />
        </div>
    }
}
