//! A student's feedback, as `sumlens check` gives it.

use std::cell::RefCell;
use std::sync::Arc;

use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use sumlens_engine::Models;
use sumlens_feedback::{CheckRequest, Checker};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// That of `sumlens-language-module`, which runs in another WebAssembly module.
    pub type Analyser;
    #[wasm_bindgen(method, catch)]
    fn answer(this: &Analyser, question: &str) -> Result<String, JsValue>;
}

thread_local! {
    static CHECKER: RefCell<Checker> = RefCell::default();
    static ANALYSER: RefCell<Option<Analyser>> = const { RefCell::new(None) };
}

pub fn set_models(models: Models) {
    CHECKER.with_borrow_mut(|checker| checker.set_models(models));
}

/// Gives a student's feedback on one summary. Throws an `Error` if the request is invalid or past a limit.
#[wasm_bindgen(unchecked_return_type = "CheckAnswer")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "CheckRequest")] request: JsValue,
) -> Result<JsValue, JsValue> {
    let request =
        CheckRequest::from_value(serde_wasm_bindgen::from_value(request)?).map_err(JsError::from)?;
    let mut task = request.task().map_err(JsError::from)?;
    let question = task.question_about(&task.summary);
    let json = serde_json::to_string(&question).map_err(JsError::from)?;
    let analysis = ANALYSER
        .with_borrow(|it| it.as_ref().filter(|_| !question.text.is_empty()).map(|it| it.answer(&json)));
    if let Some(json) = analysis.transpose()? {
        task.analysis = Some(Arc::new(serde_json::from_str(&json).map_err(JsError::from)?));
    }
    let feedback = CHECKER.with_borrow_mut(|checker| checker.check(&task)).map_err(JsError::from)?;
    Ok(request.answer(feedback).serialize(&Serializer::json_compatible())?)
}

/// For `loadSpelling` of `sumlens/spelling`, which is the way to call it.
#[wasm_bindgen(js_name = useAnalyser)]
pub fn use_analyser(#[wasm_bindgen(unchecked_param_type = "unknown")] analyser: Analyser) {
    ANALYSER.set(Some(analyser));
}
