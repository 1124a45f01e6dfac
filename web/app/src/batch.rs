//! Makes room for the Batch view, which is a module of its own, and opens the rows that it sends.

use gloo::utils::{document, window};
use sumlens_controls::notices::{BUILDING, banner};
use sumlens_formats::saved;
use sumlens_services::site::{Download, load_module};
use sumlens_state::{Action, Dispatch};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

const UNLOADED: &str =
    "This needs a part of Sumlens that could not be downloaded. Your texts are intact. Check the network.";

#[wasm_bindgen]
extern "C" {
    type BatchModule;
    #[wasm_bindgen(method)]
    fn mount(this: &BatchModule, root: &Element, on_visit: JsValue);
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
pub fn use_batch(is_shown: bool, dispatch: &Dispatch) -> Html {
    let status = use_state_eq(Status::default);
    use_effect_with(is_shown && *status == Status::Unneeded, {
        let (status, dispatch) = (status.setter(), dispatch.clone());
        move |&is_needed| {
            if is_needed {
                status.set(Status::Loading);
                wasm_bindgen_futures::spawn_local(load(status, dispatch));
            }
        }
    });
    match &*status {
        Status::Unneeded | Status::Loading => html! { <p class="loading">{"Loading Batch…"}</p> },
        Status::Building => html! { <p class="loading" role="status">{format!("Batch {BUILDING}")}</p> },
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

async fn load(status: UseStateSetter<Status>, dispatch: Dispatch) {
    let report = status.clone();
    let report =
        move |it| report.set(if it == Download::Building { Status::Building } else { Status::Loading });
    let Some(module) = load_module("sumlens-batch-view", report).await else {
        return status.set(Status::Failed);
    };
    let root = document().create_element("div").expect("div is an element");
    let on_visit = Closure::<dyn Fn(String, String)>::new(move |route: String, row: String| {
        dispatch.emit(match saved::read(&row) {
            Ok(task) if route == sumlens_formats::link::TASK => {
                Action::Open(task.into(), "This is the class's task.".into())
            }
            Ok(row) => Action::Open(
                row.into(),
                "This is a copy of the row. Changes here stay out of the batch.".into(),
            ),
            Err(error) => Action::Fail(format!("This row {error}.")),
        });
        _ = window().location().set_hash(&route);
    });
    module.unchecked_into::<BatchModule>().mount(&root, on_visit.into_js_value());
    status.set(Status::Mounted(root));
}
