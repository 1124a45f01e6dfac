//! The page's one state and its reducer, and all that is derived from them: scores, analyses and highlights.
//! Nothing here draws.

pub mod clipboard;
pub mod ducview;
pub mod edits;
pub mod examples;
pub mod gist;
pub mod highlights;
pub mod language;
pub mod model;
pub mod numbers;
pub mod opening;
pub mod quoting;
pub mod records;
mod reducer;
mod route;
mod scene;
pub mod scores;
pub mod wording;
pub mod workbench;

pub use reducer::{Action, Dispatch, Filing, Notice, State, Ticket, Work, is_own, is_same_work, texts};
pub use route::Route;
pub use scene::Scene;
pub use sumlens_report::Shared;
