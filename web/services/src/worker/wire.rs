//! A message is a JavaScript array: JSON as UTF-8, then the browser's own objects that the JSON points to.

use std::cell::RefCell;

use js_sys::{Array, Uint8Array};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

thread_local! {
    /// The message that is being written or read.
    static MESSAGE: RefCell<Array> = RefCell::new(Array::new());
}

/// What a worker posts.
#[derive(Serialize, Deserialize)]
pub enum Reply<P, O> {
    /// It listens. A message sent before this would be lost.
    Ready,
    Progress(P),
    Done(O),
}

/// A file or a buffer in a message. The browser carries it, so it is never written as JSON.
#[derive(Clone)]
pub struct Attached<T>(pub T);

impl<T: AsRef<JsValue>> Serialize for Attached<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u32(MESSAGE.with_borrow(|message| message.push(self.0.as_ref())) - 1)
    }
}

impl<'de, T: JsCast> Deserialize<'de> for Attached<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        u32::deserialize(deserializer).map(|at| Self(MESSAGE.with_borrow(|it| it.get(at)).unchecked_into()))
    }
}

pub fn encode(content: &impl Serialize) -> JsValue {
    MESSAGE.set(Array::new_with_length(1));
    let json = serde_json::to_vec(content).expect("a message is plain data");
    let message = MESSAGE.replace(Array::new());
    message.set(0, Uint8Array::from(&json[..]).into());
    message.into()
}

/// `None` if the two ends are of different releases, and disagree.
pub fn decode<T: DeserializeOwned>(event: &web_sys::Event) -> Option<T> {
    let message: Array = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    let json = String::from_utf8(message.get(0).dyn_into::<Uint8Array>().ok()?.to_vec()).ok()?;
    MESSAGE.set(message);
    let content = serde_json::from_str(&json).ok();
    MESSAGE.set(Array::new());
    content
}
