//! Makes room for the Batch view, which is a module of its own, and opens the rows that it sends.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use js_sys::{Array, Reflect};
use sumlens_formats::saved;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CustomEvent, Element};
use yew::prelude::*;

use crate::browser::VISIT_EVENT;
use crate::handover::{download, failure};
use crate::state::{Action, Dispatch};

/// The view's element is kept on the window, so that its work goes on under another view and through the handover.
const ROOT: &str = "sumlensBatch";

/// What to show in the view's place.
#[hook]
pub fn use_batch(is_shown: bool, dispatch: &Dispatch) -> Html {
    let (attempts, has_failed) = (use_mut_ref(|| 0), use_state_eq(|| false));
    use_effect_with(dispatch.clone(), |dispatch| {
        let dispatch = dispatch.clone();
        let listener = EventListener::new(&window(), VISIT_EVENT, move |event| {
            let parts: Array = event.unchecked_ref::<CustomEvent>().detail().unchecked_into();
            let part = |at| parts.get(at).as_string().unwrap_or_default();
            dispatch.emit(match saved::read(&part(1)) {
                Ok(document) => Action::Open(
                    document,
                    "This is a copy of the row. Changes here stay out of the batch.".into(),
                ),
                Err(error) => Action::Fail(format!("This row {error}.")),
            });
            _ = window().location().set_hash(&part(0));
        });
        move || drop(listener)
    });
    if !is_shown {
        return Html::default();
    } else if *has_failed {
        return failure(has_failed.setter());
    }
    let keep = |root: &JsValue| _ = Reflect::set(&window(), &ROOT.into(), root);
    let root = Reflect::get(&window(), &ROOT.into()).ok().filter(JsValue::is_object).unwrap_or_else(|| {
        let root: Element = document().create_element("div").expect("div is an element");
        root.set_inner_html(r#"<p class="loading">Loading Batch…</p>"#);
        keep(&root);
        let (attempt, place) = (attempts.replace_with(|count| *count + 1), root.clone());
        wasm_bindgen_futures::spawn_local(async move {
            match download("sumlens-batch-view", &["batch.css", "batch-results.css"], attempt).await {
                Ok(module) => module.mount(&place),
                Err(_) => {
                    keep(&JsValue::UNDEFINED);
                    has_failed.set(true);
                }
            }
        });
        root.into()
    });
    Html::VRef(root.unchecked_into())
}
