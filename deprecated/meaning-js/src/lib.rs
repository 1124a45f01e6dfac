//! Now a part of `sumlens-wasm`.

#[path = "../../../crates/wasm/src/embedder.rs"]
mod embedder;

#[deprecated(note = "`sumlens_meaning::Model` is an `Embedder` itself")]
pub type JsEmbedder = embedder::JsEmbedder;
#[deprecated(note = "use `sumlens_meaning::Model`")]
pub type Model = embedder::Model;
