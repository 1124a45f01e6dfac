//! The JavaScript API. `types.d.ts` describes its arguments and results.

use std::cell::RefCell;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use sumlens_engine::{Evaluator, Request};
use wasm_bindgen::prelude::*;

thread_local! {
    static EVALUATOR: RefCell<Evaluator> = RefCell::default();
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("../types.d.ts");

/// Scores one candidate. Throws an `Error` if the request is invalid or past a limit.
#[wasm_bindgen(unchecked_return_type = "Answer")]
pub fn evaluate(
    #[wasm_bindgen(unchecked_param_type = "Request")] request: JsValue,
) -> Result<JsValue, JsError> {
    // Read as a plain value first: straight into a struct, unknown fields would go unnoticed.
    let request = Request::from_value(serde_wasm_bindgen::from_value(request)?)?;
    let answer = EVALUATOR.with_borrow_mut(|evaluator| evaluator.evaluate(&request))?;
    Ok(answer.serialize(&Serializer::json_compatible())?)
}
