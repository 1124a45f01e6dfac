//! The models for JavaScript. They are a module of their own, so that the package's main module stays small.

use sumlens_metrics::meaning::{Entailer, Pair};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Model(crate::Model);

#[wasm_bindgen(getter_with_clone)]
pub struct Encoding {
    #[wasm_bindgen(readonly)]
    pub starts: Vec<u32>,
    #[wasm_bindgen(readonly)]
    pub vectors: Vec<f32>,
}

#[wasm_bindgen]
impl Model {
    /// Throws unless these are the bytes of `model_quantized.onnx` and `tokenizer.json`.
    #[wasm_bindgen(constructor)]
    pub fn new(network: Vec<u8>, vocabulary: &[u8]) -> Result<Self, JsError> {
        Ok(Self(crate::Model::new(network, vocabulary)?))
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        crate::NAME.into()
    }

    pub fn embed(&self, text: &str) -> Result<Encoding, JsError> {
        let encoding = self.0.embed(text)?;
        Ok(Encoding { starts: encoding.starts, vectors: encoding.vectors })
    }
}

#[wasm_bindgen]
pub struct EntailmentModel(crate::EntailmentModel);

#[wasm_bindgen]
impl EntailmentModel {
    /// Throws unless these are the bytes of that size's three files.
    #[wasm_bindgen(constructor)]
    pub fn new(
        size: &str,
        layers: Vec<u8>,
        vocabulary: Vec<u8>,
        tokenizer: Vec<u8>,
    ) -> Result<Self, JsError> {
        let size = size.parse().map_err(JsError::new)?;
        Ok(Self(crate::EntailmentModel::new(size, vec![layers, vocabulary, tokenizer])?))
    }

    #[wasm_bindgen(getter)]
    pub fn size(&self) -> String {
        self.0.size().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name().into()
    }

    /// Of entailment, neither, and contradiction.
    pub fn logits(&self, premise: String, hypothesis: String) -> Result<Vec<f32>, JsError> {
        Ok(self.0.logits(&Pair { premise, hypothesis })?.0.into())
    }
}
