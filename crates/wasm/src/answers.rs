use std::cell::RefCell;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use sumlens_engine::Answer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Fields;
    #[wasm_bindgen(method, indexing_setter)]
    fn set_number(this: &Fields, key: &JsValue, value: f64);
    #[wasm_bindgen(method, getter)]
    fn scores(this: &Fields) -> Fields;
    #[wasm_bindgen(method, setter)]
    fn set_signature(this: &Fields, signature: &JsValue);
}

thread_local! {
    /// The last answer's signature and keys, as JavaScript strings. The next answer's are usually the same.
    static STRINGS: RefCell<Vec<(String, JsValue)>> = RefCell::default();
}

pub fn write(mut answer: Answer) -> Result<JsValue, JsError> {
    let (scores, signature) = (std::mem::take(&mut answer.scores), std::mem::take(&mut answer.signature));
    let fields: Fields = answer.serialize(&Serializer::json_compatible())?.unchecked_into();
    let score_fields = fields.scores();
    STRINGS.with_borrow_mut(|strings| {
        fields.set_signature(remembered(strings, 0, signature));
        for (slot, (key, value)) in (1..).zip(scores) {
            score_fields.set_number(remembered(strings, slot, key), value);
        }
    });
    Ok(fields.into())
}

fn remembered(strings: &mut Vec<(String, JsValue)>, slot: usize, text: String) -> &JsValue {
    if strings.get(slot).is_none_or(|(known, _)| *known != text) {
        strings.truncate(slot);
        let converted = JsValue::from_str(&text);
        strings.push((text, converted));
    }
    &strings[slot].1
}
