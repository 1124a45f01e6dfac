//! The one store of a visitor's work, as the page and Batch's worker both reach it. `library/library.js` does the work.

use js_sys::{Array, JSON, Promise};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::site;

#[wasm_bindgen]
extern "C" {
    type Script;
    #[wasm_bindgen(method)]
    fn read(this: &Script, id: &str, names: Array) -> Promise;
    #[wasm_bindgen(method)]
    fn write(this: &Script, id: &str, description: JsValue, parts: Array) -> Promise;
    #[wasm_bindgen(method)]
    fn rename(this: &Script, id: &str, name: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn remove(this: &Script, id: &str) -> Promise;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Document,
    Batch,
    Lesson,
}

/// What the library lists of a document, a batch or a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    #[serde(skip_serializing)]
    pub id: String,
    pub kind: Kind,
    /// Taken from the content.
    pub title: String,
    /// Empty unless the user gave one. Only [`rename`] changes it.
    #[serde(skip_serializing)]
    pub name: String,
    pub detail: String,
    /// The fingerprint of the link or file that a document came from, if it did.
    pub origin: String,
    /// When it was last saved, as the user's language writes that.
    #[serde(skip_serializing)]
    pub date: String,
}

impl Record {
    pub fn new(id: &str, kind: Kind, title: &str, detail: &str) -> Self {
        Self { id: id.into(), kind, title: title.into(), detail: detail.into(), ..Self::default() }
    }

    pub fn label(&self) -> &str {
        if self.name.is_empty() { &self.title } else { &self.name }
    }

    pub fn subtitle(&self) -> String {
        if self.detail.is_empty() { self.date.clone() } else { format!("{} · {}", self.detail, self.date) }
    }

    pub(crate) fn description(&self) -> JsValue {
        JSON::parse(&serde_json::to_string(self).expect("a record is plain data")).unwrap_or_default()
    }

    pub(crate) fn of(value: &JsValue) -> Option<Self> {
        serde_json::from_str(&JSON::stringify(value).ok()?.as_string()?).ok()
    }
}

/// The browser's storage is full or turned off.
#[derive(Debug)]
pub struct Unavailable;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Written {
    Saved,
    /// Another tab has saved the record since it was read here.
    Conflict,
    /// It was deleted.
    Gone,
}

pub fn new_id() -> String {
    format!("{:x}", (js_sys::Math::random() * 2f64.powi(53)) as u64)
}

/// A record and these parts of it. A missing part is `undefined`.
pub async fn read(id: &str, parts: &[&str]) -> Result<Option<(Record, Vec<JsValue>)>, Unavailable> {
    let names = parts.iter().map(|&name| JsValue::from(name)).collect();
    let found: Array = call(|script| script.read(id, names)).await?.unchecked_into();
    Ok(Record::of(&found.shift()).map(|record| (record, found.to_vec())))
}

/// Writes all the parts or none; `undefined` removes one. Without a `record`, they do not count as a change.
pub async fn write(
    id: &str,
    record: Option<&Record>,
    parts: &[(&str, JsValue)],
) -> Result<Written, Unavailable> {
    let parts = parts.iter().map(|(name, part)| Array::of2(&(*name).into(), part)).collect();
    let description = record.map(Record::description).unwrap_or_default();
    Ok(match call(|script| script.write(id, description, parts)).await?.as_string().as_deref() {
        Some("saved") => Written::Saved,
        Some("conflict") => Written::Conflict,
        _ => Written::Gone,
    })
}

pub async fn rename(id: &str, name: &str) -> Result<(), Unavailable> {
    call(|script| script.rename(id, name)).await.map(drop)
}

pub async fn remove(id: &str) -> Result<(), Unavailable> {
    call(|script| script.remove(id)).await.map(drop)
}

async fn call(function: impl FnOnce(&Script) -> Promise) -> Result<JsValue, Unavailable> {
    let script = JsFuture::from(site::import("library.js")).await.map_err(|_| Unavailable)?;
    JsFuture::from(function(script.unchecked_ref())).await.map_err(|_| Unavailable)
}
