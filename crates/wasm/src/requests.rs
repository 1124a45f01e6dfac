use std::cell::RefCell;

use sumlens_engine::Request;
use wasm_bindgen::prelude::*;

const PACKED_BYTES: usize = 1 << 16;

#[wasm_bindgen(module = "/src/pack.js")]
extern "C" {
    fn pack(request: &JsValue, bytes: &mut [u8]) -> usize;
}

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::new(vec![0; PACKED_BYTES]);
    /// A loop over a corpus sends the same options each time.
    static LAST_OPTIONS: RefCell<Option<(String, Request)>> = const { RefCell::new(None) };
}

pub fn read(request: JsValue) -> Result<Request, JsError> {
    match BUFFER.with_borrow_mut(|buffer| read_packed(&request, buffer)) {
        Some(request) => Ok(request),
        // As a plain value first: read straight into a struct, unknown fields would go unnoticed.
        None => Ok(Request::from_value(serde_wasm_bindgen::from_value(request)?)?),
    }
}

/// `None` for a large or faulty request.
fn read_packed(request: &JsValue, buffer: &mut [u8]) -> Option<Request> {
    let length = pack(request, buffer);
    let mut parts = str::from_utf8(&buffer[..length]).ok()?.split('\0');
    let options = parts.next()?;
    let mut request = LAST_OPTIONS.with_borrow_mut(|last| {
        if last.as_ref().is_none_or(|(json, _)| json != options) {
            *last = serde_json::from_str(options).ok().map(|request| (options.into(), request));
        }
        Some(last.as_ref()?.1.clone())
    })?;
    request.candidate = parts.next()?.into();
    request.source = parts.next().filter(|source| !source.is_empty()).map(Into::into);
    request.references = parts.map(Into::into).collect();
    Some(request)
}
