#[deprecated(note = "use `MAX_FRAGMENT_LENGTH`")]
pub const LONGEST_FRAGMENT: usize = MAX_FRAGMENT_LENGTH;
