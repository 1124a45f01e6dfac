#[deprecated(note = "use `MAX_RATING`")]
pub const HIGHEST_RATING: f64 = MAX_RATING;
