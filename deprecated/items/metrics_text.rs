#[deprecated(note = "every build has the word lists")]
pub const HAS_WORD_LISTS: bool = true;
