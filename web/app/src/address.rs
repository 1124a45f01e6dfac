use gloo::events::EventListener;
use gloo::utils::{history, window};
use sumlens_formats::link;
use sumlens_services::browser::is_embedded;
use sumlens_state::opening::open_link;
use sumlens_state::{Action, Dispatch, Route};
use wasm_bindgen::JsValue;
use yew::prelude::*;

/// Follows the address, now and whenever it changes: its view, and any share link.
#[hook]
pub fn use_address(dispatch: &Dispatch) {
    use_effect_with(dispatch.clone(), |dispatch| {
        let (dispatch, go) = (dispatch.clone(), dispatch.clone());
        let follow = move || {
            let Some(outcome) = link::read(&window().location().hash().unwrap_or_default()) else { return };
            if let Some(document) = outcome.as_ref().ok().filter(|_| is_embedded()) {
                dispatch.emit(Action::Open(document.clone().into(), String::new()));
                return dispatch.emit(Action::DismissNotice);
            }
            // Left in the address, the link would replace the visitor's edits at every reload.
            _ = history().replace_state_with_url(&JsValue::NULL, "", Some(Route::current().fragment()));
            match outcome {
                Ok(document) => open_link(document, Route::current() == Route::Check, dispatch.clone()),
                Err(error) => dispatch
                    .emit(Action::Fail(format!("This link {}.", error.to_string().trim_end_matches('.')))),
            }
        };
        let arrive = move || {
            follow();
            go.emit(Action::Navigate(Route::current()));
        };
        arrive();
        let listener = EventListener::new(&window(), "hashchange", move |_| arrive());
        move || drop(listener)
    });
}
