//! How far the language layer has loaded.

use sumlens_services::site::Download;
use sumlens_state::language::{Language, Status};
use sumlens_state::wording::decimals;
use yew::prelude::*;

use crate::notices::BUILDING;

/// Roughly the worker and WordNet together, unpacked. A host that compresses them does not say.
const EXPECTED_BYTES: u32 = 8_800_000;

/// `meanwhile` says what works without it.
pub fn status(language: &Language, meanwhile: &str) -> Html {
    let progress = |bytes: Option<u32>, text: String| {
        html! {
            <label class="progress aside">
                {text}
                <progress max={EXPECTED_BYTES.to_string()} value={bytes.map(|it| it.min(EXPECTED_BYTES).to_string())} />
            </label>
        }
    };
    match language.status {
        Status::Loading(Download::Building) => progress(None, format!("The dictionary {BUILDING}")),
        Status::Loading(Download::Bytes(bytes)) => progress(
            Some(bytes),
            format!("Getting the dictionary: {} MB", decimals(f64::from(bytes) / 1e6, 1)),
        ),
        Status::Starting => progress(None, "Opening the dictionary…".into()),
        Status::Failed => html! {
            <div class="banner" role="alert">
                <p>{"The dictionary could not be loaded. "}{meanwhile}</p>
                <button onclick={language.retry.reform(|_| ())}>{"Try again"}</button>
            </div>
        },
        _ => html! {
            if let Some(fault) = language.analyses.as_ref().and_then(|it| it.wordnet_fault.as_ref()) {
                <p class="aside">{format!("Words of like meaning are not recognised: {fault}.")}</p>
            }
        },
    }
}
