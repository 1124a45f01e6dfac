//! Character references, such as `&amp;` and `&#233;`. HTML's rarer names would add 15 KB to the page's first load.

use super::{Kind, Piece};

/// From U+00A0 on.
const LATIN_1: &str = "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn \
    sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde \
    Auml Aring AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde \
    Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
    egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave \
    uacute ucirc uuml yacute thorn yuml";
/// Each name follows its character.
const OTHERS: &str = "&amp <lt >gt \"quot 'apos ‘lsquo ’rsquo ‚sbquo “ldquo ”rdquo „bdquo –ndash —mdash …hellip •bull \
    €euro ™trade →rarr ŒOElig œoelig ŠScaron šscaron \u{2002}ensp \u{2003}emsp \u{2009}thinsp \u{200c}zwnj \u{200d}zwj \
    \u{200e}lrm \u{200f}rlm";
const MAX_NAME_BYTES: usize = 9;

pub(super) fn find(raw: &str, pieces: &mut Vec<Piece>) {
    for (start, _) in raw.match_indices('&') {
        let rest = &raw[start + 1..];
        let name = rest[..rest.floor_char_boundary(MAX_NAME_BYTES + 1)].split_once(';').map(|(name, _)| name);
        if let Some((name, character)) = name
            .and_then(|name| Some((name, character(name).or_else(|| character(&name.to_ascii_lowercase()))?)))
        {
            pieces.push(Piece { range: start..start + name.len() + 2, kind: Kind::Character(character) });
        }
    }
}

fn character(name: &str) -> Option<char> {
    let code = match name.strip_prefix('#') {
        Some(number) if number.starts_with(['x', 'X']) => u32::from_str_radix(&number[1..], 16).ok()?,
        Some(number) => number.parse().ok()?,
        None => match LATIN_1.split(' ').position(|it| it == name) {
            Some(at) => 0xa0 + at as u32,
            None => OTHERS
                .split(' ')
                .map(str::chars)
                .find_map(|mut it| it.next().filter(|_| it.as_str() == name))?
                .into(),
        },
    };
    char::from_u32(code).map(|it| if it.is_control() { ' ' } else { it })
}
