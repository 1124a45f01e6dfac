//! Says that it listens, then answers a file's name and bytes with its text, or with the reason why it has none.

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn reply(message: &JsValue) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.post_message(message).expect("text can be posted");
}

fn main() {
    let on_message = |event: MessageEvent| {
        let file: Array = event.data().unchecked_into();
        let (name, bytes) =
            (file.get(0).as_string().unwrap_or_default(), Uint8Array::new(&file.get(1)).to_vec());
        let answer = match sumlens_import::read(&name, &bytes) {
            Ok(text) => Array::of1(&text.into()),
            Err(error) => Array::of2(&JsValue::NULL, &error.to_string().into()),
        };
        reply(&answer);
    };
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    scope.set_onmessage(Some(Closure::<dyn FnMut(_)>::new(on_message).into_js_value().unchecked_ref()));
    reply(&JsValue::NULL);
}
