#[deprecated(note = "use `MAX_BYTES`")]
pub const MOST_BYTES: usize = MAX_BYTES;
