//! Lights the partners of whatever is pointed at, focused or tapped.

use std::rc::Rc;

use sumlens_engine::Input;
use sumlens_state::Shared;
use sumlens_state::highlights::{Highlights, Link};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(Clone, Default, PartialEq)]
pub struct Lit {
    pub links: Rc<[Link]>,
    /// The box that was pointed at, which therefore must not scroll.
    pub origin: Option<Input>,
    /// Nothing is pointed at, and these are lit because their unit is open.
    pub is_resting: bool,
}

#[derive(Clone, PartialEq)]
pub struct Spotlight {
    pub lit: Lit,
    pub setter: UseStateSetter<Lit>,
}

#[hook]
pub fn use_spotlight() -> Spotlight {
    use_context().expect("a SpotlightProvider is above")
}

#[derive(Properties, PartialEq)]
pub struct ProviderProps {
    /// Links mean something else whenever this changes.
    pub highlights: Shared<Highlights>,
    /// What is lit while nothing is pointed at.
    pub resting: Option<Link>,
    pub children: Html,
}

#[component]
pub fn SpotlightProvider(props: &ProviderProps) -> Html {
    let pointed = use_state_eq(Lit::default);
    let resting = props.resting.filter(|_| pointed.links.is_empty());
    let lit = resting.map_or((*pointed).clone(), |link| Lit {
        links: [link].into(),
        origin: None,
        is_resting: true,
    });
    let (spotlight, setter) = (Spotlight { lit, setter: pointed.setter() }, pointed.setter());
    // Not an effect, which would run after the new marks are drawn and clear one that had just been lit.
    use_memo(props.highlights.clone(), move |_| setter.set(Lit::default()));
    html! {
        <ContextProvider<Spotlight> context={spotlight}>{props.children.clone()}</ContextProvider<Spotlight>>
    }
}

#[derive(Properties, PartialEq)]
pub struct LinkedProps {
    pub link: Link,
    /// One item of a [`linked_group`] is in the tab order; the arrow keys reach the others.
    pub first: bool,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub on_press: Option<Callback<()>>,
    /// Whether the controls that it opens are shown.
    #[prop_or_default]
    pub expanded: Option<bool>,
    pub children: Html,
}

/// A row or chip of an explanation, tied to highlights in the texts.
#[component]
pub fn Linked(props: &LinkedProps) -> Html {
    let Spotlight { lit, setter } = use_spotlight();
    let (link, on_press) = (props.link, props.on_press.clone().unwrap_or_default());
    let light = Callback::from(move |on: bool| {
        setter.set(if on { Lit { links: [link].into(), ..Lit::default() } } else { Lit::default() })
    });
    // Lifting a finger counts as leaving, but what it tapped should stay lit.
    let leave = light.filter_reform(|event: PointerEvent| (event.pointer_type() != "touch").then_some(false));
    html! {
        <button
            class={classes!("linked", props.class.clone(), lit.links.contains(&link).then_some("lit"))}
            tabindex={if props.first { "0" } else { "-1" }}
            onpointerenter={light.reform(|_| true)}
            onpointerleave={move |event| _ = leave.emit(event)}
            aria-expanded={props.expanded.map(|is_open| is_open.to_string())}
            onclick={light.reform(move |_| {
                on_press.emit(());
                true
            })}
            onfocus={light.reform(|_| true)}
            onblur={light.reform(|_| false)}
        >{props.children.clone()}</button>
    }
}

/// [`Linked`] items that make one tab stop, so that a hundred of them do not trap a keyboard.
pub fn linked_group(label: AttrValue, class: &'static str, items: Html) -> Html {
    let onkeydown = |event: KeyboardEvent| {
        let target: Element = event.target_unchecked_into();
        let Ok(Some(group)) = target.closest("[role=toolbar]") else { return };
        let items = group.get_elements_by_class_name("linked");
        let Some(here) = (0..items.length()).find(|&at| items.item(at).as_ref() == Some(&target)) else {
            return;
        };
        let next = match event.key().as_str() {
            "ArrowRight" | "ArrowDown" => here + 1,
            "ArrowLeft" | "ArrowUp" => here.saturating_sub(1),
            "Home" => 0,
            "End" => items.length() - 1,
            _ => return,
        };
        event.prevent_default();
        _ = items.item(next).map(|item| item.unchecked_into::<HtmlElement>().focus());
    };
    html! { <div {class} role="toolbar" aria-label={label} {onkeydown}>{items}</div> }
}
