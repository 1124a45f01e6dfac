//! A ZIP archive of XML parts, each read as a stream.

use std::io::{BufRead, BufReader, Cursor, Read};

use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::readers::{Error, MAX_UNPACKED_BYTES};

const MAX_DEPTH: usize = 1_000;

pub(super) struct Package<'a>(ZipArchive<Cursor<&'a [u8]>>);

/// Elements and attributes go by their local names.
pub(super) enum Node<'a> {
    Open(&'a str, Attributes<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    pub fn get(&self, name: &str) -> Option<String> {
        let mut all = self.0.attributes();
        let found =
            all.with_checks(false).map_while(Result::ok).find(|it| it.key.local_name().as_ref() == name);
        found.map(|it| it.value.into_owned())
    }
}

/// What a visitor wants after an element has opened.
#[derive(PartialEq)]
pub(super) enum Next {
    Enter,
    /// It hears nothing more of that element, not even its end.
    Skip,
}

impl<'a> Package<'a> {
    pub fn new(bytes: &'a [u8]) -> Result<Self, Error> {
        ZipArchive::new(Cursor::new(bytes)).map(Self).map_err(|_| Error::Damaged)
    }

    pub fn has(&self, part: &str) -> bool {
        self.0.index_for_name(part).is_some()
    }

    /// A part that is absent has no nodes.
    pub fn visit(&mut self, part: &str, visitor: impl FnMut(Node) -> Next) -> Result<(), Error> {
        let Some(index) = self.0.index_for_name(part) else { return Ok(()) };
        let content = self.0.by_index(index).map_err(|_| Error::Damaged)?;
        match content.size() {
            size @ ..=MAX_UNPACKED_BYTES => {
                walk(BufReader::new(content.take(size + 1)), visitor).ok_or(Error::Damaged)
            }
            _ => Err(Error::TooLarge),
        }
    }
}

/// Reads to the last byte, since only then is the checksum compared.
fn walk(xml: impl BufRead, mut visitor: impl FnMut(Node) -> Next) -> Option<()> {
    let (mut reader, mut buffer) = (Reader::from_reader(xml), Vec::new());
    reader.config_mut().expand_empty_elements = true;
    let (mut depth, mut skipped_at) = (0, None);
    while depth < MAX_DEPTH {
        buffer.clear();
        match reader.read_event_into(&mut buffer).ok()? {
            Event::Start(tag) => {
                depth += 1;
                if skipped_at.is_none()
                    && visitor(Node::Open(tag.local_name().as_ref(), Attributes(&tag))) == Next::Skip
                {
                    skipped_at = Some(depth);
                }
            }
            Event::End(tag) => {
                if skipped_at.is_none() {
                    visitor(Node::Close(tag.local_name().as_ref()));
                }
                skipped_at.take_if(|at| *at == depth);
                depth -= 1;
            }
            Event::Eof => return (depth == 0).then_some(()),
            _ if skipped_at.is_some() => {}
            Event::Text(text) => _ = visitor(Node::Text(&text)),
            Event::GeneralRef(name) => match name.resolve_char_ref().ok()? {
                Some(character) => _ = visitor(Node::Text(character.encode_utf8(&mut [0; 4]))),
                None => _ = visitor(Node::Text(resolve_xml_entity(&name)?)),
            },
            _ => {}
        }
    }
    None
}
