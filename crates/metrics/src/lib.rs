//! The text model and every score of Sumlens: pure Rust, with no I/O.
//!
//! Data flows one way: a [`text::Text`] holds tokens with spans into the untouched input, each
//! metric matches tokens, and both the score and its evidence are read from those matches.
//!
//! ```
//! use sumlens_metrics::rouge::{Scorer, Settings, Variant};
//! use sumlens_metrics::text::{Language, Lexicon};
//!
//! let mut lexicon = Lexicon::default();
//! let settings = Settings::default();
//! let mut prepare = |raw| settings.prepare(raw, Language::English, &mut lexicon);
//! let (candidate, reference) = (prepare("the cat"), prepare("the cat sat down"));
//! let score = Scorer::default().score(Variant::N(1), &candidate, &[&reference], &settings)?;
//! assert_eq!((score.precision, score.recall), (1.0, 0.5));
//! # Ok::<(), sumlens_metrics::Undefined>(())
//! ```

pub mod accuracy;
pub mod analysis;
pub mod bleu;
pub mod divergence;
pub mod entities;
pub mod extract;
pub mod meaning;
pub mod network;
pub mod pyramid;
pub mod readability;
pub mod recognition;
pub mod rouge;
pub mod shape;
pub mod support;
pub mod text;
mod undefined;

pub use undefined::{Undefined, UndefinedCode};
