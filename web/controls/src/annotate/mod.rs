//! Controls for what people record about the source itself: marked selections, and judges' ratings.

mod attention;
mod cell;
mod grid;
mod marker;

pub use attention::attention;
pub use grid::RatingGrid;
pub use marker::Marker;
