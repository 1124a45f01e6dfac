//! Letters that are drawn otherwise than they are written: accents apart, ligatures, and right-to-left text.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::glyphs::Glyph;

/// Accents that TeX draws as glyphs of their own, and their combining forms.
#[rustfmt::skip]
const ACCENTS: [(&str, char); 15] = [
    ("`", '\u{300}'), ("´", '\u{301}'), ("ˆ", '\u{302}'), ("^", '\u{302}'), ("˜", '\u{303}'), ("~", '\u{303}'),
    ("¯", '\u{304}'), ("˘", '\u{306}'), ("˙", '\u{307}'), ("¨", '\u{308}'), ("˚", '\u{30a}'), ("˝", '\u{30b}'),
    ("ˇ", '\u{30c}'), ("¸", '\u{327}'), ("˛", '\u{328}'),
];

/// Puts each accent after the letter that it is drawn over, whichever came first.
pub(super) fn with_accents(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let accent_of = |letter: &Glyph, accent: &Glyph| {
        let mark = ACCENTS.iter().find(|it| it.0 == accent.text)?.1;
        let middle = accent.start() + accent.width / 2.0 - letter.start();
        (letter.text.starts_with(char::is_alphabetic) && (0.0..letter.width).contains(&middle))
            .then_some(mark)
    };
    let mut joined: Vec<Glyph> = Vec::with_capacity(glyphs.len());
    for mut glyph in glyphs {
        let Some(last) = joined.last_mut() else {
            joined.push(glyph);
            continue;
        };
        if let Some(mark) = accent_of(&glyph, last) {
            glyph.text.push(mark);
            *last = glyph;
        } else if let Some(mark) = accent_of(last, &glyph) {
            last.text.push(mark);
        } else if last.text == "\u{337}" && matches!(&*glyph.text, "l" | "L") {
            *last = Glyph { text: if glyph.text == "l" { "ł" } else { "Ł" }.into(), ..glyph };
        } else if glyph.text != "\u{337}"
            && glyph.text.starts_with(is_combining_mark)
            && glyph.width < 0.1 * glyph.size
        {
            last.text.push_str(&glyph.text);
        } else {
            joined.push(glyph);
            continue;
        }
        // An accent takes the place of the dot.
        _ = joined.last_mut().map(|it| it.text = it.text.replace('ı', "i").replace('ȷ', "j"));
    }
    joined
}

/// The letters of a ligature, of an Arabic positional form, or of a radical that stands for its character.
pub(super) fn unfolded(character: char) -> impl Iterator<Item = char> {
    let is_form =
        matches!(character, '\u{2f00}'..='\u{2fdf}' | '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    is_form.then(|| character.nfkc()).into_iter().flatten().chain((!is_form).then_some(character))
}

pub(super) fn is_right_to_left(character: char) -> bool {
    character.is_alphabetic() && matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}')
}

/// From the order on the page. The stretches that run against most of the line keep their own way.
pub(super) fn into_reading_order(pieces: &mut [&str]) {
    let way = |piece: &str| piece.contains(char::is_alphanumeric).then(|| piece.contains(is_right_to_left));
    let count = |wanted| pieces.iter().filter(|it| way(it) == Some(wanted)).count();
    let is_line_reversed = count(true) > count(false);
    for stretch in pieces.split_mut(|it| way(it) == Some(is_line_reversed)) {
        let is_strong = |it: &&str| way(it).is_some();
        if let Some((first, last)) =
            stretch.iter().position(is_strong).zip(stretch.iter().rposition(is_strong))
        {
            stretch[first..=last].reverse();
        }
    }
    if is_line_reversed {
        pieces.reverse();
    }
}
