//! One rating in the grid.

use sumlens_formats::ratings;
use sumlens_services::browser;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlInputElement};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Both from 0.
    pub sentence: usize,
    pub judge: usize,
    /// Such as "Ana, sentence 3".
    pub name: String,
    pub rating: Option<f64>,
    pub on_rate: Callback<Option<f64>>,
    /// With a whole table.
    pub on_paste: Callback<String>,
    /// With what is wrong, or `None` once it is mended.
    pub on_problem: Callback<Option<String>>,
}

fn id(sentence: usize, judge: usize) -> String {
    format!("rating-{sentence}-{judge}")
}

/// Passes on each valid rating as it is typed. A wrong one stays in view, marked, and counts as blank.
#[component]
pub fn Cell(props: &Props) -> Html {
    let field = use_node_ref();
    let is_wrong = use_state_eq(|| false);
    use_effect_with(props.rating, {
        let (field, is_wrong) = (field.clone(), is_wrong.setter());
        move |&rating| {
            let differs = |field: &HtmlInputElement| ratings::rating(&field.value()).flatten() != rating;
            if let Some(field) = field.cast::<HtmlInputElement>().filter(differs) {
                field.set_value(&rating.map(|rating| rating.to_string()).unwrap_or_default());
                is_wrong.set(false);
            }
        }
    });
    let oninput = {
        let (on_rate, on_problem) = (props.on_rate.clone(), props.on_problem.clone());
        let (name, is_wrong) = (props.name.clone(), is_wrong.clone());
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<HtmlInputElement>().value();
            let rating = ratings::rating(&typed);
            if rating.is_none() || *is_wrong {
                let problem = format!("{name}: “{typed}” does not count. A rating is a number from 0 to 10.");
                on_problem.emit(rating.is_none().then_some(problem));
            }
            is_wrong.set(rating.is_none());
            on_rate.emit(rating.flatten());
        }
    };
    let onpaste = props.on_paste.filter_reform(|event: Event| {
        let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data()?.get_data("text").ok()?;
        let is_table = pasted.trim().contains(['\t', '\n', ';', ' ']) || pasted.matches(',').count() > 1;
        is_table.then(|| event.prevent_default()).map(|()| pasted)
    });
    let (sentence, judge) = (props.sentence, props.judge);
    let onkeydown = move |event: KeyboardEvent| {
        let next = match &*event.key() {
            "Enter" | "ArrowDown" => sentence + 1,
            "ArrowUp" => sentence.saturating_sub(1),
            _ => return,
        };
        event.prevent_default();
        browser::focus(&id(next, judge));
    };
    html! {
        <input
            ref={field}
            id={id(sentence, judge)}
            inputmode="decimal"
            autocomplete="off"
            maxlength="8"
            aria-label={props.name.clone()}
            aria-invalid={is_wrong.then_some("true")}
            onfocus={|event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select()}
            onpaste={move |event| _ = onpaste.emit(event)}
            {oninput} {onkeydown}
        />
    }
}
