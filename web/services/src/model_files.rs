//! The model's files: on this site, kept by this browser, or in a folder. `meaning.js` does the work, since the
//! script for offline use needs it too.

use js_sys::{Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, AbortSignal};

use crate::jobs::model::ModelError;
use crate::site;

#[wasm_bindgen]
extern "C" {
    type Script;
    #[wasm_bindgen(method)]
    fn offer(this: &Script) -> Promise;
    #[wasm_bindgen(method)]
    fn kept(this: &Script) -> Promise;
    #[wasm_bindgen(method)]
    fn keep(this: &Script, blobs: &Array) -> Promise;
    #[wasm_bindgen(method)]
    fn forget(this: &Script) -> Promise;
    #[wasm_bindgen(method, js_name = fetchFiles)]
    fn fetch(this: &Script, on_bytes: &JsValue, signal: &AbortSignal) -> Promise;
    #[wasm_bindgen(method)]
    fn pick(this: &Script, files: &Array) -> Promise;
}

/// The bytes that loading from this site takes, or 0 if it has nothing that this browser has not kept.
pub async fn offer() -> Result<u32, ModelError> {
    Ok(call(Script::offer).await?.as_f64().unwrap_or_default() as u32)
}

pub async fn kept() -> Result<Option<Array>, ModelError> {
    Ok(call(Script::kept).await?.dyn_into().ok())
}

/// Whether this browser has them for another visit.
pub async fn keep(blobs: &Array) -> bool {
    call(|script| script.keep(blobs)).await.is_ok()
}

pub async fn forget() {
    _ = call(Script::forget).await;
}

/// Dropping this future ends the download.
pub async fn download(on_bytes: impl Fn(u32) + 'static) -> Result<Array, ModelError> {
    struct AbortOnDrop(AbortController);
    impl Drop for AbortOnDrop {
        fn drop(&mut self) {
            self.0.abort();
        }
    }
    let download = AbortOnDrop(AbortController::new().expect("every browser has one"));
    Ok(call(|script| script.fetch(&site::counter(0, on_bytes), &download.0.signal())).await?.unchecked_into())
}

/// Finds them among all that a folder holds.
pub async fn pick(files: Vec<web_sys::File>) -> Result<Array, ModelError> {
    Ok(call(|script| script.pick(&files.into_iter().collect())).await?.unchecked_into())
}

async fn call(function: impl FnOnce(&Script) -> Promise) -> Result<JsValue, ModelError> {
    let called = async {
        JsFuture::from(function(JsFuture::from(site::import("meaning.js")).await?.unchecked_ref())).await
    };
    // The script's own errors are plain ones, and the browser's have other names.
    called.await.map_err(|error| match error.dyn_into::<js_sys::Error>() {
        Ok(error) if error.name() == "Error" => ModelError::new(error.message()),
        _ => ModelError::new("the download failed. Check the network"),
    })
}
