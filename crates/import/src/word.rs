//! The body of a `.docx`, with its tracked changes accepted. Headers, footnotes and comments are left out.

use std::io::{BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::Event;
use zip::ZipArchive;

use crate::{Error, MAX_UNPACKED_BYTES};

/// How both an encrypted `.docx` and a `.doc` start.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";
/// These repeat text that stands elsewhere too.
const UNREAD: [&str; 2] = ["Fallback", "moveFrom"];

pub(crate) fn paragraphs(bytes: &[u8]) -> Result<Vec<String>, Error> {
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(Error::Locked);
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::Damaged)?;
    // Word for the web numbers this part.
    let name = ["word/document.xml", "word/document2.xml"]
        .into_iter()
        .find(|it| archive.index_for_name(it).is_some());
    let body = archive.by_name(name.ok_or(Error::Damaged)?).map_err(|_| Error::Damaged)?;
    if body.size() > MAX_UNPACKED_BYTES {
        return Err(Error::TooLarge);
    }
    let size = body.size();
    let mut body = BufReader::new(body.take(size + 1));
    let paragraphs = read_body(Reader::from_reader(&mut body)).ok_or(Error::Damaged)?;
    // The checksum is only compared once the last byte is read.
    std::io::copy(&mut body, &mut std::io::sink()).map_err(|_| Error::Damaged)?;
    Ok(paragraphs)
}

fn read_body(mut reader: Reader<impl std::io::BufRead>) -> Option<Vec<String>> {
    reader.config_mut().expand_empty_elements = true;
    let (mut paragraphs, mut text, mut buffer) = (Vec::new(), String::new(), Vec::new());
    let (mut is_in_text, mut unread_depth) = (false, 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                name if UNREAD.contains(&name) => unread_depth += 1,
                _ if unread_depth > 0 => {}
                "t" => is_in_text = true,
                "tab" | "br" | "cr" => text.push(' '),
                "noBreakHyphen" => text.push('-'),
                _ => {}
            },
            Event::End(tag) => match tag.local_name().as_ref() {
                name if UNREAD.contains(&name) => unread_depth -= 1,
                "t" => is_in_text = false,
                "p" if unread_depth == 0 && !text.is_empty() => paragraphs.push(std::mem::take(&mut text)),
                "document" => return Some(paragraphs),
                _ => {}
            },
            Event::Text(words) if is_in_text => text.push_str(&words),
            Event::GeneralRef(name) if is_in_text => match name.resolve_char_ref().ok()? {
                Some(character) => text.push(character),
                None => text.push_str(resolve_xml_entity(&name)?),
            },
            Event::Eof => return None,
            _ => {}
        }
    }
}
