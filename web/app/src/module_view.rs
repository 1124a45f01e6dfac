//! Makes room for a view that is a module of its own, and opens the documents that it sends.

use gloo::utils::{document, window};
use sumlens_controls::notices::{BUILDING, banner};
use sumlens_formats::saved;
use sumlens_services::site::{Download, load_module};
use sumlens_state::{Action, Dispatch, Route};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

const UNLOADED: &str =
    "This needs a part of Sumlens that could not be downloaded. Your texts are intact. Check the network.";

#[wasm_bindgen]
extern "C" {
    type ViewModule;
    #[wasm_bindgen(method)]
    fn mount(this: &ViewModule, root: &Element, on_visit: JsValue);
}

#[derive(Clone, Default, PartialEq)]
enum Status {
    #[default]
    Unneeded,
    Loading,
    Building,
    Failed,
    /// The element outlives a change of view, so that the work goes on.
    Mounted(Element),
}

/// What to show in the view's place.
#[hook]
pub fn use_module_view(view: Route, shown: Route, dispatch: &Dispatch) -> Html {
    let status = use_state_eq(Status::default);
    use_effect_with(view == shown && *status == Status::Unneeded, {
        let (status, dispatch) = (status.setter(), dispatch.clone());
        move |&is_needed| {
            if is_needed {
                status.set(Status::Loading);
                wasm_bindgen_futures::spawn_local(load(view, status, dispatch));
            }
        }
    });
    match &*status {
        Status::Unneeded | Status::Loading => {
            html! { <p class="loading">{format!("Loading {}…", view.name())}</p> }
        }
        Status::Building => {
            html! { <p class="loading" role="status">{format!("{} {BUILDING}", view.name())}</p> }
        }
        Status::Failed => {
            let status = status.setter();
            banner(
                UNLOADED,
                html! { <button onclick={move |_| status.set(Status::Unneeded)}>{"Try again"}</button> },
            )
        }
        Status::Mounted(root) => Html::VRef(root.clone().into()),
    }
}

async fn load(view: Route, status: UseStateSetter<Status>, dispatch: Dispatch) {
    let report = status.clone();
    let report =
        move |it| report.set(if it == Download::Building { Status::Building } else { Status::Loading });
    let Some(module) = load_module(&format!("sumlens-{}-view", view.name().to_lowercase()), report).await
    else {
        return status.set(Status::Failed);
    };
    let root = document().create_element("div").expect("div is an element");
    let on_visit =
        Closure::<dyn Fn(String, String, String)>::new(move |route: String, json: String, told| {
            dispatch.emit(match saved::read(&json) {
                Ok(document) => Action::Open(document.into(), told),
                Err(error) => Action::Fail(format!("This {error}.")),
            });
            _ = window().location().set_hash(&route);
        });
    module.unchecked_into::<ViewModule>().mount(&root, on_visit.into_js_value());
    status.set(Status::Mounted(root));
}
