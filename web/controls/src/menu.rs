//! The toolbar's menus.

use yew::prelude::*;

use crate::buttons::{icon, icons};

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
        <button id={format!("{id}-button")} class="plain" popovertarget={id.clone()}>{props.label}{icon(icons::CHEVRON)}</button>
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
