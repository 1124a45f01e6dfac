//! Buttons, fields and figures that many parts share.

use sumlens_engine::Answer;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::wording::decimals;

/// The outlines of the icons, on a 16 × 16 grid.
pub mod icons {
    pub const CLOSE: &str = "M4 4l8 8M12 4l-8 8";
    pub const FILE: &str = "M8 10V2.5M5 5.5l3-3 3 3M2.5 10v3.5h11V10";
    pub const PENCIL: &str = "M2.5 13.5l.7-3L11 2.7l2.3 2.3-7.8 7.8z";
    pub const PLUS: &str = "M8 3v10M3 8h10";
    pub const REDO: &str = "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 000 7h3";
    pub const UNDO: &str = "M5.5 3l-3 3 3 3M2.5 6H10a3.5 3.5 0 010 7H7";
    pub const WARNING: &str = "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.1";
    pub const CHEVRON: &str = "M4.5 6.5L8 10l3.5-3.5";
}

pub fn icon(outline: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d={outline} /></svg> }
}

pub fn icon_button(
    outline: &'static str,
    name: impl Into<AttrValue>,
    enabled: bool,
    onclick: Callback<MouseEvent>,
) -> Html {
    let name = name.into();
    html! {
        <button class="plain square" title={name.clone()} disabled={!enabled} {onclick}>
            {icon(outline)}<span class="unseen">{name}</span>
        </button>
    }
}

/// A score with the hooks that programs read it by, or a dash.
pub fn figure(answer: &Answer, key: &str, digits: usize) -> Html {
    figure_as(answer, key, |value| decimals(value, digits))
}

pub fn figure_as(answer: &Answer, key: &str, show: impl Fn(f64) -> String) -> Html {
    match answer.scores.get(key) {
        Some(&value) => {
            html! { <span data-score={key.to_owned()} data-value={value.to_string()}>{show(value)}</span> }
        }
        None => html! { {"–"} },
    }
}

pub fn checkbox(label: &'static str, checked: bool, on_change: Callback<bool>) -> Html {
    let onchange =
        on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} />{label}</label> }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    pub label: &'static str,
    pub options: Vec<&'static str>,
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
    let id = props.label.to_lowercase().replace(' ', "-");
    html! {
        <div class="field">
            <label for={id.clone()}>{props.label}</label>
            <select {id} ref={select} {onchange}>
                {for props.options.iter().map(|&option| html! { <option>{option}</option> })}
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
    let options: Vec<_> = values.iter().map(|&value| name(value)).collect();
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

/// Passes on each valid value as it is typed, and says what is wrong with any other.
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
                field.set_value(&value.map(|value| value.to_string()).unwrap_or_default());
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
            />
            if !problem.is_empty() {
                <span class="problem" role="alert">{&*problem}</span>
            }
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FileButtonProps {
    pub class: &'static str,
    #[prop_or_default]
    pub title: Option<AttrValue>,
    pub multiple: bool,
    pub on_files: Callback<Vec<web_sys::File>>,
    pub children: Html,
}

#[component]
pub fn FileButton(props: &FileButtonProps) -> Html {
    let picker = use_node_ref();
    let onclick = {
        let picker = picker.clone();
        move |_| _ = picker.cast::<HtmlInputElement>().map(|picker| picker.click())
    };
    let onchange = props.on_files.reform(|event: Event| {
        let picker = event.target_unchecked_into::<HtmlInputElement>();
        let files = crate::browser::files_of(picker.files());
        // Lets the same file be chosen again.
        picker.set_value("");
        files
    });
    html! { <>
        <button class={props.class} title={props.title.clone()} {onclick}>{props.children.clone()}</button>
        <input ref={picker} type="file" hidden=true multiple={props.multiple} {onchange} />
    </> }
}

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: &'static str,
    pub children: Html,
}

/// A button that opens a panel under the toolbar. The browser closes it on Escape or a click outside.
#[component]
pub fn Menu(props: &MenuProps) -> Html {
    let open = use_state_eq(|| false);
    let ontoggle = {
        let open = open.setter();
        move |event: Event| {
            open.set(
                event.target_unchecked_into::<web_sys::Element>().matches(":popover-open").unwrap_or(true),
            )
        }
    };
    let id = menu_id(props.label);
    html! { <>
        <button class="plain" popovertarget={id.clone()}>{props.label}{icon(icons::CHEVRON)}</button>
        <div {id} class="menu" popover="auto" {ontoggle}>if *open { {props.children.clone()} }</div>
    </> }
}

/// An entry of the menu with that label, which closes it.
pub fn menu_item(menu: &str, title: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="item" popovertarget={menu_id(menu)} popovertargetaction="hide" {onclick}>
            <strong dir="auto">{title}</strong>
            <span>{detail}</span>
        </button>
    }
}

fn menu_id(label: &str) -> String {
    format!("{}-menu", label.to_lowercase())
}
