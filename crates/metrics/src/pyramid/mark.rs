use super::reading::Reading;

/// The punctuation between two tokens, the weakest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Mark {
    None,
    /// A colon or a dash, not those in "10:30" and "1994–96".
    Pause,
    /// Not the one in "1,200".
    Comma,
    Semicolon,
}

impl Mark {
    pub fn before(reading: &Reading, token: usize) -> Self {
        let gap = reading.text.gap_before(token);
        let is_spaced = gap.contains(char::is_whitespace);
        if gap == " " {
            Self::None
        } else if gap.contains([';', '；', '؛']) {
            Self::Semicolon
        } else if gap.contains(['，', '،']) || (is_spaced && gap.contains(',')) {
            Self::Comma
        } else if gap.contains('—')
            || (is_spaced && (gap.contains([':', '–']) || gap.contains(" - ") || gap.contains("--")))
        {
            Self::Pause
        } else {
            Self::None
        }
    }
}
