//! Labelled form fields.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub fn checkbox(label: impl Into<AttrValue>, checked: bool, on_change: Callback<bool>) -> Html {
    let label: AttrValue = label.into();
    let onchange =
        on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: AttrValue,
    /// By default it is made from the label.
    #[prop_or_default]
    pub id: Option<AttrValue>,
    pub options: Vec<AttrValue>,
    pub chosen: usize,
    pub on_choose: Callback<usize>,
}

#[component]
pub fn Select(props: &SelectProps) -> Html {
    let select = use_node_ref();
    // Once the user has chosen, the `selected` attribute no longer moves the choice.
    use_effect({
        let (select, chosen) = (select.clone(), props.chosen as i32);
        move || _ = select.cast::<HtmlSelectElement>().map(|select| select.set_selected_index(chosen))
    });
    let onchange = props
        .on_choose
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize);
    let id = props.id.clone().unwrap_or_else(|| props.label.to_lowercase().replace(' ', "-").into());
    html! {
        <div class="field">
            <label for={id.clone()}>{&props.label}</label>
            <select {id} ref={select} {onchange}>
                {for props.options.iter().map(|option| html! { <option>{option}</option> })}
            </select>
        </div>
    }
}

/// A list to choose one value from.
pub fn select<T: Copy + PartialEq>(
    label: &'static str,
    values: &'static [T],
    name: fn(T) -> &'static str,
    chosen: T,
    on_choose: Callback<T>,
) -> Html {
    let options: Vec<_> = values.iter().map(|&value| AttrValue::Static(name(value))).collect();
    let chosen = values.iter().position(|&value| value == chosen).unwrap_or(0);
    html! { <Select {label} {options} {chosen} on_choose={on_choose.reform(|at: usize| values[at])} /> }
}

#[derive(Properties, PartialEq)]
pub struct NumberProps {
    pub label: &'static str,
    pub value: Option<f64>,
    pub range: std::ops::RangeInclusive<f64>,
    #[prop_or_default]
    pub fractional: bool,
    /// What an empty field means; without this it must be filled.
    #[prop_or_default]
    pub blank: Option<&'static str>,
    pub on_change: Callback<Option<f64>>,
}

fn show_number(field: &HtmlInputElement, value: Option<f64>) {
    field.set_value(&value.map(|value| value.to_string()).unwrap_or_default());
}

/// Passes on each valid value as it is typed, and says what is wrong with any other. When left, it shows
/// the value in force.
#[component]
pub fn NumberField(props: &NumberProps) -> Html {
    let field = use_node_ref();
    let problem = use_state_eq(String::new);
    use_effect_with(props.value, {
        let (field, problem) = (field.clone(), problem.setter());
        move |&value| {
            if let Some(field) =
                field.cast::<HtmlInputElement>().filter(|field| field.value().parse().ok() != value)
            {
                show_number(&field, value);
                problem.set(String::new());
            }
        }
    });
    let oninput = {
        let (on_change, problem) = (props.on_change.clone(), problem.setter());
        move |event: InputEvent| {
            let field = event.target_unchecked_into::<HtmlInputElement>();
            problem.set(field.validation_message().unwrap_or_default());
            if field.check_validity() {
                on_change.emit(field.value().parse().ok());
            }
        }
    };
    let onblur = {
        let (value, problem) = (props.value, problem.setter());
        move |event: FocusEvent| {
            show_number(&event.target_unchecked_into(), value);
            problem.set(String::new());
        }
    };
    html! {
        <label class="field">
            <span>{props.label}</span>
            <input
                ref={field}
                type="number"
                min={props.range.start().to_string()}
                max={props.range.end().to_string()}
                step={if props.fractional { "any" } else { "1" }}
                required={props.blank.is_none()}
                placeholder={props.blank}
                {oninput}
                {onblur}
            />
            if !problem.is_empty() {
                <span class="problem" role="alert">{&*problem}</span>
            }
        </label>
    }
}
