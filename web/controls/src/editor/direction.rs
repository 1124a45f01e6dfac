//! Whether each paragraph of a text should find its own direction.

/// Chromium then takes time that grows with the square of a paragraph's length: minutes, at a source's limit.
const MAX_PARAGRAPH_BYTES: usize = 20_000;

/// If not, the whole text takes the direction of its first letter.
pub fn is_by_paragraph(text: &str) -> bool {
    !text.is_ascii()
        && text.chars().any(is_right_to_left)
        && text.split('\n').all(|paragraph| paragraph.len() <= MAX_PARAGRAPH_BYTES)
}

/// The blocks that Unicode keeps for such scripts.
fn is_right_to_left(character: char) -> bool {
    matches!(u32::from(character), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x10800..=0x10fff | 0x1e800..=0x1efff)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_text_with_right_to_left_letters_and_no_huge_paragraph_needs_it() {
        let texts = ["“café”".into(), "cat\nחתול".into(), "قطة\n".repeat(9_000), "قطة ".repeat(9_000)];
        assert_eq!(texts.map(|text: String| is_by_paragraph(&text)), [false, true, true, false]);
    }
}
