//! The model for JavaScript. It is a module of its own, so that the package's main module does without rten.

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
