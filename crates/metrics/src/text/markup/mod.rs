//! What stands in a text without being its words: tags, character references and, on request, Markdown.
//!
//! Markup libraries return a rewritten text. Highlights need each word's place in the untouched input.

mod markdown;
mod references;
mod tags;

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use super::Span;

/// One for each length in UTF-8, so that a blank is as wide as its character.
const BLANKS: [char; 4] = [' ', '\u{a0}', '\u{2003}', '\u{e0100}'];
/// Of two and of three bytes. Neither a reader nor the tokenizer sees them.
pub(super) const FILLERS: [char; 2] = ['\u{34f}', '\u{2060}'];

/// The markup of one text. Positions count bytes.
#[derive(Clone, Debug, Default)]
pub struct Markup {
    /// In order and apart.
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug)]
struct Piece {
    range: Range<usize>,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// It ends any sentence before it.
    Break,
    Blank,
    /// It may stand inside a word, as `<b>` does.
    Inline,
    Character(char),
}

impl Markup {
    /// Tags and character references and, if it is to be `clean`, what [`Self::of_markdown`] finds.
    pub fn of(raw: &str, clean: bool) -> Self {
        let mut pieces = Vec::new();
        if memchr::memchr2(b'<', b'&', raw.as_bytes()).is_some() {
            tags::find(raw, &mut pieces);
            references::find(raw, &mut pieces);
        }
        if clean {
            markdown::find(raw, &mut pieces);
        }
        Self::ordered(pieces)
    }

    /// Headings, bare labels, list numbers and addresses, as chat models write them.
    pub fn of_markdown(raw: &str) -> Self {
        let mut pieces = Vec::new();
        markdown::find(raw, &mut pieces);
        Self::ordered(pieces)
    }

    /// Of pieces that overlap, the first holds.
    fn ordered(mut pieces: Vec<Piece>) -> Self {
        sort_by_key(&mut pieces, |piece| piece.range.start);
        pieces.dedup_by(|piece, before| piece.range.start < before.range.end);
        Self { pieces }
    }

    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    /// The pieces of `raw`, the text that was read, that would otherwise count as words.
    pub fn words(self, raw: &str) -> impl Iterator<Item = &str> {
        let pieces = self.pieces.into_iter().map(|piece| raw[piece.range].trim());
        pieces.filter(|piece| piece.contains(char::is_alphanumeric))
    }

    /// All but the character references.
    pub(super) fn spans(&self) -> impl Iterator<Item = Span> {
        let hidden = self.pieces.iter().filter(|piece| !matches!(piece.kind, Kind::Character(_)));
        hidden.map(|piece| Span::new(piece.range.start, piece.range.end))
    }

    pub(super) fn sentence_starts(&self) -> impl Iterator<Item = usize> {
        self.pieces.iter().filter(|piece| piece.kind == Kind::Break).map(|piece| piece.range.end)
    }

    /// `raw` as a reader sees it, with every word at the byte where it was.
    pub(super) fn rendered(&self, raw: &str) -> String {
        let mut text = String::with_capacity(raw.len());
        for Piece { range, kind } in &self.pieces {
            text.push_str(&raw[text.len()..range.start]);
            let follows_word = text.ends_with(|it: char| !it.is_whitespace());
            match *kind {
                Kind::Character(character) if !character.is_whitespace() => {
                    // A token's span must cover the whole reference, at whichever end of the word it stands.
                    let filler = filler(range.len() - character.len_utf8());
                    match text.ends_with(char::is_alphanumeric) == character.is_alphanumeric() {
                        true => text.extend(filler.chain([character])),
                        false => text.extend([character].into_iter().chain(filler)),
                    }
                }
                Kind::Inline if follows_word && is_in_word(raw, range) => text.extend(filler(range.len())),
                _ => text.extend(blanks(&raw[range.clone()])),
            }
        }
        text.push_str(&raw[text.len()..]);
        text
    }
}

/// As wide in bytes as `hidden`, character by character.
pub(super) fn blanks(hidden: &str) -> impl Iterator<Item = char> {
    hidden.chars().map(|character| BLANKS[character.len_utf8() - 1])
}

fn is_in_word(raw: &str, range: &Range<usize>) -> bool {
    raw[range.clone()].is_ascii()
        && raw[..range.start].ends_with(|it: char| it.is_alphanumeric() || it == '>')
        && raw[range.end..].starts_with(|it: char| it.is_alphanumeric() || it == '<')
}

fn filler(bytes: usize) -> impl Iterator<Item = char> {
    let odd = (bytes % 2 == 1).then_some(if bytes == 1 { ' ' } else { FILLERS[1] });
    odd.into_iter().chain(std::iter::repeat_n(FILLERS[0], (bytes - odd.map_or(0, char::len_utf8)) / 2))
}
