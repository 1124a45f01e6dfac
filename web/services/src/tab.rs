//! This tab's use of the library. `library/tab.js` does the work, since it must go on while the page closes.

use js_sys::{Array, Function, Promise};
use serde::Deserialize;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::library::{Record, Unavailable};

#[wasm_bindgen(js_namespace = sumlensTab)]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = wasWiped)]
    static WAS_WIPED: bool;
    #[wasm_bindgen(js_name = status)]
    fn status_json() -> String;
    #[wasm_bindgen(js_name = watch)]
    fn add_listener(listener: JsValue) -> Function;
    /// Makes this the tab that edits a document, unless another is. The id is empty for none.
    pub fn show(id: &str);
    #[wasm_bindgen(js_name = save)]
    fn save_described(id: &str, description: JsValue, content: &str, is_edit: bool);
    #[wasm_bindgen(js_name = open)]
    fn open_record(id: &str) -> Promise;
    /// Secures what is not yet saved, as the page closes.
    pub fn leave();
    /// Keeps a small value for a reload and, unless it `is_private` to this tab, for the next new tab.
    pub fn remember(name: &str, value: &str, is_private: bool);
    /// Empty if there is none.
    pub fn recall(name: &str) -> String;
    /// What an earlier release left. If it `is_moved` to the library, this removes it.
    #[wasm_bindgen(js_name = releasedAutosave)]
    pub fn released_autosave(is_moved: bool) -> Option<String>;
    #[wasm_bindgen(js_name = remove)]
    fn remove_record(id: &str) -> Promise;
    #[wasm_bindgen(js_name = wipe)]
    fn wipe_all() -> Promise;
}

/// The name under which the id of this tab's batch is remembered.
pub const BATCH: &str = "batch";

#[derive(Default, PartialEq, Deserialize)]
pub struct Status {
    /// The latest first.
    pub records: Vec<Record>,
    /// The ids of those that this tab has used and that were deleted since.
    pub gone: Vec<String>,
    /// The id of each document that another tab is editing, and of the copy that this one has saved instead.
    pub copies: Vec<(String, String)>,
    /// The name of the browser's error, while work cannot be saved.
    pub failure: String,
}

pub fn status() -> Status {
    serde_json::from_str(&status_json()).unwrap_or_default()
}

/// Ends a [`watch`] when it is dropped.
pub struct Watch(Function);

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.0.call0(&JsValue::NULL);
    }
}

/// Calls `listener` whenever the [`status`] or a remembered value may have changed, by any tab's doing.
pub fn watch(listener: impl Fn() + 'static) -> Watch {
    Watch(add_listener(Closure::<dyn Fn()>::new(listener).into_js_value()))
}

/// Saves a document or a lesson soon. What is not an edit, such as a change of view, never makes a copy.
pub fn save(record: &Record, content: &str, is_edit: bool) {
    save_described(&record.id, record.description(), content, is_edit);
}

/// A document or a lesson with its content, as it was last given to [`save`] in any tab.
pub async fn open(id: &str) -> Result<Option<(Record, String)>, Unavailable> {
    let found: Array = JsFuture::from(open_record(id)).await.map_err(|_| Unavailable)?.unchecked_into();
    Ok(Record::of(&found.get(0)).zip(found.get(1).as_string()))
}

/// Removes a record, with any save of it that is still waiting.
pub async fn delete(id: &str) -> Result<(), Unavailable> {
    JsFuture::from(remove_record(id)).await.map(drop).map_err(|_| Unavailable)
}

/// Removes all work from this browser. Every tab then reloads.
pub async fn wipe() -> Result<(), Unavailable> {
    JsFuture::from(wipe_all()).await.map(drop).map_err(|_| Unavailable)
}

/// Whether this page has started because of a [`wipe`].
pub fn was_wiped() -> bool {
    WAS_WIPED.with(|it| *it)
}
