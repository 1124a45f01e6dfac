//! One box with its heading: naming, removing and filling from a file.

use sumlens_engine::Input;
use sumlens_formats::Entry;
use sumlens_services::{browser, files};
use sumlens_state::highlights::Marked;
use sumlens_state::{Action, Dispatch, Shared, opening, wording};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::buttons::{FileButton, icon, icon_button, icons};
use crate::editor::Editor;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub input: Input,
    pub entry: Entry,
    pub words: Option<usize>,
    /// A label and a placeholder for a student, whose box has no name of its own.
    #[prop_or_default]
    pub plain: Option<(&'static str, &'static str)>,
    /// Removes the box, if it may be.
    #[prop_or_default]
    pub on_remove: Option<Dispatch>,
    /// Why this text is refused.
    pub problem: Option<String>,
    pub marked: Option<Shared<Marked>>,
    pub language: &'static str,
    /// What precedes and follows the box.
    pub before: Html,
    pub after: Html,
    pub dispatch: Dispatch,
}

#[component]
pub fn TextPanel(props: &Props) -> Html {
    let (input, dispatch) = (props.input, &props.dispatch);
    let (id, label) =
        (wording::box_id(input), props.plain.map_or_else(|| wording::box_label(input), |it| it.0.into()));
    // While the name is being edited: what it was before.
    let naming = use_state_eq(|| None::<String>);
    let drop_target = use_state_eq(|| false);
    let on_type = use_callback((input, dispatch.clone()), |text, (input, dispatch)| {
        dispatch.emit(Action::Type(*input, text))
    });
    let on_files = use_callback((input, dispatch.clone()), |files, (input, dispatch)| {
        opening::fill_box(*input, files, dispatch.clone())
    });
    let hover = Callback::from({
        let drop_target = drop_target.setter();
        move |over| drop_target.set(over)
    });
    let ondrop = {
        let (hover, on_files) = (hover.clone(), on_files.clone());
        move |event: DragEvent| {
            hover.emit(false);
            on_files.emit(files::files_of(event.data_transfer().and_then(|transfer| transfer.files())));
        }
    };
    let start_naming = Callback::from({
        let (naming, field, name) = (naming.setter(), format!("{id}-name"), props.entry.name.clone());
        move |_| {
            naming.set(Some(name.clone()));
            browser::focus_soon(field.clone());
        }
    });
    let remove = move |_| {
        browser::focus_soon(wording::box_id(if let Input::Reference(at) = input {
            Input::Reference(at.saturating_sub(1))
        } else {
            input
        }));
        Action::Remove(input)
    };
    let placeholder = match input {
        Input::Source => {
            "The text that was summarised. Paste it, or drop text, Word or PDF files or a transcript here."
        }
        Input::Reference(_) => "A good summary, written by a person, to compare with.",
        Input::Candidate => "The summary to score.",
        Input::Recognised => "What a speech recogniser made of the source. Paste it, or drop a file here.",
    };
    let placeholder = props.plain.map_or(placeholder, |it| it.1);
    let has_name = !input.is_whole() && props.plain.is_none();
    let (lower_label, open_title) =
        (label.to_lowercase(), format!("Open a file as {}", label.to_lowercase()));
    html! {
        <div
            class={classes!("panel", "text", drop_target.then_some("drop-target"))}
            ondragover={hover.reform(|event| files::carries_files(&event))}
            ondragleave={hover.reform(|_| false)}
            {ondrop}
        >
            <div class="heading">
                <label for={id.clone()}>{label}</label>
                if let Some(before) = (*naming).clone() {
                    {name_field(props, before, naming.setter())}
                } else {
                    <span class="name"><bdi>{&props.entry.name}</bdi></span>
                }
                <span class="count">
                    {props.words.filter(|&words| words > 0).map(|words| wording::counted(words, "word"))}
                </span>
                if has_name {
                    {icon_button(icons::PENCIL, format!("Name {lower_label}"), true, start_naming)}
                }
                <FileButton
                    class="plain square"
                    title={open_title.clone()}
                    multiple={has_name || input == Input::Source}
                    {on_files}
                >
                    {icon(icons::FILE)}<span class="unseen">{open_title}</span>
                </FileButton>
                if let Some(on_remove) = &props.on_remove {
                    {icon_button(icons::CLOSE, format!("Remove {lower_label}"), true, on_remove.reform(remove))}
                }
            </div>
            if let Some(problem) = &props.problem {
                <p id={format!("{id}-problem")} class="problem" role="alert">
                    {problem}{" Your text is kept; shorten it to see scores."}
                </p>
            }
            {props.before.clone()}
            <Editor
                {input}
                text={props.entry.text.clone()}
                marked={props.marked.clone()}
                language={props.language}
                invalid={props.problem.is_some()}
                {placeholder}
                {on_type}
            />
            {props.after.clone()}
        </div>
    }
}

fn name_field(props: &Props, before: String, naming: UseStateSetter<Option<String>>) -> Html {
    let (input, dispatch) = (props.input, props.dispatch.clone());
    let oninput = dispatch.reform(move |event: InputEvent| {
        Action::Rename(input, event.target_unchecked_into::<HtmlInputElement>().value())
    });
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(event.key().as_str(), "Enter" | "Escape") && !event.is_composing() {
            if event.key() == "Escape" {
                dispatch.emit(Action::Rename(input, before.clone()));
            }
            browser::focus_soon(wording::box_id(input));
        }
    };
    html! {
        <input
            id={format!("{}-name", wording::box_id(input))}
            class="name"
            aria-label="Name"
            placeholder="A name"
            maxlength="60"
            dir="auto"
            value={props.entry.name.clone()}
            {oninput}
            onblur={move |_| naming.set(None)}
            {onkeydown}
        />
    }
}
