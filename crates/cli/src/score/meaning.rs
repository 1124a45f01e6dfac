//! Finds the model, the first time that a request matches by meaning.

use std::sync::{Arc, LazyLock};

use sumlens_engine::{Evaluator, Request};
use sumlens_meaning::Model;
use sumlens_metrics::meaning::{Embedder, Embedding};

use crate::folders;

/// At the revision that scripts/tools.sh fetches, since no other files are accepted.
const ADDRESS: &str =
    "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/751bff37182d3f1213fa05d7196b954e230abad9";

/// One serves every thread.
static MODEL: LazyLock<Result<Arc<Local>, String>> = LazyLock::new(|| {
    let folder = folders::variable("SUMLENS_MODEL").or_else(|| Some(folders::cache()?.join("model")));
    let model = Model::open(&folder.unwrap_or_default());
    model.map(|it| Arc::new(Local(it))).map_err(|error| {
        format!(
            "cannot match by meaning: {error}. Download {ADDRESS}/onnx/model_quantized.onnx and \
             {ADDRESS}/tokenizer.json into one folder, and set SUMLENS_MODEL to it. In a checkout of Sumlens, \
             ./x model fetches them"
        )
    })
});

struct Local(Model);

impl Embedder for Local {
    fn name(&self) -> &str {
        sumlens_meaning::NAME
    }

    fn embed(&self, text: &str) -> Result<Embedding, String> {
        let encoding = self.0.embed(text).map_err(|error| error.to_string())?;
        Ok(Embedding::new(encoding.starts, encoding.vectors))
    }
}

/// Gives the evaluator the model if the request needs it.
pub fn provide(evaluator: &mut Evaluator, request: &Request) -> anyhow::Result<()> {
    if request.meaning && evaluator.meaning().is_none() {
        evaluator.set_embedder(MODEL.clone().map_err(anyhow::Error::msg)?);
    }
    Ok(())
}
