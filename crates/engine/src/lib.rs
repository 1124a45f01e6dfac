//! One evaluator behind the page, the JavaScript API and the command.
//!
//! ```
//! use sumlens_engine::{Evaluator, Request};
//!
//! let request = Request::from_json(r#"{"candidate": "the cat", "references": ["the cat sat down"]}"#)?;
//! let answer = Evaluator::default().evaluate(&request)?;
//! assert_eq!(answer.scores["rouge1.recall"], 0.5);
//! assert_eq!(answer.undefined["js"], "needs a source text");
//! # Ok::<(), sumlens_engine::Error>(())
//! ```

mod answer;
mod cache;
mod calls;
mod context;
mod differences;
mod error;
mod evaluator;
mod extracts;
pub mod json;
pub mod limits;
mod meaning;
mod metric;
mod models;
mod pasted;
pub mod prepared;
mod presets;
mod pyramid;
mod quality;
mod request;
mod scoring;
mod settings;
mod signature;
mod tricks;
mod warnings;
mod yardsticks;

pub use answer::{Answer, Evidence, MarkupEvidence, ShapeEvidence, Spread, Warning, WarningCode, Yardstick};
pub use calls::Call;
pub use differences::Difference;
pub use error::{Error, Input};
pub use evaluator::Evaluator;
pub use metric::{Card, Headline, Key, MeaningUse, MenuEntry, Metric, MetricDescription, Need, Unit};
pub use models::{ModelInputs, ModelOutputs, Models, Pass};
pub use pasted::Pasted;
pub use presets::Preset;
pub use request::{Marks, Replacements, Request};
pub use settings::{JsOptions, RougeOptions, Settings};
pub use sumlens_metrics as metrics;
pub use tricks::Trick;

include!("../../../deprecated/items/engine.rs");
