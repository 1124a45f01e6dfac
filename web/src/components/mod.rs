//! The parts of the page, one a file. The explanations are in `explain`.
//!
//! A part is a plain function unless it has state or must skip a redraw: each Yew component adds
//! kilobytes to the download.

mod app;
mod cards;
pub mod comparison;
pub mod controls;
pub mod ducview;
mod fooling;
mod more;
pub mod notices;
mod opening;
mod playground;
mod scale;
mod shape_line;
mod sharing;
mod source_foot;
mod text_panel;
pub mod texts;
mod toolbar;

pub use app::{App, AppProps, Scene};
pub use sumlens_parts::fields;
use sumlens_parts::menu;
pub use text_panel::TextPanel;
