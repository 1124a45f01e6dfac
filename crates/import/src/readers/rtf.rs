//! The body of an RTF file, as TextEdit, WordPad, Word and LibreOffice write it.

use encoding_rs::{Encoding, WINDOWS_1252};
use foldhash::HashMap;

use super::Error;

/// Groups that hold no text of the body. Any that opens with `\*` is left out too, but for a text box.
const UNREAD: &str = "fonttbl colortbl stylesheet info pict object header headerl headerr headerf footer footerl \
    footerr footerf footnote annotation fldinst listtext pntext revtbl nonshppict shprslt xe tc NeXTGraphic";
/// A font's `\fcharset`, and its code page.
#[rustfmt::skip]
const CHARSETS: [(i32, u16); 14] = [
    (77, 10000), (128, 932), (129, 949), (134, 936), (136, 950), (161, 1253), (162, 1254), (163, 1258), (177, 1255),
    (178, 1256), (186, 1257), (204, 1251), (222, 874), (238, 1250),
];
const MAX_DEPTH: usize = 1_000;

/// What holds until its group closes.
#[derive(Clone, Copy, Default)]
struct Group {
    is_unread: bool,
    /// It opened with `\*`.
    is_optional: bool,
    is_text_box: bool,
    is_hidden: bool,
    is_deleted: bool,
    font: i32,
    /// How many characters follow each `\u`, for readers without Unicode.
    fallback_length: usize,
}

#[derive(Default)]
struct Reader {
    group: Group,
    encoding: Option<&'static Encoding>,
    font_encodings: HashMap<i32, &'static Encoding>,
    to_skip: usize,
    /// Not yet decoded: a character can take several.
    bytes: Vec<u8>,
    /// Of the paragraph, and of its text boxes.
    units: [Vec<u16>; 2],
    paragraphs: Vec<String>,
}

pub(super) fn paragraphs(mut rest: &[u8]) -> Result<Vec<String>, Error> {
    let mut reader = Reader { group: Group { fallback_length: 1, ..Group::default() }, ..Reader::default() };
    let mut outer = Vec::new();
    while outer.len() < MAX_DEPTH {
        rest = match rest {
            [b'{', rest @ ..] => {
                outer.push(reader.group);
                rest
            }
            [b'}', rest @ ..] => {
                reader.decode();
                (reader.group, reader.to_skip) = (outer.pop().ok_or(Error::Damaged)?, 0);
                if outer.is_empty() {
                    reader.end_paragraph();
                    return Ok(reader.paragraphs);
                }
                rest
            }
            [b'\r' | b'\n' | 0, rest @ ..] => rest,
            [b'\\', b'\'', high, low, rest @ ..] => {
                let digit = |it: &u8| char::from(*it).to_digit(16).ok_or(Error::Damaged);
                reader.byte((16 * digit(high)? + digit(low)?) as u8);
                rest
            }
            [b'\\', letter, ..] if letter.is_ascii_alphabetic() => {
                let (word, number, rest) = control_word(&rest[1..]);
                reader.control(word, number);
                let binary = number.filter(|_| word == "bin").map_or(0, |length| length.max(0) as usize);
                rest.get(binary..).ok_or(Error::Damaged)?
            }
            [b'\\', symbol, rest @ ..] => {
                reader.symbol(*symbol);
                rest
            }
            [byte, rest @ ..] => {
                reader.byte(*byte);
                rest
            }
            [] => break,
        };
    }
    Err(Error::Damaged)
}

/// Its letters, any number, and what follows the one space that may end it.
fn control_word(bytes: &[u8]) -> (&str, Option<i32>, &[u8]) {
    let (word, rest) = bytes.split_at(bytes.iter().take_while(|it| it.is_ascii_alphabetic()).count());
    let sign = usize::from(matches!(rest, [b'-', b'0'..=b'9', ..]));
    let (number, rest) =
        rest.split_at(sign + rest[sign..].iter().take_while(|it| it.is_ascii_digit()).count());
    let ascii = |bytes| str::from_utf8(bytes).unwrap_or_default();
    (ascii(word), ascii(number).parse().ok(), rest.strip_prefix(b" ").unwrap_or(rest))
}

impl Reader {
    fn is_shown(&self) -> bool {
        !(self.group.is_unread || self.group.is_optional || self.group.is_hidden || self.group.is_deleted)
    }

    fn byte(&mut self, byte: u8) {
        if self.to_skip > 0 {
            self.to_skip -= 1;
        } else if self.is_shown() {
            self.bytes.push(byte);
        }
    }

    fn unit(&mut self, unit: u16) {
        self.decode();
        if self.is_shown() && unit != 0 {
            // TextEdit ends a line with the line separator.
            self.units[usize::from(self.group.is_text_box)].push(if unit == 0x2028 {
                u16::from(b'\n')
            } else {
                unit
            });
        }
    }

    fn decode(&mut self) {
        let encoding =
            self.font_encodings.get(&self.group.font).copied().or(self.encoding).unwrap_or(WINDOWS_1252);
        self.units[usize::from(self.group.is_text_box)]
            .extend(encoding.decode_without_bom_handling(&self.bytes).0.encode_utf16());
        self.bytes.clear();
    }

    fn end_paragraph(&mut self) {
        self.decode();
        let filled = std::mem::take(&mut self.units).into_iter().filter(|units| !units.is_empty());
        self.paragraphs.extend(filled.map(|units| String::from_utf16_lossy(&units)));
    }

    fn symbol(&mut self, symbol: u8) {
        match symbol {
            b'*' => self.group.is_optional = true,
            b'\r' | b'\n' => self.control("par", None),
            b'~' => self.byte(b' '),
            b'_' => self.byte(b'-'),
            b'\\' | b'{' | b'}' => self.byte(symbol),
            _ => {}
        }
    }

    fn control(&mut self, word: &str, number: Option<i32>) {
        self.decode();
        let (is_on, value) = (number != Some(0), number.unwrap_or(0));
        match word {
            "shptxt" => (self.group.is_optional, self.group.is_text_box) = (false, true),
            "par" if self.group.is_text_box => self.unit(b'\n'.into()),
            "par" | "row" | "sect" | "page" if self.is_shown() => self.end_paragraph(),
            "u" => {
                self.unit(value as u16);
                self.to_skip = self.group.fallback_length;
            }
            "uc" => self.group.fallback_length = value.max(0) as usize,
            "f" => self.group.font = value,
            "v" => self.group.is_hidden = is_on,
            "deleted" => self.group.is_deleted = is_on,
            "plain" => (self.group.is_hidden, self.group.is_deleted) = (false, false),
            "mac" => self.encoding = Some(encoding_rs::MACINTOSH),
            "ansicpg" => self.encoding = u16::try_from(value).ok().and_then(codepage::to_encoding),
            "fcharset" => {
                let page =
                    CHARSETS.iter().find(|it| it.0 == value).and_then(|it| codepage::to_encoding(it.1));
                self.font_encodings.extend(page.map(|page| (self.group.font, page)));
            }
            _ if UNREAD.split(' ').any(|it| it == word) => self.group.is_unread = true,
            _ => _ = character(word).map(|it| self.unit(it as u16)),
        }
    }
}

fn character(word: &str) -> Option<char> {
    Some(match word {
        "line" => '\n',
        "tab" | "cell" | "nestcell" | "emspace" | "enspace" | "qmspace" => ' ',
        "emdash" => '—',
        "endash" => '–',
        "lquote" => '‘',
        "rquote" => '’',
        "ldblquote" => '“',
        "rdblquote" => '”',
        "bullet" => '•',
        _ => return None,
    })
}
