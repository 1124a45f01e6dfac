//! Downloads the site's own files, in the page or in a worker.

use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ReadableStreamDefaultReader, Response};

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str) -> Promise;
}

/// A file of the site as an `ArrayBuffer`. `on_bytes` hears of each piece's size.
pub async fn download(address: &str, mut on_bytes: impl FnMut(u32)) -> Result<JsValue, JsValue> {
    let response: Response = JsFuture::from(fetch(address)).await?.unchecked_into();
    let body = response.body().filter(|_| response.ok()).ok_or(JsValue::NULL)?;
    let (reader, pieces) = (body.get_reader().unchecked_into::<ReadableStreamDefaultReader>(), Array::new());
    while let Ok(piece) =
        Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?.dyn_into::<Uint8Array>()
    {
        on_bytes(piece.length());
        pieces.push(&piece);
    }
    JsFuture::from(Blob::new_with_u8_array_sequence(&pieces)?.array_buffer()).await
}
