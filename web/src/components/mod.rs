//! The parts of the page, one a file. The explanations are in `explain`.

mod app;
mod cards;
mod comparison;
pub mod controls;
mod fooling;
mod notices;
mod scale;
mod shape_line;
mod sharing;
mod text_panel;
mod texts;
mod toolbar;

pub use app::{App, Scene};
