//! How far the language layer has loaded.

use yew::prelude::*;

use super::{Language, Status};
use crate::state::{Action, Dispatch};
use crate::wording::decimals;

/// Roughly the worker and WordNet together, unpacked. A host that compresses them does not say.
const EXPECTED_BYTES: u32 = 8_800_000;

/// `meanwhile` says what works without it.
pub fn status(language: &Language, meanwhile: &str, dispatch: &Dispatch) -> Html {
    let progress = |bytes: Option<u32>, text: String| {
        html! {
            <label class="progress aside">
                {text}
                <progress max={EXPECTED_BYTES.to_string()} value={bytes.map(|it| it.min(EXPECTED_BYTES).to_string())} />
            </label>
        }
    };
    match language.status {
        Status::Loading(bytes) => progress(
            Some(bytes),
            format!("Getting the dictionary: {} MB", decimals(f64::from(bytes) / 1e6, 1)),
        ),
        Status::Starting => progress(None, "Opening the dictionary…".into()),
        Status::Failed => html! {
            <div class="banner" role="alert">
                <p>{"The dictionary could not be loaded. "}{meanwhile}</p>
                <button onclick={dispatch.reform(|_| Action::RetryLanguage)}>{"Try again"}</button>
            </div>
        },
        _ => html! {
            if let Some(fault) = language.heard.as_ref().and_then(|it| it.wordnet_fault.as_ref()) {
                <p class="aside">{format!("Words of like meaning are not recognised: {fault}.")}</p>
            }
        },
    }
}
