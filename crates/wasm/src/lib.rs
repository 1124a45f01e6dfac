//! The JavaScript API. `types.d.ts`, which `tests/types.rs` generates, describes its arguments and results.
//!
//! Scoring a short pair takes less time than carrying it across the boundary string by string, so
//! requests and scores each have a short cut. serde-wasm-bindgen carries everything else.

mod answers;
mod embedder;
mod entailer;
mod feedback;
mod requests;

use std::cell::RefCell;
use std::sync::Arc;

use embedder::{JsEmbedder, Model};
use entailer::{EntailmentModel, JsEntailer};
use sumlens_engine::{Evaluator, Models};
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
    let request = requests::read(request)?;
    answers::write(EVALUATOR.with_borrow_mut(|evaluator| evaluator.evaluate(&request))?)
}

/// For `loadModel` of `sumlens/meaning`, which is the way to call it.
#[wasm_bindgen(js_name = useModel)]
pub fn use_model(#[wasm_bindgen(unchecked_param_type = "unknown")] model: Model) {
    // Only one embedding model is accepted, and to replace it would drop the entailment models.
    if models().meaning().is_none() {
        set_models(Models::with_embedder(Arc::new(JsEmbedder::from(model))));
    }
}

/// For `loadEntailment` of `sumlens/meaning`, which is the way to call it.
#[wasm_bindgen(js_name = useEntailmentModel)]
pub fn use_entailment_model(
    #[wasm_bindgen(unchecked_param_type = "unknown")] model: EntailmentModel,
) -> Result<(), JsError> {
    set_models(models().with_entailer(Arc::new(JsEntailer::new(model)?)));
    Ok(())
}

fn models() -> Models {
    EVALUATOR.with_borrow(|evaluator| evaluator.models().clone())
}

fn set_models(models: Models) {
    feedback::set_models(models.clone());
    EVALUATOR.with_borrow_mut(|evaluator| evaluator.set_models(models));
}
