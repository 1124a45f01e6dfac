//! Cuts a text into pieces, so that a long one is laid out and marked only where it must be.

use std::ops::Range;

/// A piece has at least this many bytes, unless it is the last.
const MIN_BYTES: usize = 2_000;
/// It ends at a line's end if there is one within this many more.
const SEARCH_BYTES: usize = 6_000;

pub struct Piece {
    pub range: Range<usize>,
    /// Whether it holds whole lines. The browser lays such a piece out apart from the others.
    pub is_block: bool,
}

pub fn pieces(text: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let earliest = text.ceil_char_boundary(start + MIN_BYTES);
        let latest = text.ceil_char_boundary(earliest + SEARCH_BYTES);
        let window = &text[earliest..latest];
        let cut = window.find('\n').or_else(|| window.find(' ').filter(|_| latest < text.len()));
        let end = cut.map_or(latest, |at| earliest + at + 1);
        let at_line_edge = |at: usize| at == 0 || at == text.len() || text[..at].ends_with('\n');
        pieces.push(Piece { range: start..end, is_block: at_line_edge(start) && at_line_edge(end) });
        start = end;
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_cover_the_text_and_only_whole_lines_are_blocks() {
        let text = format!("{}\n{}\n{}", "a".repeat(3_000), "é ".repeat(4_000), "b".repeat(10));
        let pieces = pieces(&text);
        assert_eq!(pieces.iter().map(|piece| &text[piece.range.clone()]).collect::<String>(), text);
        let blocks: Vec<_> =
            pieces.iter().filter(|piece| piece.is_block).map(|piece| piece.range.len()).collect();
        assert_eq!(blocks, [3_001, 10]);
    }
}
