#[deprecated(note = "use `MIN_GRADES`")]
pub const FEWEST_GRADES: usize = MIN_GRADES;
