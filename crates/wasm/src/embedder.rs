//! The `Model` of `sumlens_meaning::js`, which runs in another WebAssembly module.

use sumlens_metrics::meaning::{Embedder, Embedding};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Model;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Model) -> String;
    #[wasm_bindgen(method, catch)]
    fn embed(this: &Model, text: &str) -> Result<Encoding, JsValue>;

    type Encoding;
    #[wasm_bindgen(method, getter)]
    fn starts(this: &Encoding) -> Vec<u32>;
    #[wasm_bindgen(method, getter)]
    fn vectors(this: &Encoding) -> Vec<f32>;
    #[wasm_bindgen(method)]
    fn free(this: &Encoding);

    #[wasm_bindgen(js_name = String)]
    fn describe(error: &JsValue) -> String;
}

pub struct JsEmbedder {
    name: String,
    model: Model,
}

impl From<Model> for JsEmbedder {
    fn from(model: Model) -> Self {
        Self { name: model.name(), model }
    }
}

impl Embedder for JsEmbedder {
    fn name(&self) -> &str {
        &self.name
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        let encoding = self.model.embed(text).map_err(|error| describe(&error))?;
        let embedding = Embedding::new(encoding.starts(), encoding.vectors());
        encoding.free();
        Ok(embedding)
    }
}
