//! The language layer for JavaScript. It is a module of its own, so that the package's main module stays small.

use sumlens_language::WordNet;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Analyser(sumlens_language::Analyser);

#[wasm_bindgen]
impl Analyser {
    /// With no bytes of WordNet it knows no synonyms.
    #[wasm_bindgen(constructor)]
    pub fn new(wordnet: &[u8]) -> Result<Self, JsError> {
        let mut analyser = sumlens_language::Analyser::new();
        if !wordnet.is_empty() {
            analyser.set_wordnet(WordNet::from_bytes(wordnet)?);
        }
        Ok(Self(analyser))
    }

    /// From a `Question` to an `Analysis`, both as JSON.
    pub fn answer(&mut self, question: &str) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.answer(&serde_json::from_str(question)?))?)
    }
}

fn main() {}
