#[deprecated(note = "every build has the word lists")]
pub const HAS_WORD_LISTS: bool = true;

impl Transcript {
    #[deprecated(note = "use `Transcript::of`; no transcript is refused")]
    pub fn read(raw: &str) -> Result<Option<Self>, transcript::BrokenCue> {
        Ok(Self::of(raw))
    }
}
