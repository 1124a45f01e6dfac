#[deprecated(note = "use `Stability`")]
pub type Steadiness = Stability;
