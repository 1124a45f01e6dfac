//! The model, in the one worker that has it.

use std::cell::Cell;
use std::sync::Arc;

use sumlens_engine::metrics::meaning::{Embedder, Embedding};
use sumlens_meaning_js::JsEmbedder;
use wasm_bindgen::JsCast;

/// A job gives up after embedding for this long, so that a newer one can replace it. What it embedded is kept,
/// so sending it again goes on from there.
const SLICE_MS: f64 = 1000.0;
/// The error of a job that gave up. The number of passages that it embedded follows.
const UNFINISHED: &str = "unfinished after ";

thread_local! {
    /// When the present job first needed the model, and how often it has since.
    static SLICE: Cell<Option<(f64, u32)>> = const { Cell::new(None) };
}

/// If an error only says that a job gave up, how many passages it embedded.
pub fn unfinished(error: &str) -> Option<u32> {
    error.strip_prefix(UNFINISHED)?.parse().ok()
}

pub(crate) fn begin_job() {
    SLICE.set(None);
}

/// What `worker-loader.js` left: nothing, the model, or why it could not be opened.
pub(crate) fn model() -> Option<Result<Arc<dyn Embedder>, String>> {
    let left = js_sys::Reflect::get(&js_sys::global(), &"sumlensModel".into()).ok();
    let left = left.filter(|it| !it.is_undefined())?;
    Some(match left.as_string() {
        Some(fault) => Err(fault),
        None => Ok(Arc::new(Sliced(left.unchecked_into::<sumlens_meaning_js::Model>().into()))),
    })
}

struct Sliced(JsEmbedder);

impl Embedder for Sliced {
    fn name(&self) -> &str {
        self.0.name()
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        let now = js_sys::Date::now();
        let (start, passages) = SLICE.get().unwrap_or((now, 0));
        if now - start > SLICE_MS {
            return Err(format!("{UNFINISHED}{passages}"));
        }
        SLICE.set(Some((start, passages + 1)));
        self.0.embed(text)
    }
}
