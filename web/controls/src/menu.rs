//! Buttons that open a menu. They do without `popover`, which the oldest browsers that we support lack.

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};
use sumlens_services::browser::{self, CLOSE_MENUS};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use crate::buttons::{icon, icons};

#[derive(Properties, PartialEq)]
pub struct MenuProps {
    pub label: &'static str,
    pub children: Html,
}

/// A button that opens a panel under the toolbar. Escape or a press outside closes it.
#[component]
pub fn Menu(&MenuProps { label, ref children }: &MenuProps) -> Html {
    let open = use_state_eq(|| false);
    let id = menu_id(label);
    let close = Callback::from({
        let (id, open) = (id.clone(), open.setter());
        move |()| {
            if is_in(document().active_element(), &format!("#{id}")) {
                browser::focus(&format!("{id}-button"));
            }
            open.set(false);
        }
    });
    use_effect_with((*open, id.clone()), {
        let (open, close) = (open.setter(), close.clone());
        move |(is_open, id)| {
            let own = format!("#{id}, #{id}-button");
            let dismiss = move |event: &Event| match event.type_().as_str() {
                "keydown" if event.unchecked_ref::<KeyboardEvent>().key() != "Escape" => {}
                "keydown" | CLOSE_MENUS => close.emit(()),
                _ => open.set(is_in(event.target_dyn_into(), &own)),
            };
            // A key makes a click with no pointer, and on iOS a tap on plain text makes no click.
            let events = ["keydown", CLOSE_MENUS, "click", "pointerdown", "hashchange"];
            // In this phase the target has not yet been redrawn out of the menu.
            let capture = EventListenerOptions::run_in_capture_phase();
            let listen = |event| EventListener::new_with_options(&window(), event, capture, dismiss.clone());
            let listeners = is_open.then(|| events.map(listen));
            move || drop(listeners)
        }
    });
    let onclick = {
        let closers = format!("[data-closes={id}]");
        move |event: MouseEvent| _ = is_in(event.target_dyn_into(), &closers).then(|| close.emit(()))
    };
    let is_open = *open;
    html! { <>
        <button
            id={format!("{id}-button")}
            class="plain"
            aria-expanded={is_open.to_string()}
            aria-controls={id.clone()}
            onclick={move |_| open.set(!is_open)}
        >
            {label}{icon(icons::CHEVRON)}
        </button>
        <div {id} class="menu" hidden={!is_open} {onclick}>if is_open { {children.clone()} }</div>
    </> }
}

/// An entry of the menu with that label, which closes it.
pub fn menu_item(menu: &str, title: &str, detail: &str, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button class="item" data-closes={menu_id(menu)} {onclick}>
            <strong dir="auto">{title}</strong>
            <span>{detail}</span>
        </button>
    }
}

/// A small button in the menu with that label, which closes it.
pub fn menu_button(menu: &str, content: Html, onclick: Callback<MouseEvent>) -> Html {
    html! { <button data-closes={menu_id(menu)} {onclick}>{content}</button> }
}

fn menu_id(label: &str) -> String {
    format!("{}-menu", label.to_lowercase())
}

fn is_in(element: Option<Element>, selector: &str) -> bool {
    element.is_some_and(|it| matches!(it.closest(selector), Ok(Some(_))))
}
