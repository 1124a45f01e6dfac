//! Starts a view that is a module of its own, inside the page.

use gloo::utils::document;
use wasm_bindgen::JsValue;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, Properties, PartialEq)]
pub struct Host {
    on_visit: js_sys::Function,
}

impl Host {
    /// Has the page open a saved document at a route, and tell the user this.
    pub fn visit(&self, route: &str, document: &str, told: &str) {
        _ = self.on_visit.call3(&JsValue::NULL, &route.into(), &document.into(), &told.into());
    }
}

/// Draws the view in `root`, for as long as the page lives.
pub fn mount<View: BaseComponent<Properties = Host>>(root: Element, on_visit: js_sys::Function) {
    // Each module's Yew numbers its roots from 1, and the page would take the events of another root 1 for its own.
    let unused = document().create_element("div").expect("div is an element");
    yew::Renderer::<Nothing>::with_root(unused).render();
    yew::Renderer::<View>::with_root_and_props(root, Host { on_visit }).render();
}

#[component]
fn Nothing() -> Html {
    Html::default()
}
