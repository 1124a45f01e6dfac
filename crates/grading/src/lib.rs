//! A grader that learns from a teacher's grades. `docs/grader.md` says how, and how well.
//!
//! ```
//! use sumlens_grading::{Method, Summary, train};
//!
//! let source = "Beavers fell trees and build dams. The dams slow rivers and make ponds for frogs.".into();
//! let summaries = [
//!     ("Beavers.", Some("D")),
//!     ("Beavers like trees.", Some("D")),
//!     ("Beavers cut trees to make their dams.", Some("C")),
//!     ("With trees, beavers make dams that slow a river.", Some("B")),
//!     ("Beavers use trees for dams, so that a river slows and frogs get ponds to live in.", Some("A")),
//!     ("Dams of trees, made by beavers, turn a river into ponds where frogs can live.", None),
//! ]
//! .map(|(text, grade)| Summary::new(text.into(), grade.map(String::from)));
//! let trained = train(Method::Default, &source, &summaries, None, &mut |_| ())?;
//! assert_eq!(trained.suggestions[5].as_ref().unwrap().grade, "A");
//! # Ok::<(), sumlens_grading::Error>(())
//! ```

mod caution;
mod error;
mod file;
mod fit;
mod folds;
mod grader;
mod next;
mod reader;
mod report;
mod scale;
mod summary;
mod training;

pub use error::{Error, MIN_GRADES};
pub use file::FileError;
pub use grader::Grader;
pub use next::first_to_grade;
pub use report::{Errors, Report};
pub use scale::Scale;
pub use summary::{Method, Suggestion, Summary, question};
#[doc(hidden)]
pub use training::train_from_estimate;
pub use training::{Trained, train};

include!("../../../deprecated/items/grading.rs");
