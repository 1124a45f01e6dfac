#[deprecated(note = "use `MAX_IN_CLASS`")]
pub const MOST_IN_CLASS: usize = MAX_IN_CLASS;
#[deprecated(note = "use `MAX_SUMMARIES`")]
pub const MOST_SUMMARIES: usize = MAX_SUMMARIES;
