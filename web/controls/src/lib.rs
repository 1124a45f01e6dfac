//! What the views are made of. A control draws the state and sends actions; none knows which view it is in.
//!
//! A control is a plain function unless it has state or must skip a redraw: each Yew component adds kilobytes to
//! the download.

mod annotate;
pub mod buttons;
pub mod comparison;
pub mod confirm;
pub mod editor;
pub mod explain;
pub mod fields;
pub mod figures;
pub mod hand_in;
pub mod kinds_of_work;
pub mod language;
pub mod menu;
pub mod model;
pub mod mounting;
pub mod notices;
pub mod page_flag;
pub mod side_by_side;
pub mod spotlight;
pub mod texts;
pub mod workbench;
