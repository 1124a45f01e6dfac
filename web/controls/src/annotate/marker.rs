//! The bar that turns the source's box into something to mark.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use sumlens_engine::Input;
use sumlens_engine::metrics::text::Place;
use sumlens_formats::Entry;
use sumlens_services::browser;
use sumlens_state::edits::Annotation;
use sumlens_state::wording::{box_id, summary_name};
use sumlens_state::{Action, Dispatch, Scene};
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use crate::buttons::{button, icon, icons};

const NAME_ID: &str = "annotator-name";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    /// Whose selection is being made.
    pub input: Input,
}

#[component]
pub fn Marker(&Props { ref scene, input }: &Props) -> Html {
    let (document, dispatch) = (&scene.document, &scene.dispatch);
    use_effect_with((input, dispatch.clone()), |(input, dispatch)| {
        let listeners = source_box().map(|textarea| listen(&textarea, *input, dispatch));
        move || {
            drop(listeners);
            _ = source_box().map(|textarea| textarea.remove_attribute("inputmode"));
        }
    });
    let choice = |other: Input| {
        let onclick = dispatch.reform(move |_| Action::MarkFor(Some(other)));
        html! {
            <button aria-pressed={(other == input).to_string()} {onclick}><bdi>{summary_name(document, other)}</bdi></button>
        }
    };
    let add = {
        let (dispatch, added) = (dispatch.clone(), Input::Reference(document.references.len()));
        move |_| {
            dispatch.emit(Action::Add(added, vec![Entry::default()]));
            dispatch.emit(Action::MarkFor(Some(added)));
            browser::focus_soon(NAME_ID);
        }
    };
    let name = match input {
        Input::Reference(at) => &document.references[at].name,
        _ => &document.candidate().name,
    };
    let rename = dispatch.reform(move |event: InputEvent| {
        Action::Rename(input, event.target_unchecked_into::<web_sys::HtmlInputElement>().value())
    });
    let act = |action: fn(Input) -> Action| {
        let dispatch = dispatch.clone();
        move || dispatch.emit(action(input))
    };
    let mark_selection = {
        let dispatch = dispatch.clone();
        move || _ = source_box().map(|textarea| toggle(&textarea, input, &dispatch))
    };
    let finish = act(|_| {
        browser::focus_soon(box_id(Input::Source));
        Action::MarkFor(None)
    });
    html! {
        <div class="marker" role="group" aria-label="Marking">
            <div class="segmented" role="group" aria-label="Mark for">
                {for (0..document.references.len()).map(Input::Reference).chain([Input::Candidate]).map(choice)}
            </div>
            <p class="aside">
                {"Click a sentence, or drag over words, to mark or unmark them. With the keyboard, move the caret or select, then press Enter."}
            </p>
            <div class="tools">
                <input id={NAME_ID} aria-label="Annotator's name" placeholder="A name" maxlength="60" dir="auto" value={name.clone()} oninput={rename} />
                <button class="plain" onclick={add}>{icon(icons::PLUS)}{"Add annotator"}</button>
                {button("plain on-touch", "Mark selected words", mark_selection)}
                {button("plain", "Start again", act(|input| Action::Annotate(Annotation::Unmark(input))))}
                {button("", "Done", finish)}
            </div>
        </div>
    }
}

fn source_box() -> Option<HtmlTextAreaElement> {
    document().get_element_by_id(&box_id(Input::Source)).map(JsCast::unchecked_into)
}

fn toggle(textarea: &HtmlTextAreaElement, input: Input, dispatch: &Dispatch) {
    if let (Ok(Some(start)), Ok(Some(end))) = (textarea.selection_start(), textarea.selection_end()) {
        _ = textarea.set_selection_range(end, end);
        dispatch.emit(Action::Annotate(Annotation::Toggle(input, Place(start, end))));
    }
}

/// `readonly` would also take the caret away, which the keyboard needs. So edits are refused one by one.
fn listen(textarea: &HtmlTextAreaElement, input: Input, dispatch: &Dispatch) -> [EventListener; 4] {
    _ = textarea.set_attribute("inputmode", "none");
    let toggle_now = Callback::from({
        let (textarea, dispatch) = (textarea.clone(), dispatch.clone());
        move |()| toggle(&textarea, input, &dispatch)
    });
    let cancellable = EventListenerOptions::enable_prevent_default();
    let is_pressed = Rc::new(Cell::new(false));
    let press = {
        let (textarea, is_pressed) = (textarea.clone(), is_pressed.clone());
        move |event: &Event| {
            let mouse: &MouseEvent = event.unchecked_ref();
            let on_text = (textarea.client_left()..textarea.client_width()).contains(&mouse.offset_x());
            // The second click of a double click would undo the first.
            is_pressed.set(on_text && mouse.button() == 0 && mouse.detail() < 2);
        }
    };
    let release = {
        let toggle_now = toggle_now.clone();
        move |_: &Event| {
            let toggle_now = toggle_now.clone();
            // The caret settles after this event.
            _ = is_pressed.take().then(|| Timeout::new(0, move || toggle_now.emit(())).forget());
        }
    };
    let dispatch = dispatch.clone();
    let key = {
        let dispatch = dispatch.clone();
        move |event: &Event| match event.unchecked_ref::<KeyboardEvent>() {
            key if matches!(&*key.key(), "Enter" | " ") => {
                event.prevent_default();
                toggle_now.emit(());
            }
            key if key.key() == "Escape" => dispatch.emit(Action::MarkFor(None)),
            _ => {}
        }
    };
    let refuse = {
        let textarea = textarea.clone();
        move |event: &Event| {
            if !textarea.value().is_empty() {
                event.prevent_default();
                dispatch.emit(Action::Notify("You are marking. Choose Done to edit the source.".into()));
            }
        }
    };
    [
        EventListener::new(textarea, "mousedown", press),
        EventListener::new(&window(), "mouseup", release),
        EventListener::new_with_options(textarea, "keydown", cancellable, key),
        EventListener::new_with_options(textarea, "beforeinput", cancellable, refuse),
    ]
}
