//! The grader of Aguirre, Morse and Fuentes's *Automated Evaluation of Short Summaries*: three binary
//! classifiers, a part-of-speech network and nine text features, joined by a final learner.
//!
//! It works on plain [`Analysis`] data, so it needs neither a dictionary nor WordNet itself.
//!
//! ```
//! use sumlens_ensemble::{Config, Example, train};
//! use sumlens_metrics::analysis::Analysis;
//!
//! let source = "Bees carry pollen between flowers, so that orchards bear fruit.";
//! let texts = ["Bees.", "They buzz.", "Bees carry pollen.", "Pollen makes fruit.", source];
//! // The language layer's answer to `question(text, source)` belongs in place of the empty analysis.
//! let examples = texts.map(|text| Example::new(text.into(), &Analysis::default()));
//! let (model, _) = train(source, &examples, &[1.0, 1.0, 3.0, 3.0, 5.0], &Config::default(), &mut |_| ())?;
//! let grades = model.predict(source, &examples);
//! assert!(grades[0] < grades[4]);
//! # Ok::<_, sumlens_ensemble::Error>(())
//! ```
//!
//! [`Analysis`]: sumlens_metrics::analysis::Analysis

mod baseline;
mod config;
mod error;
mod example;
mod features;
mod first_stage;
mod linear;
mod model;
mod neighbours;
mod network;
mod scale;

pub use baseline::Baseline;
pub use config::{BinaryClassifier, Config, FinalClassifier};
pub use error::{Error, MAX_EXAMPLES, MIN_EXAMPLES};
pub use example::{Example, question};
pub use model::{Model, train};

include!("../../../deprecated/items/ensemble.rs");
