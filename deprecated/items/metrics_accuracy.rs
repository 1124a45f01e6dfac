#[deprecated(note = "use `MIN_ALIGNED`")]
pub const LEAST_ALIGNED: f64 = MIN_ALIGNED;
