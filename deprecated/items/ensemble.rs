#[deprecated(note = "use `MIN_EXAMPLES`")]
pub const FEWEST_EXAMPLES: usize = MIN_EXAMPLES;
#[deprecated(note = "use `MAX_EXAMPLES`")]
pub const MOST_EXAMPLES: usize = MAX_EXAMPLES;
