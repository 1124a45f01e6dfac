//! The `EntailmentModel` of `sumlens_meaning::js`, which runs in another WebAssembly module.

use sumlens_metrics::meaning::{Entailer, Entailment, Logits, Pair};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type EntailmentModel;
    #[wasm_bindgen(method, getter)]
    fn size(this: &EntailmentModel) -> String;
    #[wasm_bindgen(method, getter)]
    fn name(this: &EntailmentModel) -> String;
    #[wasm_bindgen(method, catch)]
    fn logits(this: &EntailmentModel, premise: &str, hypothesis: &str) -> Result<Vec<f32>, JsValue>;

    #[wasm_bindgen(js_name = String)]
    fn describe(error: &JsValue) -> String;
}

pub struct JsEntailer {
    size: Entailment,
    name: String,
    model: EntailmentModel,
}

impl JsEntailer {
    pub fn new(model: EntailmentModel) -> Result<Self, JsError> {
        Ok(Self { size: model.size().parse().map_err(JsError::new)?, name: model.name(), model })
    }
}

impl Entailer for JsEntailer {
    fn size(&self) -> Entailment {
        self.size
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn classify(&self, pairs: &[Pair]) -> Result<Vec<Logits>, String> {
        let logits = |pair: &Pair| {
            let logits =
                self.model.logits(&pair.premise, &pair.hypothesis).map_err(|error| describe(&error))?;
            logits.try_into().map(Logits).map_err(|_| "the model must give three logits".into())
        };
        pairs.iter().map(logits).collect()
    }
}
