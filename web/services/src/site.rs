//! Downloads the site's own files, in the page or in a worker.

use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Progress is reported in steps of this many bytes.
const PROGRESS_BYTES: u32 = 500_000;
/// How often to look for a file that is still being built.
const POLL_MS: u32 = 2_000;

#[wasm_bindgen]
extern "C" {
    /// `site.js`, which every page and worker loads first.
    #[wasm_bindgen(thread_local_v2, js_namespace = sumlensSite, js_name = release)]
    static RELEASE: String;
    #[wasm_bindgen(js_namespace = sumlensSite)]
    pub(crate) fn address(file: &str) -> String;
    #[wasm_bindgen(js_namespace = sumlensSite, catch)]
    pub(crate) fn spawn(name: &str, module: &Array) -> Result<web_sys::Worker, JsValue>;
    #[wasm_bindgen(js_namespace = sumlensSite)]
    pub(crate) fn import(script: &str) -> Promise;
    #[wasm_bindgen(js_namespace = sumlensSite, js_name = download)]
    fn download_bytes(file: &str, on_bytes: &JsValue) -> Promise;
    #[wasm_bindgen(js_namespace = sumlensSite, js_name = start)]
    fn start_module(module: &str, bytes: &JsValue) -> Promise;
}

/// How far a download is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Download {
    /// `trunk serve` shows the page first, and builds the other modules behind it.
    Building,
    Bytes(u32),
}

/// Names this build of the site.
pub fn release() -> String {
    RELEASE.with(Clone::clone)
}

/// The bytes of each file. `None` if one could not be downloaded.
pub(crate) async fn download(files: &[&str], report: impl Fn(Download) + Clone + 'static) -> Option<Array> {
    let (all, mut total) = (Array::new(), 0);
    report(Download::Bytes(0));
    for file in files {
        let bytes = loop {
            let on_bytes = report.clone();
            let on_bytes = counter(total, move |bytes| on_bytes(Download::Bytes(bytes)));
            let bytes: Uint8Array =
                JsFuture::from(download_bytes(file, &on_bytes)).await.ok()?.unchecked_into();
            // An empty module holds the place of one that is being built.
            if bytes.length() > 0 || !file.ends_with(".wasm") {
                break bytes;
            }
            report(Download::Building);
            TimeoutFuture::new(POLL_MS).await;
        };
        total += bytes.length();
        all.push(&bytes);
    }
    Some(all)
}

/// A JavaScript function that adds each size that it is given to `bytes`, and now and then reports the sum.
pub(crate) fn counter(mut bytes: u32, report: impl Fn(u32) + 'static) -> JsValue {
    let count = move |more: u32| {
        bytes += more;
        if bytes / PROGRESS_BYTES > (bytes - more) / PROGRESS_BYTES {
            report(bytes);
        }
    };
    Closure::<dyn FnMut(u32)>::new(count).into_js_value()
}

/// Downloads a module and starts it on this thread. Returns its exports.
pub async fn load_module(module: &str, report: impl Fn(Download) + Clone + 'static) -> Option<JsValue> {
    let bytes = download(&[&format!("{module}_bg.wasm")], report).await?.get(0);
    JsFuture::from(start_module(module, &bytes)).await.ok()
}
