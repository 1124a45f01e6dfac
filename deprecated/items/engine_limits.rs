#[deprecated(note = "use `MAX_REFERENCES`")]
pub const MOST_REFERENCES: usize = MAX_REFERENCES;
#[deprecated(note = "use `MAX_CANDIDATES`")]
pub const MOST_CANDIDATES: usize = MAX_CANDIDATES;
#[deprecated(note = "use `MAX_JUDGES`")]
pub const MOST_JUDGES: usize = MAX_JUDGES;
#[deprecated(note = "use `MAX_IDEAS`")]
pub const MOST_IDEAS: usize = MAX_IDEAS;
#[deprecated(note = "use `MAX_FILE_BYTES`")]
pub const MOST_FILE_BYTES: usize = MAX_FILE_BYTES;
#[deprecated(note = "use `MAX_LEXICON_BYTES`")]
pub const MOST_LEXICON_BYTES: usize = MAX_LEXICON_BYTES;

impl Input {
    #[deprecated(note = "use `max_bytes`")]
    pub fn most_bytes(self) -> usize {
        self.max_bytes()
    }

    #[deprecated(note = "use `max_words`")]
    pub fn most_words(self) -> usize {
        self.max_words()
    }
}
