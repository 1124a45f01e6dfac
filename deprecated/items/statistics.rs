#[deprecated(note = "use `MAX_LEVELS`")]
pub const MOST_LEVELS: usize = MAX_LEVELS;
#[deprecated(note = "use `MAX_SYSTEMS`")]
pub const MOST_SYSTEMS: usize = MAX_SYSTEMS;
