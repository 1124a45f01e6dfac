//! A teacher's own list of key ideas, which stands in for references.

use sumlens_engine::limits::MAX_IDEAS;
use sumlens_engine::metrics::pyramid::GivenUnit;
use sumlens_formats::Document;
use sumlens_services::browser;
use sumlens_state::edits::Amendment;
use sumlens_state::{Action, Scene};
use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::buttons::{icon_button, icons};
use crate::fields::Select;

pub const NEW_IDEA_ID: &str = "new-idea";
const WEIGHTS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

pub fn ideas(scene: &Scene) -> Html {
    html! { <><p class="aside">{guidance(&scene.document)}</p>{idea_list_with(scene, &|_, _| Html::default())}</> }
}

/// `below` draws what follows each idea, given its position.
pub fn idea_list_with(scene: &Scene, below: &dyn Fn(usize, &GivenUnit) -> Html) -> Html {
    let (document, dispatch) = (&scene.document, &scene.dispatch);
    let row = |(at, idea): (usize, &GivenUnit)| {
        let (relabelled, reweighed) = (idea.clone(), idea.clone());
        let oninput = dispatch.reform(move |event: InputEvent| {
            let mut idea = relabelled.clone();
            idea.label = event.target_unchecked_into::<HtmlInputElement>().value();
            Action::SetIdea(at, idea)
        });
        let on_choose = dispatch.reform(move |chosen: usize| {
            let mut idea = reweighed.clone();
            idea.weight = chosen as u32 + 1;
            Action::SetIdea(at, idea)
        });
        let remove = scene.dispatch_as_drawn().reform(move |_| {
            browser::focus_soon(NEW_IDEA_ID);
            Action::Amend(Amendment::RemoveIdea(at))
        });
        let number = at + 1;
        html! { <>
            <div class="idea">
                <input aria-label={format!("Idea {number}")} dir="auto" value={idea.label.clone()} {oninput} />
                <Select
                    label={format!("Weight of idea {number}")}
                    options={WEIGHTS.map(AttrValue::Static).to_vec()}
                    chosen={(idea.weight as usize).wrapping_sub(1)}
                    {on_choose}
                />
                {icon_button(icons::CLOSE, format!("Remove idea {number}"), true, remove)}
            </div>
            {below(at, idea)}
        </> }
    };
    let add = {
        let (dispatch, present) = (dispatch.clone(), document.ideas.len());
        Callback::from(move |()| {
            browser::focus(NEW_IDEA_ID);
            dispatch.emit(take_typed_ideas(present).map_or_else(Action::Fail, Action::AddIdeas));
        })
    };
    let onkeydown = {
        let add = add.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && !event.shift_key() && !event.is_composing() {
                event.prevent_default();
                add.emit(());
            }
        }
    };
    html! {
        <div class="ideas">
            if !document.ideas.is_empty() { <small>{"Weight"}</small> }
            {for document.ideas.iter().enumerate().map(row)}
            <div class="idea">
                <textarea
                    id={NEW_IDEA_ID}
                    aria-label="New key ideas"
                    placeholder="One idea a line, as a short sentence"
                    dir="auto"
                    rows="2"
                    spellcheck="false"
                    {onkeydown}
                />
                <button onclick={add.reform(|_| ())}>{"Add"}</button>
            </div>
        </div>
    }
}

/// Empties the box of new ideas and gives them, unless the `present` ones leave too little room.
pub fn take_typed_ideas(present: usize) -> Result<Vec<GivenUnit>, String> {
    let field = gloo::utils::document().get_element_by_id(NEW_IDEA_ID);
    let field = field.map(JsCast::unchecked_into::<HtmlTextAreaElement>);
    let ideas = sumlens_formats::ideas::read(&field.as_ref().map(|it| it.value()).unwrap_or_default());
    if ideas.len() > MAX_IDEAS.saturating_sub(present) {
        return Err(format!("The limit is {MAX_IDEAS} key ideas."));
    }
    field.inspect(|it| it.set_value(""));
    Ok(ideas)
}

fn guidance(document: &Document) -> &'static str {
    if document.references.iter().all(|entry| entry.text.trim().is_empty()) {
        "List what a good summary should say, and weigh what matters more. No reference is needed."
    } else {
        "While there are key ideas, they replace the pyramid of the references. Remove them to get it back."
    }
}
