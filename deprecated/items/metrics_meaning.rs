#[deprecated(note = "every build can match by meaning")]
pub const HAS_MEANING: bool = true;
